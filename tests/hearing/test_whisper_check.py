import shutil
import subprocess
import sys
from unittest.mock import Mock

import numpy as np
import pytest
from rapidfuzz import fuzz

from harness.speech import speak
from kortspill.commands.common import NOTHING
from kortspill.hearing.deciding import Verdict
from kortspill.hearing.ear import EMBEDDED_MODEL, Ear
from kortspill.hearing.features import Recognition
from kortspill.hearing.meanings import Meaning
from kortspill.hearing.whisper_check import WhisperCheck, choose_models
from kortspill.lang.nb.parser import parse
from kortspill.lang.nb.speech import sound as words
from kortspill.utterance import Heard, Situation
from kortspill.voice.audio import RATE, silence
from kortspill.voice.errors import VoiceError
from kortspill.voice.store import models as store
from kortspill.voice.store.models import Kind

TABLE = Situation("hopp-i-havet", ("Kari", "Petter"))


@pytest.fixture(scope="module")
def whisper():
    if not (Kind.WHISPER.is_installed and store.fetched(Kind.WHISPER)):
        pytest.skip("needs the whisper extra and a fetched Whisper model")
    return choose_models("auto", None)[1]


@pytest.fixture
def empty_store(tmp_path, monkeypatch):
    monkeypatch.setenv("KORTSPILL_MODELS", str(tmp_path / "models"))


def close_call(*texts, lead=0.3, sure=False):
    """Vosk's verdict on its meanings, and those."""
    ranked = [Meaning(parse(text, TABLE), text, -lead * n) for n, text in enumerate(texts)]
    return Verdict(Heard(texts[0], ranked[0].command, sure)), Recognition(ranked)


@pytest.mark.parametrize("sure", [False, True])
@pytest.mark.parametrize(
    ("said", "mistaken"),
    [
        ("petter har du noen knekter", "petter har du noen konger"),
        ("petter har du noen damer", "kari har du noen damer"),
        ("hopp i havet", "har du ess"),
    ],
)
def test_whisper_makes_the_table_ask_about_what_was_said(whisper, said, mistaken, sure):
    heard = whisper.check(*close_call(mistaken, said, sure=sure), speak(said, 0.3), TABLE).heard
    assert (heard.command, heard.sure) == (parse(said, TABLE), False)


def test_what_is_sure_stays_so_when_whisper_agrees(whisper):
    verdict, recognition = close_call("hopp i havet", "har du ess", sure=True)
    assert whisper.check(verdict, recognition, speak("hopp i havet", 0.3), TABLE) is verdict


@pytest.mark.parametrize(
    ("transcript", "is_likely_talk", "unfinished", "sure"),
    [
        ("Petter, har du knekter?", False, False, True),
        ("Petter, har du konger?", False, False, False),
        ("Kari, har du knekter?", False, False, False),
        ("Petter, har du nøkler?", False, False, False),
        ("Petter, har du knekter?", True, False, False),
        ("Petter, har du knekter?", False, True, False),
    ],
)
def test_a_doubted_move_is_made_if_both_ears_heard_it(transcript, is_likely_talk, unfinished, sure):
    text = "petter har du noen knekter"
    jacks = parse(text, TABLE)
    verdict = Verdict(Heard(text, jacks, sure=False), is_likely_talk=is_likely_talk)
    recognition = Recognition([Meaning(jacks, text, 0, unfinished)])
    whisper = WhisperCheck(Mock(transcribe=lambda _: transcript))
    assert whisper.check(verdict, recognition, silence(2), TABLE).heard == Heard(text, jacks, sure)


def test_whisper_reads_freely(whisper):
    text = whisper.free_text(speak("Kan vi ta en liten pause?", 0.3))
    assert fuzz.ratio(text, "Kan vi ta en liten pause?") > 55


@pytest.mark.parametrize(
    ("confidence", "trusted", "sure"),
    [(0.9, True, True), (0.9, False, False), (0.7, True, False), (0.3, True, None)],
)
def test_a_wording_outside_the_grammar_counts_as_far_as_it_is_clear(confidence, trusted, sure):
    # No voice that the tests have is ever clear to the general Whisper model.
    text = "Jeg lurer på om Petter har noen knekter."
    whisper = WhisperCheck(
        Mock(transcribe=lambda _: text, confidence=lambda *_: confidence), trusted
    )
    heard = whisper.check(*close_call("", sure=True), silence(2), TABLE).heard
    jacks = Heard(text, parse("Petter, har du knekter?", TABLE), sure)
    assert heard == (Heard("", NOTHING) if sure is None else jacks)


@pytest.mark.parametrize("level", [0, 0.01, 0.3])
def test_what_whisper_invents_in_noise_is_nothing(whisper, level):
    noise = np.random.default_rng(0).normal(0, level, 2 * RATE).astype(np.float32)
    assert not whisper.check(*close_call(""), noise, TABLE).is_command


@pytest.mark.parametrize(("lead", "seconds"), [(9, 2), (0.3, 8)])
def test_whisper_is_not_asked_when_vosk_is_sure_or_the_talk_is_long(lead, seconds):
    verdict, recognition = close_call("hopp i havet", "har du ess", lead=lead, sure=True)
    assert (
        WhisperCheck(whisper=None).check(verdict, recognition, silence(seconds), TABLE) is verdict
    )


def test_once_fetched_it_needs_neither_network_nor_torch(whisper):
    program = (
        "import sys; from kortspill.hearing.ear import Ear; Ear('whisper')\n"
        "print({'torch', 'kortspill.voice.store.hub'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


def test_both_ears_together(whisper):
    heard = Ear("whisper").hear(speak("Petter, har du noen knekter?", 0.3), TABLE)
    assert (heard.command.slots, heard.sure) == ({"player": "Petter", "rank": "J"}, True)


def test_without_whisper_auto_is_the_embedded_model(empty_store):
    assert choose_models("auto", None) == (None, None)


def test_a_fetched_vosk_model_is_found_by_name(empty_store):
    place = store.place_for(Kind.VOSK, "someone/vosk").path
    shutil.copytree(EMBEDDED_MODEL, place)
    assert choose_models("auto", "someone/vosk") == (place, None)


def test_an_unknown_model_is_told_what_was_sought_where(empty_store, tmp_path):
    with pytest.raises(VoiceError, match="sought a folder") as refusal:
        choose_models("auto", "no/such")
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
        choose_models(engine, str(tmp_path))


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
