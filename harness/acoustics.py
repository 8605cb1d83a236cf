"""Needs only numpy, so Home Assistant's tests use it too."""

import numpy as np

RATE = 16_000


def across_a_room(sound, reverberation_s=0.3, seed=0):
    """As a microphone gets it from a small loudspeaker that distorts, with some noise."""
    random, length = np.random.default_rng(seed), round(reverberation_s * RATE)
    room = random.standard_normal(length) * np.exp(-6.9 * np.arange(length) / length)
    room *= 0.5 / np.linalg.norm(room)
    room[0] = 1
    size = len(sound) + length
    heard = np.fft.irfft(np.fft.rfft(np.tanh(2 * sound) / 4, size) * np.fft.rfft(room, size))
    heard = heard[: len(sound) + RATE // 10]
    return (heard + random.standard_normal(len(heard)) * heard.std() / 50).astype(np.float32)
