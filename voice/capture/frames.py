"""The listener's input: frames of 16 kHz mono, each tagged with a `Gate`."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto

import numpy as np

from kortspill.voice.audio import RATE, Samples, silence

FRAME = 512
FRAME_S = FRAME / RATE


class Gate(Enum):
    """The state of microphone and loudspeaker when a frame was captured."""

    OPEN = auto()
    #: The program was speaking, and its voice has been taken out.
    CANCELLED = auto()
    #: The program's own voice may be in it.
    ECHO = auto()
    SHUT = auto()


def to_frames(seconds: float) -> int:
    return round(seconds / FRAME_S)


def recorded_frames(recording: Samples) -> Iterator[tuple[Samples, Gate]]:
    """Cut a recording into frames, as if from an open microphone."""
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
