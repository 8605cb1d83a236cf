"""What a listener is given: frames of 16 kHz mono, each with what held as it was captured."""

from collections.abc import Iterator
from enum import Enum, auto

import numpy as np

from kortspill.voice.audio import RATE, Samples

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
    for start in range(0, len(recording), FRAME):
        frame = recording[start : start + FRAME]
        yield np.pad(frame, (0, FRAME - len(frame))), Gate.OPEN
