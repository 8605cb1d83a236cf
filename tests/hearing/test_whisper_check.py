import shutil
import subprocess
import sys
from unittest.mock import Mock

import numpy as np
import pytest
from rapidfuzz import fuzz

from kortspill.hearing.deciding import Meaning
from kortspill.hearing.ear import EMBEDDED_MODEL, Ear
from kortspill.hearing.whisper_check import SecondEar, choose_ears
from kortspill.intents import NOTHING, Heard, Situation
from kortspill.lang.nb.parser import read
from kortspill.lang.nb.speech import sound as words
from kortspill.voice.audio import RATE, silence
from kortspill.voice.errors import VoiceError
from kortspill.voice.store import models as store
from kortspill.voice.store.models import Kind
from tests.voice.speech import speak

TABLE = Situation("hopp-i-havet", ("Kari", "Petter"))


@pytest.fixture(scope="module")
def ear():
    if not (Kind.WHISPER.is_installed and store.fetched(Kind.WHISPER)):
        pytest.skip("needs the whisper extra and a fetched Whisper model")
    return choose_ears("auto", None)[1]


@pytest.fixture
def empty_store(tmp_path, monkeypatch):
    monkeypatch.setenv("KORTSPILL_MODELS", str(tmp_path / "models"))


def close_call(*texts, lead=0.3):
    """Vosk's meanings, and its doubt between them."""
    ranked = [Meaning(read(t, TABLE), t, -lead * n, False) for n, t in enumerate(texts)]
    return ranked, Heard(texts[0], ranked[0].reading, sure=False)


@pytest.mark.parametrize(
    ("said", "mistaken"),
    [
        ("petter har du noen knekter", "petter har du noen konger"),
        ("petter har du noen damer", "kari har du noen damer"),
        ("hopp i havet", "har du ess"),
    ],
)
def test_whisper_settles_a_close_call(ear, said, mistaken):
    heard = ear.hear(speak(said, 0.3), TABLE, *close_call(mistaken, said))
    assert heard.reading == read(said, TABLE)


def test_whisper_turns_down_guesses_that_were_not_said(ear):
    talk = speak("Vi skal spise middag klokka fem", 0.3)
    heard = ear.hear(talk, TABLE, *close_call("har du noen knekter", "har du noen konger", ""))
    assert heard.reading == NOTHING


def test_whisper_reads_freely(ear):
    text = ear.free_text(speak("Kan vi ta en liten pause?", 0.3))
    assert fuzz.ratio(text, "Kan vi ta en liten pause?") > 55


@pytest.mark.parametrize(("confidence", "sure"), [(0.9, True), (0.7, False), (0.3, None)])
def test_a_wording_outside_the_grammar_counts_as_far_as_it_is_clear(confidence, sure):
    # No voice that the tests have is ever clear to the general Whisper model.
    text = "Jeg lurer på om Petter har noen knekter."
    whisper = Mock(transcribe=lambda _: text, confidence=lambda *_: confidence)
    talk, ignored = [Meaning(NOTHING, "", 0, False)], Heard("", NOTHING)
    jacks = Heard(text, read("Petter, har du knekter?", TABLE), sure)
    assert SecondEar(whisper).hear(silence(2), TABLE, talk, ignored) == (
        ignored if sure is None else jacks
    )


@pytest.mark.parametrize("level", [0, 0.01, 0.3])
def test_what_whisper_invents_in_noise_is_nothing(ear, level):
    noise = np.random.default_rng(0).normal(0, level, 2 * RATE).astype(np.float32)
    talk = [Meaning(NOTHING, "", 0, False)]
    assert ear.hear(noise, TABLE, talk, Heard("", NOTHING)).reading == NOTHING


def test_whisper_is_not_asked_when_vosk_is_sure_or_the_talk_is_long():
    ranked, doubt = close_call("hopp i havet", "har du ess", lead=9)
    sure, unasked = Heard(doubt.text, doubt.reading), SecondEar(whisper=None)
    assert unasked.hear(silence(2), TABLE, ranked, sure) is sure
    assert unasked.hear(silence(8), TABLE, ranked, doubt) is doubt


def test_once_fetched_it_needs_neither_network_nor_torch(ear):
    program = (
        "import sys; from kortspill.hearing.ear import Ear; Ear('whisper')\n"
        "print({'torch', 'kortspill.voice.store.hub'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


def test_both_ears_together(ear):
    heard = Ear("whisper").hear(speak("Petter, har du noen knekter?", 0.3), TABLE)
    assert (heard.reading.slots, heard.sure) == ({"player": "Petter", "rank": "J"}, True)


def test_without_whisper_auto_is_the_embedded_model(empty_store):
    assert choose_ears("auto", None) == (None, None)


def test_a_fetched_vosk_model_is_found_by_name(empty_store):
    place = store.place_for(Kind.VOSK, "someone/vosk").path
    shutil.copytree(EMBEDDED_MODEL, place)
    assert choose_ears("auto", "someone/vosk") == (place, None)


def test_an_unknown_model_is_told_what_was_sought_where(empty_store, tmp_path):
    with pytest.raises(VoiceError, match="sought a folder") as refusal:
        choose_ears("auto", "no/such")
    assert str(tmp_path) in str(refusal.value)


@pytest.mark.skipif(not Kind.WHISPER.is_installed, reason="needs the whisper extra")
@pytest.mark.parametrize(
    ("engine", "files", "reason"),
    [
        ("whisper", [], "not a Whisper model"),
        ("whisper", ["model.bin"], "Cannot load Whisper"),
        ("auto", ["model.safetensors"], "sought config.json"),
        ("vosk", ["model.bin"], "not a Vosk model"),
    ],
)
def test_a_folder_with_the_wrong_content_is_refused(empty_store, tmp_path, engine, files, reason):
    for name in files:
        (tmp_path / name).write_text("damaged")
    with pytest.raises(VoiceError, match=reason):
        choose_ears(engine, str(tmp_path))


@pytest.mark.parametrize(
    ("spoken", "written"),
    [
        ("ole martin har du sjuere", "Ole Martin, har du sjuere?"),
        ("har du toere åse", "Har du toere Åse?"),
        ("jeg legger kongen", "Jeg legger kongen."),
        ("", "."),
    ],
)
def test_sentences_are_written_as_whisper_would(spoken, written):
    assert words.as_written(spoken, ["Ole", "Ole Martin", "(Åse|", "{}"]) == written
