"""The NumPy network and the aligner, beside Vosk on the same model."""

import shutil

import numpy as np
import pytest

from harness.speech import speak
from kortspill.hearing.ear import EMBEDDED_MODEL, Ear
from kortspill.lang.nb.speech.pronunciation import pronounce
from kortspill.utterance import Situation
from kortspill.voice.errors import VoiceError
from kortspill.voice.recognition.grammar import Grammar
from kortspill.voice.recognition.vosk_recogniser import Search
from kortspill.voice.recognition.warping import Templates


@pytest.mark.parametrize("text", ["knekter", "har du noen damer"])
def test_an_alignment_scores_as_vosk_does(ear, text):
    grammar, sound = Grammar(pronounce), speak(text, pause_s=0.3)
    grammar.link(Grammar.START, Grammar.END, text.split())
    by_vosk = ear.model.listen_for(grammar, Search.THOROUGH).recognise(sound)[0]
    assert ear.rescorer(sound).scored({text: 0})[0].score == pytest.approx(by_vosk.score, abs=0.5)


def test_each_word_is_placed_where_it_was_said(ear):
    sound = speak("Petter", 1, "knekter", pause_s=0.3)
    first, second = ear.rescorer(sound).times(["petter", "knekter"])
    assert 0.45 < first.start * 0.03 < first.stop * 0.03 < 1.1
    assert (second.start - first.stop) * 0.03 == pytest.approx(1.1, abs=0.2)


@pytest.mark.parametrize("tempo", [0.5, 1, 2])
def test_a_template_is_found_where_it_ends_at_any_tempo(tempo):
    frames = np.eye(30, dtype=np.float32)
    word, other = frames[:8].repeat(2, axis=0), frames[8:16].repeat(2, axis=0)
    said = word[np.arange(0, len(word), tempo).astype(int)]
    found, missing = Templates([word, other]).distances(np.vstack([frames[20:], said, frames[20:]]))
    assert found.argmin() == pytest.approx(10 + len(said), abs=4)
    assert found.min() < 0.1 < 0.9 < missing.min()


@pytest.mark.parametrize("file", ["am/final.mdl", "projection.npy"])
def test_a_model_that_is_cut_short_is_named(tmp_path, file):
    folder = shutil.copytree(EMBEDDED_MODEL, tmp_path / "model")
    (folder / file).write_bytes((folder / file).read_bytes()[:20_000])
    with pytest.raises(VoiceError, match="damaged or incomplete"):
        Ear("vosk", str(folder))


def test_a_model_from_an_earlier_recipe_still_hears(tmp_path, ear):
    folder = shutil.copytree(EMBEDDED_MODEL, tmp_path / "model")
    (folder / "projection.npy").unlink()
    (folder / "decision.json").write_text('{"weights": {"a_command": {}, "this_one": {}}}')
    sound, table = speak("Jeg legger kongen."), Situation("agurk", ("Kari", "Petter"))
    heard = Ear("vosk", str(folder)).hear(sound, table)
    assert (heard, heard.examples) == (ear.hear(sound, table), ())
