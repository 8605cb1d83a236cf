"""Norwegian sentences as sound, in eSpeak NG's voice."""

import io
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import soundfile

from kortspill.lang.nb.speech.sound import respell_for_espeak
from kortspill.voice.audio import RATE, resample, silence
from kortspill.voice.capture.audio_buffer import AudioBuffer, Span
from kortspill.voice.capture.frames import FRAME_S, recorded_frames, to_frames

CHATTER = [
    "Det blir regn over hele Vestlandet utover ettermiddagen.",
    "Naboen har kjøpt seg ny bil, og den står midt i veien.",
    "Vi må huske melk og to brød når vi drar på butikken.",
    "Toget fra Trondheim var tre timer forsinket i går.",
    "Har du sett hvor jeg la brillene mine?",
    "Potetene skal koke i tjue minutter til.",
]


def record(path, *script, pause_s=1.5):
    """Write `speak(*script)` to a WAV file, for `--audio-in`."""
    soundfile.write(path, speak(*script, pause_s=pause_s), RATE, "PCM_16")
    return path


def speak(*script, pause_s=1.5):
    """Synthesise sentences with `pause_s` after each. A number in the script sets one pause."""
    parts = [silence(0.5)]
    for step in script:
        if isinstance(step, str):
            parts += [sentence(step), silence(pause_s)]
        else:
            parts[-1] = silence(step)
    return np.concatenate(parts)


def lengths(samples):
    """Return the length of each turn of speech in the sound, in seconds."""
    buffer = AudioBuffer()
    for frame, gate in recorded_frames(samples):
        buffer.add(frame, gate)
    turns = buffer.segments(to_frames(0.7), Span(0, buffer.now))
    return [turn.length * FRAME_S for turn in turns]


def other_talk(seconds, seed=0):
    """Synthesise someone with a deeper voice, who talks on about other things than cards."""
    order = np.random.default_rng(seed).permutation(CHATTER)
    voice = [resample(sentence(str(text)), RATE * 0.85) for text in order]
    return np.resize(np.concatenate(voice), round(seconds * RATE))


@cache
def sentence(text):
    """Synthesise a sentence in a new process, since eSpeak's voice depends on its history."""
    samples, rate = soundfile.read(io.BytesIO(_espeak(respell_for_espeak(text))), dtype="float32")
    loud = np.flatnonzero(np.abs(samples) > 0.002)
    return resample(samples[loud[0] : loud[-1] + 1], rate)


def _espeak(text):
    """Run espeak-ng, or the game's own copy of its library where there is no such program."""
    if shutil.which("espeak-ng"):
        return subprocess.check_output(["espeak-ng", "-v", "nb", "-s", "160", "--stdout", text])
    program = (
        "import sys; from kortspill.voice.synthesis.worker import PackagedEngine\n"
        "PackagedEngine(['nb']).render(sys.argv[1], 1, sys.argv[2])"
    )
    with TemporaryDirectory() as folder:
        subprocess.check_call([sys.executable, "-c", program, text, path := Path(folder, "a.wav")])
        return path.read_bytes()
