"""Any fetched Piper voice will do here: they all run the same code."""

import pytest

from harness.speech import lengths
from kortspill.front_ends.sound import Sound, SoundOptions
from kortspill.lang.nb.speech import sound as words
from kortspill.voice.audio import read_recording
from kortspill.voice.store import models as store


@pytest.fixture
def voice():
    if not (store.Kind.PIPER.is_installed and (voices := store.fetched(store.Kind.PIPER))):
        pytest.skip("needs the piper extra and a fetched Piper voice")
    return voices[0]


@pytest.fixture
def spoken(tmp_path, notices):
    def speak(tts, speed=1.0):
        with Sound(SoundOptions(audio_out=tmp_path / "a.wav", tts=tts), notices.append) as sound:
            sound.say("Har du noen knekter?", speed)
        return read_recording(tmp_path / "a.wav")

    return speak


def test_piper_speaks_and_can_slow_down(voice, spoken, notices, capfd):
    (usual,), (slow,) = lengths(spoken(voice.name)), lengths(spoken(str(voice.path), 0.5))
    assert slow > usual
    assert (notices, capfd.readouterr()) == ([], ("", ""))


def test_auto_takes_the_norwegian_voice_once_it_is_fetched(voice, spoken, tmp_path, monkeypatch):
    monkeypatch.setenv("KORTSPILL_MODELS", str(tmp_path))
    without = spoken("auto").tolist()
    assert without == spoken("pyttsx3").tolist()
    (tmp_path / "piper").mkdir()
    (tmp_path / "piper" / words.piper_voice()).symlink_to(voice.path.resolve())
    assert spoken("auto").tolist() != without


@pytest.mark.parametrize("damaged", [False, True])
def test_without_piper_the_usual_voice_speaks(spoken, notices, tmp_path, monkeypatch, damaged):
    monkeypatch.setenv("KORTSPILL_MODELS", str(tmp_path))
    for name in ("voice.onnx", "voice.onnx.json"):
        (tmp_path / name).write_text("{}")
    assert len(lengths(spoken(str(tmp_path / "voice.onnx") if damaged else "piper"))) == 1
    assert notices == [words.notice("no_piper")]
