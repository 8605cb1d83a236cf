"""Norwegian sentences as sound, in the game's own pyttsx3 voice."""

import atexit
from functools import cache

import numpy as np
import soundfile

from kortspill.lang.nb.speech import sound as words
from kortspill.voice.audio import RATE, resample, silence
from kortspill.voice.synthesis.outputs import SPEECH_RATE
from kortspill.voice.synthesis.synthesiser import Synthesiser


def record(path, *script, pause_s=1.5):
    """Write `speak(*script)` to a WAV file, for `--audio-in`."""
    soundfile.write(path, speak(*script, pause_s=pause_s), RATE, "PCM_16")
    return path


def speak(*script, pause_s=1.5):
    """Sentences with `pause_s` after each. A number in the script sets that one pause."""
    parts = [silence(0.5)]
    for step in script:
        if isinstance(step, str):
            parts += [sentence(step), silence(pause_s)]
        else:
            parts[-1] = silence(step)
    return np.concatenate(parts)


@cache
def sentence(text):
    return resample(_synthesiser().render(text), SPEECH_RATE)


@cache
def _synthesiser():
    synthesiser = Synthesiser(words.languages(), respell_for_espeak=words.respell_for_espeak)
    atexit.register(synthesiser.close)
    return synthesiser
