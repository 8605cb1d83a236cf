"""A fetched Whisper that will not load costs the second opinion, and nothing else."""

import os

import pytest

from harness.speech import speak
from kortspill.front_ends.sound import Sound, SoundOptions
from kortspill.hearing.ear import Ear
from kortspill.lang.nb.speech import sound as words
from kortspill.utterance import Situation
from kortspill.voice.audio import RATE, as_wav, to_pcm16
from kortspill.voice.errors import Fault, VoiceError
from kortspill.voice.store import models as store
from kortspill.voice.store.models import Kind

pytestmark = pytest.mark.skipif(not Kind.WHISPER.is_installed, reason="needs the whisper extra")

TABLE = Situation("hopp-i-havet", ("Kari", "Petter"))
MOVE, SLOTS = "Petter, har du noen knekter?", {"player": "Petter", "rank": "J"}


@pytest.fixture(autouse=True)
def damaged(tmp_path, monkeypatch):
    monkeypatch.setenv("KORTSPILL_MODELS", str(tmp_path / "models"))
    folder = store.place_for(Kind.WHISPER, "some/whisper").path
    folder.mkdir(parents=True)
    (folder / "model.bin").write_text("damaged")


def test_the_table_says_so_once_and_listens_with_vosk(tmp_path):
    (tmp_path / "move.wav").write_bytes(as_wav(speak(MOVE, 1), RATE))
    told = []
    with Sound(SoundOptions(audio_in=tmp_path / "move.wav"), told.append) as sound:
        assert [heard.command.slots for heard in sound.listen(lambda: TABLE)] == [SLOTS]
    assert told == [words.notice(Fault.NO_WHISPER)]


@pytest.mark.parametrize("choice", [("whisper", None), ("auto", "some/whisper")])
def test_one_that_was_asked_for_is_refused(choice):
    with pytest.raises(VoiceError, match="Cannot load Whisper"):
        Ear(*choice)


@pytest.mark.parametrize("library", ["raise ImportError('no AVX')", "import os; os._exit(1)"])
def test_the_server_still_hears(home, tmp_path, monkeypatch, library):
    pytest.importorskip("wyoming")
    from harness.wyoming_server import Served

    (tmp_path / "ctranslate2.py").write_text(library)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with Served(home, ("--tts", "pyttsx3")) as server:
        assert "agurk" in server.transcribe(to_pcm16(speak("Spill agurk med meg.")))
    assert server.log.count("Going on without Whisper") == 1
