"""Where utterances begin and end, with the real detector. Lengths stand in for words."""

import numpy as np
import pytest

from kortspill.voice.audio import RATE, silence
from kortspill.voice.capture.frames import FRAME_S, Gate, recorded_frames
from kortspill.voice.capture.listener import Listener
from tests.sound.speech import sentence, speak

QUESTION = "Petter, har du noen knekter?"


class Stopwatch:
    """Hears only how long the speech was."""

    def __init__(self):
        self.calls = 0

    def recognise(self, speech):
        self.calls += 1
        return len(speech) / RATE

    def is_unfinished(self, seconds):
        return False

    is_completion = stands_alone = is_unfinished


def lengths(samples, gate=lambda seconds: Gate.OPEN):
    frames = ((f, gate(n * FRAME_S)) for n, (f, _) in enumerate(recorded_frames(samples)))
    return list(Listener(Stopwatch()).listen(frames))


def padded(text):
    return pytest.approx(len(sentence(text)) / RATE + 0.65, abs=0.35)


def noise(seconds, level):
    return np.random.default_rng(0).normal(0, level, round(seconds * RATE)).astype(np.float32)


@pytest.mark.parametrize(("gain", "hiss"), [(1, 0), (0.03, 0), (1, 0.03)])
def test_each_sentence_is_one_utterance(gain, hiss):
    script = [QUESTION, "Ja.", "Ess.", "Hopp i havet!", "Sju."]
    samples = speak(*script, pause_s=1) * gain
    assert lengths(samples + noise(len(samples) / RATE, hiss)) == list(map(padded, script))


def test_a_short_pause_does_not_end_the_utterance():
    assert len(lengths(speak("Damer", 0.5, "nei, konger"))) == 1


def test_speech_at_the_very_start_and_end_is_heard():
    assert lengths(sentence(QUESTION)) == [pytest.approx(len(sentence(QUESTION)) / RATE, abs=0.1)]


def test_silence_noise_hum_and_knocks_are_nothing():
    hum = 0.3 * np.sin(np.arange(2 * RATE) * 2 * np.pi * 50 / RATE, dtype=np.float32)
    knock = noise(0.5, 0.5) * np.exp(-np.arange(RATE // 2) / 300, dtype=np.float32)
    assert lengths(np.concatenate([silence(2), noise(2, 0.1), hum, *[knock] * 4])) == []


def test_talk_that_never_pauses_is_not_kept():
    heard = lengths(speak(*[QUESTION, 0.05] * 20, 1.5, "Ja."))
    assert max(heard) <= 15.1
    assert heard[-1] == padded("Ja.")


def test_recognition_is_done_during_the_pause_and_only_once():
    stopwatch, calls = Stopwatch(), []

    def frames():
        for frame in recorded_frames(speak("Knekter")):
            calls.append(stopwatch.calls)
            yield frame

    next(Listener(stopwatch).listen(frames()))
    assert (calls[-10], stopwatch.calls) == (1, 1)


def test_an_echo_is_skipped_to_its_end_though_it_comes_late():
    samples = speak("Har du sjuere", 0.4, "Ja.")
    spoken_until = len(sentence("Har du sjuere")) / RATE  # Half a second before it is heard to end.
    heard = lengths(samples, lambda t: Gate.ECHO if t < spoken_until else Gate.OPEN)
    assert heard == [padded("Ja.")]


def test_a_sentence_that_the_program_talks_over_is_not_half_heard():
    assert lengths(speak("Har du noen niere"), lambda t: Gate.ECHO if t > 1 else Gate.OPEN) == []


def test_a_sentence_that_ended_before_the_program_spoke_is_kept():
    end = 0.5 + len(sentence("Knekter")) / RATE + 0.25
    assert len(lengths(speak("Knekter"), lambda t: Gate.ECHO if t > end else Gate.OPEN)) == 1


def test_shutting_the_microphone_ends_the_utterance():
    heard = lengths(speak("Har du noen niere", "Ja."), lambda t: Gate.SHUT if t > 1 else Gate.OPEN)
    assert heard == [pytest.approx(0.85, abs=0.15)]


def test_short_words_are_still_heard_after_long_in_a_noisy_room():
    script = ["Ess.", "Ja.", "To.", "Ni.", "Seks.", "Ti.", "Nei.", "Sju."] * 2
    samples = speak(*script, pause_s=4) * 0.25
    assert len(lengths(samples + noise(len(samples) / RATE, 0.02))) == len(script)
