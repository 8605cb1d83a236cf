"""Pitch estimation, which helps to tell one voice from another."""

import numpy as np

from kortspill.voice.audio import RATE, Samples

LOWEST_HZ, HIGHEST_HZ = 70, 500
_FRAME, _FFT_SIZE = 640, 1024


def pitch(samples: Samples) -> float:
    """Estimate the median pitch of the loudest frames, in Hz, by autocorrelation."""
    padded = np.pad(samples, (0, max(0, _FRAME - len(samples))))
    frames = np.lib.stride_tricks.sliding_window_view(padded, _FRAME)[:: _FRAME // 2]
    spectrum = np.abs(np.fft.rfft(frames - frames.mean(axis=1, keepdims=True), _FFT_SIZE))
    below_hiss = spectrum[:, : 1200 * _FFT_SIZE // RATE]
    loudness = below_hiss.sum(axis=1)
    loud = below_hiss[loudness >= np.quantile(loudness, 0.7)]
    shortest, longest = RATE // HIGHEST_HZ, RATE // LOWEST_HZ
    periods = shortest + np.fft.irfft(loud, _FFT_SIZE)[:, shortest:longest].argmax(axis=1)
    return RATE / float(np.median(periods))
