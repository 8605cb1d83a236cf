"""Talking over the program, through a real PortAudio, ALSA and PulseAudio."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest
import soundfile

from harness.pulse import wait_until
from harness.speech import sentence
from kortspill.front_ends.sound import Sound, SoundOptions, SoundState
from kortspill.utterance import Situation
from kortspill.voice.audio import RATE, resample
from kortspill.voice.synthesis import outputs

TABLE = Situation("hopp-i-havet", ("Kari", "Petter", "Åse"))


def test_a_move_is_heard_over_the_speech_and_the_moves_in_the_speech_are_not(room, tmp_path):
    # At another rate it is another voice.
    soundfile.write(move := tmp_path / "move.wav", sentence("Åse, har du noen damer?"), 17_500)
    heard = []
    sound = Sound(SoundOptions(True, True, engine="vosk", tts="pyttsx3"), pytest.fail)
    with ThreadPoolExecutor() as pool, sound:
        pool.submit(lambda: heard.extend(each.command for each in sound.listen(lambda: TABLE)))
        sound.say("Petter, har du noen knekter? " * 40)
        for _ in range(6):  # On a busy machine, cancelling may not hold at once.
            time.sleep(4)
            room.play(move)
            time.sleep(1.5)
            if any(command.names_a_card for command in heard):
                break
        state = sound.state
        sound.cancel_speech()
    assert state is SoundState.SPEAKING
    assert {command.slots["rank"] for command in heard if command.names_a_card} == {"Q"}


class Speech:
    """One sentence from a loudspeaker whose sound is noted."""

    def __init__(self):
        self.sentence = resample(sentence("Petter, har du knekter?"), RATE, outputs.SPEECH_RATE)
        self.seconds = len(self.sentence) / outputs.SPEECH_RATE
        self._blocks = []
        self.loudspeaker = outputs.Loudspeaker(
            on_played=lambda block, _: self._blocks.append(block)
        )

    def close(self):
        self.loudspeaker.close()

    def play(self, stop=None):
        self.loudspeaker.play(self.sentence, stop or threading.Event())

    def stretches(self):
        """The seconds that each one lasted, between silences of half a second."""
        sounding = np.flatnonzero(np.abs(np.concatenate([[0], *self._blocks])) > 0.002)
        parts = np.split(sounding, np.flatnonzero(np.diff(sounding) > RATE / 2) + 1)
        return [np.ptp(part) / RATE for part in parts if len(part)]


@pytest.mark.usefixtures("room")
def test_a_pause_ends_by_itself_and_the_sentence_is_said_afresh(monkeypatch):
    monkeypatch.setattr(outputs, "LONGEST_PAUSE_S", 1)
    with closing(Speech()) as speech, ThreadPoolExecutor() as pool:
        playing = pool.submit(speech.play)
        wait_until(speech.stretches)
        speech.loudspeaker.pause()
        playing.result()
        speech.loudspeaker.rest()
    beginning, whole = speech.stretches()
    assert beginning < whole == pytest.approx(speech.seconds, abs=0.1)


@pytest.mark.usefixtures("room")
def test_a_pause_does_not_outlast_its_reply(monkeypatch):
    monkeypatch.setattr(outputs, "LONGEST_PAUSE_S", 15)
    with closing(Speech()) as speech, ThreadPoolExecutor() as pool:
        playing = pool.submit(speech.play, cancelled := threading.Event())
        wait_until(speech.stretches)
        speech.loudspeaker.pause()
        cancelled.set()
        playing.result()
        speech.loudspeaker.pause()
        pool.submit(speech.play).result(timeout=10)
