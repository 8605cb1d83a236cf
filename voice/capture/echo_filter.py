"""A linear echo filter: it subtracts an estimate of the echo, and leaves other voices whole.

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
_PROCESS_NOISE = 0.002
#: The share of the echo's power that is left when it has converged, and when it has diverged.
_CONVERGED, _DIVERGED = 0.02, 0.8
_RECENT = round(2 / FRAME_S)
_INITIAL_COVARIANCE = 1


class EchoFilter:
    """An adaptive filter. It converges slowly, and drifting clocks outrun it."""

    def __init__(self) -> None:
        self._before = silence(FRAME_S)
        self._spectra = np.zeros((_LENGTH, FRAME + 1), np.complex64)
        self._reset()

    def _reset(self) -> None:
        self._path = np.zeros_like(self._spectra)
        self._covariance = np.full(self._path.shape, _INITIAL_COVARIANCE, np.float32)
        self._other_power = np.zeros(FRAME + 1, np.float32)
        self._residual_shares = deque([1.0], maxlen=_RECENT)

    @property
    def has_converged(self) -> bool:
        return median(self._residual_shares) < _CONVERGED

    def __call__(self, captured: Samples, played: Samples) -> Samples:
        self._spectra[1:] = self._spectra[:-1]
        self._spectra[0] = np.fft.rfft(np.concatenate([self._before, played]))
        self._before = played
        echo = np.fft.irfft((self._path * self._spectra).sum(axis=0))[FRAME:]
        residual: Samples = (captured - echo).astype(np.float32)
        if self._spectra.any():
            self._update(residual)
        if played.any():
            self._residual_shares.append(float(residual @ residual / (captured @ captured + 1e-12)))
            if len(self._residual_shares) == _RECENT and median(self._residual_shares) > _DIVERGED:
                self._reset()
        return residual

    def _update(self, residual: Samples) -> None:
        error = np.fft.rfft(np.concatenate([np.zeros_like(residual), residual]))
        power = np.square(np.abs(self._spectra))
        self._other_power += (np.square(np.abs(error)) - self._other_power) / 2
        expected_power = (self._covariance * power).sum(axis=0) + 2 * self._other_power
        gain = self._covariance / (expected_power + 1e-9)
        step = np.fft.irfft(gain * self._spectra.conj() * error)[:, :FRAME]
        self._path += np.fft.rfft(step, 2 * FRAME)
        self._covariance *= (1 - _PROCESS_NOISE) * (1 - gain * power / 2)
        self._covariance += _PROCESS_NOISE * np.square(np.abs(self._path))
