"""Measures the delay from the end of speech to the first sound of the reply, and its parts.

    python -m benchmarks.delay DATA

Recordings of a person saying ranks are played into a PulseAudio loop, and the game answers into
the same loop. The delay is the silence between the two, read off a second microphone. The embedded
model with pyttsx3 is the baseline; Whisper and Piper are measured if they have been fetched.
"""

import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any
from unittest import mock

import numpy as np
import soundfile

from harness.pulse import Room, looped_room, wait_until
from kortspill.front_ends.sound import Sound, SoundOptions, SoundState
from kortspill.hearing.ear import Ear
from kortspill.utterance import Situation
from kortspill.voice.audio import RATE, Samples, read_recording
from kortspill.voice.capture.frames import Gate
from kortspill.voice.capture.microphone import Microphone
from kortspill.voice.store import models as store
from kortspill.voice.synthesis.synthesiser import Synthesiser

TABLE = Situation("agurk", ("Kari", "Petter"))
REPLY = "Du legger en sjuer."
COLUMNS = ("delay", "worst", "to command", "recognising", "(its CPU)", "rendering", "playback")

Times = dict[str, list[float]]


def main(data: Path) -> None:
    setups = [("vosk", "pyttsx3")]
    if store.Kind.WHISPER.is_installed and store.fetched(store.Kind.WHISPER):
        setups += [("auto", "pyttsx3"), ("whisper", "pyttsx3")]
    if store.Kind.PIPER.is_installed:
        setups += [("vosk", voice.name) for voice in store.fetched(store.Kind.PIPER)[:1]]
    clips = [data / f"recordings/norwegian/gcnb_num{rank:02}.flac" for rank in range(2, 11)]

    print("Medians in ms. Recognising happens within the time to the command.")
    print(f"{'':30}", *(f"{column:>12}" for column in COLUMNS), f"{'idle CPU':>10}")
    with looped_room() as room:
        for engine, tts in setups:
            times = _measure(room, SoundOptions(True, True, engine=engine, tts=tts), clips)
            cells = (f"{1000 * median(times[column]):12.0f}" for column in COLUMNS)
            print(f"{engine + ', ' + tts:30}", *cells, f"{times['idle'][0]:10.1%}")


def _measure(room: Room, options: SoundOptions, clips: list[Path]) -> Times:
    times: Times = defaultdict(list)
    with (
        mock.patch.object(Ear, "recognise", _timed(Ear.recognise, times, "recognising")),
        mock.patch.object(Synthesiser, "render", _timed(Synthesiser.render, times, "rendering")),
        Sound(options, sys.exit) as sound,
    ):
        read_at: list[float] = []

        def answer() -> None:
            for _ in sound.listen(lambda: TABLE):
                now = time.monotonic()
                sound.say(REPLY)
                read_at.append(now)

        threading.Thread(target=answer).start()
        time.sleep(3)
        began = time.process_time()
        time.sleep(3)
        times["idle"].append((time.process_time() - began) / 3)

        for clip in clips:
            read_at.clear()
            ended, answered = _exchange(
                room, clip, lambda: bool(read_at) and sound.state is SoundState.LISTENING
            )
            times["delay"].append(answered - ended)
            times["to command"].append(read_at[0] - ended)
            times["playback"].append(answered - read_at[0] - times["rendering"][-1])
    times["worst"].append(max(times["delay"]))
    return times


def _exchange(room: Room, clip: Path, is_over: Callable[[], bool]) -> tuple[float, float]:
    """Play a clip, and return when it ended and when the reply began, as heard in the room."""
    microphone = Microphone()
    frames: list[Samples] = []
    starts: list[float] = []

    def overhear() -> None:
        for frame, _ in microphone.frames(lambda _: Gate.OPEN):
            frames.append(frame)
            starts.append(time.monotonic() - sum(map(len, frames)) / RATE)

    threading.Thread(target=overhear).start()
    speech = read_recording(clip)
    speech = speech[: np.flatnonzero(np.abs(speech) > 0.05 * np.abs(speech).max())[-1]]
    with tempfile.TemporaryDirectory() as folder:
        soundfile.write(path := Path(folder, "clip.wav"), np.pad(speech, RATE // 4), RATE)
        room.play(path)
    wait_until(is_over)
    time.sleep(0.4)
    microphone.close()

    sounding = min(starts) + np.flatnonzero(np.abs(np.concatenate(frames)) > 0.002) / RATE
    gap = np.diff(sounding).argmax()
    return sounding[gap], sounding[gap + 1]


def _timed(function: Callable[..., Any], times: Times, name: str) -> Callable[..., Any]:
    def timed(*arguments: Any) -> Any:
        wall, cpu = time.monotonic(), time.process_time()
        result = function(*arguments)
        times[name].append(time.monotonic() - wall)
        if name == "recognising":
            times["(its CPU)"].append(time.process_time() - cpu)
        return result

    return timed


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
