"""Brings a high voice down towards the voices that the embedded model knows best."""

import numpy as np

from kortspill.voice.audio import RATE, Samples, resample

#: Up to here it may be a woman, whom slowing only makes harder to hear.
USUAL_HZ = 240
LOWEST_HZ, HIGHEST_HZ = 70, 500
SLOWEST = 0.8
_FRAME, _FFT_SIZE = 640, 1024


def deepened(samples: Samples) -> Samples:
    """Played slower, a child has a grown-up's formants. They rise about half as fast as pitch."""
    speed = max(SLOWEST, (USUAL_HZ / pitch(samples)) ** 0.5)
    return resample(samples, round(RATE * speed)) if speed < 1 else samples


def pitch(samples: Samples) -> float:
    """The median pitch of the loudest frames, in Hz, by autocorrelation. Takes 40 ms or more."""
    frames = np.lib.stride_tricks.sliding_window_view(samples, _FRAME)[:: _FRAME // 2]
    loudness = frames.std(axis=1)
    loud = frames[loudness >= np.quantile(loudness, 0.7)]
    power = np.abs(np.fft.rfft(loud - loud.mean(axis=1, keepdims=True), _FFT_SIZE)) ** 2
    below_hiss = power[:, : 1500 * _FFT_SIZE // RATE]
    shortest, longest = RATE // HIGHEST_HZ, RATE // LOWEST_HZ
    periods = shortest + np.fft.irfft(below_hiss, _FFT_SIZE)[:, shortest:longest].argmax(axis=1)
    return RATE / float(np.median(periods))
