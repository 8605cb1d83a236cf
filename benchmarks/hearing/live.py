"""Runs the live loop on a recording. It imports little, so that its memory can be measured."""

import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from kortspill.hearing.ear import Ear
from kortspill.hearing.listener import Detection, Listener
from kortspill.utterance import Situation
from kortspill.voice.audio import Samples
from kortspill.voice.capture.frames import recorded_frames, streamed_frames

load_ear = cache(Ear)


def commands_in(sound: Samples, situation: Situation, engine: str) -> list[Detection]:
    heard = Listener(load_ear(engine), lambda: situation).listen(recorded_frames(sound))
    return [each for each in heard if each.verdict.is_command]


def cost_of_listening(
    sound: Samples, times: int, situation: Situation, engine: str
) -> list[tuple[float, float]]:
    """Loop the sound, and return the CPU seconds and the peak megabytes after each pass."""
    ear, began, costs = load_ear(engine), time.process_time(), []

    def looped() -> Iterator[Samples]:
        for _ in range(times):
            yield sound
            costs.append((time.process_time() - began, _peak_megabytes()))

    for _ in Listener(ear, lambda: situation).listen(streamed_frames(looped())):
        pass
    return costs


def _peak_megabytes() -> float:
    """Read Linux's own count: `getrusage` would give the parent's peak, where that is higher."""
    return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024
