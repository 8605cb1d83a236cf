"""Subtracts an estimate of the echo, which leaves a voice under it whole.

AEC3 has such a filter inside, but hands out only what its suppressor has been over. This one is
a partitioned frequency-domain Kalman filter.
"""

from collections import deque
from statistics import median

import numpy as np

from kortspill.voice.audio import Samples, silence
from kortspill.voice.capture.frames import FRAME, FRAME_S

#: In frames: the delay and the ringing of the room together.
_LENGTH = 12
#: How much of the echo's path is expected to change from one frame to the next.
_CHANGE = 0.002
#: The share of the echo's power that it has lately left when it fits, and when it is lost.
_FITS, _LOST = 0.02, 0.8
_LATELY = round(2 / FRAME_S)
_FIRST_DOUBT = 1


class EchoFilter:
    """It is not to be relied on: it is slow to learn, and drifting clocks outrun it."""

    def __init__(self) -> None:
        self._before = silence(FRAME_S)
        self._spectra = np.zeros((_LENGTH, FRAME + 1), np.complex64)
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._path = np.zeros_like(self._spectra)
        self._doubt = np.full(self._path.shape, _FIRST_DOUBT, np.float32)
        self._other_power = np.zeros(FRAME + 1, np.float32)
        self._shares_left = deque([1.0], maxlen=_LATELY)

    @property
    def fits(self) -> bool:
        return median(self._shares_left) < _FITS

    def __call__(self, captured: Samples, played: Samples) -> Samples:
        self._spectra[1:] = self._spectra[:-1]
        self._spectra[0] = np.fft.rfft(np.concatenate([self._before, played]))
        self._before = played
        echo = np.fft.irfft((self._path * self._spectra).sum(axis=0))[FRAME:]
        left: Samples = (captured - echo).astype(np.float32)
        if self._spectra.any():
            self._learn(left)
        if played.any():
            self._shares_left.append(float(left @ left / (captured @ captured + 1e-12)))
            if len(self._shares_left) == _LATELY and median(self._shares_left) > _LOST:
                self._start_afresh()
        return left

    def _learn(self, left: Samples) -> None:
        error = np.fft.rfft(np.concatenate([np.zeros_like(left), left]))
        power = np.square(np.abs(self._spectra))
        self._other_power += (np.square(np.abs(error)) - self._other_power) / 2
        gain = self._doubt / ((self._doubt * power).sum(axis=0) + 2 * self._other_power + 1e-9)
        step = np.fft.irfft(gain * self._spectra.conj() * error)[:, :FRAME]
        self._path += np.fft.rfft(step, 2 * FRAME)
        self._doubt *= (1 - _CHANGE) * (1 - gain * power / 2)
        self._doubt += _CHANGE * np.square(np.abs(self._path))
