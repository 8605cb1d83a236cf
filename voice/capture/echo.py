"""Acoustic echo cancellation, and estimation of the echo's delay."""

from typing import NamedTuple

import numpy as np
from pywebrtc_audio import EchoCanceller

from kortspill.voice.audio import RATE, Samples
from kortspill.voice.capture.echo_filter import EchoFilter
from kortspill.voice.capture.frames import FRAME

#: AEC3 takes 10 ms at a time, and would pad anything else with silence.
_STEP = RATE // 100
_AEC3_DELAY = 128
#: A converged filter leaves less than this share of a frame's power, if it was all echo.
_MORE_THAN_ECHO = 0.04
#: In standard deviations of the cross-correlation. Other voices reach about 14, and its own saying
#: other words 17.
_CLEAR_PEAK = 20


class Cleaned(NamedTuple):
    """One frame after echo cancellation, in two versions."""

    #: Hardly any echo, and no person either wherever the echo is the louder.
    for_detection: Samples
    #: The linear filter's output, which keeps the person, once that has converged.
    for_recognition: Samples


class Canceller:
    """Cancels echo a frame at a time, with WebRTC's AEC3. The output is 18 ms late.

    AEC3 finds the echo's delay by itself, up to about 0.5 s, and copes with drifting clocks. After
    a sudden change it lets scraps of the echo through.
    """

    def __init__(self) -> None:
        self._aec, self._filter = EchoCanceller(RATE), EchoFilter()
        self._waiting = np.zeros((2, 0), np.float32)
        self._suppressed: Samples = np.zeros(_STEP, np.float32)
        self._filtered: Samples = np.zeros(_STEP + _AEC3_DELAY, np.float32)

    def __call__(self, captured: Samples, played: Samples) -> Cleaned:
        both = np.hstack([self._waiting, [captured, played]])
        ready, self._waiting = np.hsplit(both, [both.shape[1] // _STEP * _STEP])
        suppressed, self._suppressed = _shift(self._suppressed, self._aec.process(*ready.copy()))
        residual = self._filter(captured, played)
        filtered, self._filtered = _shift(self._filtered, residual)
        has_more_than_echo = residual @ residual > _MORE_THAN_ECHO * (captured @ captured)
        return Cleaned(
            suppressed,
            filtered if has_more_than_echo and self._filter.has_converged else suppressed,
        )


def _shift(queued: Samples, new: Samples) -> tuple[Samples, Samples]:
    """Queue new samples, and return the next frame and the rest of the queue."""
    samples = np.concatenate([queued, new])
    return samples[:FRAME], samples[FRAME:]


def echo_delay_s(heard: Samples, played: Samples) -> float | None:
    """Estimate how late `played` comes back in `heard`, or return None if it does not.

    The two must end at the same time.

    The delay is the peak of their cross-correlation, with all frequencies alike (GCC-PHAT).
    """
    size = 1 << (len(heard) + len(played)).bit_length()
    cross = np.fft.rfft(played[::-1], size) * np.fft.rfft(heard[::-1], size).conj()
    cross[size // 4 :] = 0  # Over 4 kHz there is more noise than voice.
    match = np.abs(np.fft.irfft(cross / (np.abs(cross) + 1e-12)))
    if match.max() <= _CLEAR_PEAK * np.sqrt(np.mean(np.square(match))):
        return None
    lag = int(match.argmax())
    return (lag if lag < len(played) else lag - size) / RATE
