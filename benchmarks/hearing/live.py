"""Runs the live loop on a recording. It imports little, so that its memory can be measured."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from kortspill.hearing.ear import Ear
from kortspill.hearing.listener import Listener
from kortspill.utterance import Example, Situation
from kortspill.voice.audio import Samples
from kortspill.voice.capture.frames import streamed_frames

load_ear = cache(Ear)


def cost_of_listening(
    sound: Samples, times: int, table: Situation, voices: Sequence[tuple[Example, ...]], engine: str
) -> list[tuple[float, float]]:
    """Loop the sound, and return the CPU seconds and the peak megabytes after each pass.

    Each pass waits for the next of the voices.
    """
    ear, began, costs = load_ear(engine), time.process_time(), []

    def looped() -> Iterator[Samples]:
        for _ in range(times):
            yield sound
            costs.append((time.process_time() - began, _peak_megabytes()))

    situations = [replace(table, voice=voice) for voice in voices]
    for _ in Listener(ear, lambda: situations[len(costs) % len(voices)]).listen(
        streamed_frames(looped())
    ):
        pass
    return costs


def _peak_megabytes() -> float:
    """Read Linux's own count: `getrusage` would give the parent's peak, where that is higher."""
    return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024
