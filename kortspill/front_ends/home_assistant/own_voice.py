"""Finding the table's own reply in what a satellite's microphone picks up."""

import numpy as np
from numpy.typing import NDArray

from kortspill.voice.audio import RATE, Samples
from kortspill.voice.capture.echo import echo_delay_s

_STEP = RATE // 20
#: In decibels under their peaks: where the reply is loud, and where nothing is heard.
_LOUD_DB, _SILENT_DB = 15, 30
_MOST_STEPS_MISSING = 2
#: One word can be much like a word of the reply, so more must be heard, unless it is the last.
_FEWEST_STEPS, _FEWEST_AT_THE_END = 14, 4


def end_of_echo(heard: Samples, reply: Samples) -> int | None:
    """Find the sample of `heard` where `reply` ends, perhaps beyond its last; else None.

    Only the very same wave is found, so a person who says the same words is not.
    """
    if len(heard) < _STEP or (delay_s := echo_delay_s(heard, reply)) is None:
        return None
    end = len(heard) + round(delay_s * RATE)
    start = end - len(reply)
    both = slice(max(start, 0), min(end, len(heard)))
    if both.stop - both.start < _STEP:
        return None
    is_played = _levels(reply[both.start - start : both.stop - start]) > -_LOUD_DB
    if is_played.sum() < (_FEWEST_AT_THE_END if end <= len(heard) else _FEWEST_STEPS):
        return None
    # An echo has all of the reply from where the microphone opened, not one phrase out of it.
    is_missing = is_played & (_levels(heard[both]) < -_SILENT_DB)
    return end if is_missing.sum() <= _MOST_STEPS_MISSING else None


def _levels(samples: Samples) -> NDArray[np.float64]:
    steps = samples[: len(samples) // _STEP * _STEP].reshape(-1, _STEP)
    power = np.square(steps, dtype=np.float64).mean(axis=1) + 1e-12
    levels: NDArray[np.float64] = 10 * np.log10(power / power.max())
    return levels
