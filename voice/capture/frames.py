"""What a listener is given: frames of 16 kHz mono, each with what held as it was captured."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto

import numpy as np

from kortspill.voice.audio import RATE, Samples, silence

FRAME = 512
FRAME_S = FRAME / RATE


class Gate(Enum):
    """What held at the time a frame was captured."""

    OPEN = auto()
    #: The program was speaking, and its voice has been taken out.
    CANCELLED = auto()
    #: The program's own voice may be in it.
    ECHO = auto()
    SHUT = auto()


def recorded_frames(recording: Samples) -> Iterator[tuple[Samples, Gate]]:
    """A recording standing in for the microphone."""
    return streamed_frames([recording])


def streamed_frames(pieces: Iterable[Samples]) -> Iterator[tuple[Samples, Gate]]:
    pending = silence(0)
    for piece in pieces:
        pending = np.concatenate([pending, piece]) if len(pending) else piece
        while len(pending) >= FRAME:
            yield pending[:FRAME], Gate.OPEN
            pending = pending[FRAME:]
    if len(pending):
        yield np.pad(pending, (0, FRAME - len(pending))), Gate.OPEN
