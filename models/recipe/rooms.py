"""Room simulation for training: reverberation, dishes, music and other talkers."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy import fft, signal

from .clips import RATE, Clip

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class RoomAcoustics:
    #: Who else talks. Their words are not in the label, so the model learns to follow the loudest.
    crowd: list[Clip]
    noises: list[Clip]

    def record(self, clip: Clip, rng: np.random.Generator) -> Floats:
        """Mix a clip with random noise and reverberation, on the 16-bit scale."""
        samples = np.pad(clip.samples.astype(np.float32), rng.integers(200, 3200, 2))
        if rng.random() < 0.25:
            samples = _breathe_out(samples, rng)
        level, length = clip.samples[::4].std(), len(samples)

        def add(sound: Floats, least_down: float, most_down: float) -> None:
            gain = level / (sound.std() + 1e-6) * 10 ** (-rng.uniform(least_down, most_down) / 20)
            samples[:] += sound * np.float32(gain)

        if (talk := rng.random()) < 0.22:
            add(_excerpt(self.crowd, length, rng), 9, 24)
        elif talk < 0.45:
            add(sum(_excerpt(self.crowd, length, rng) for _ in range(rng.integers(3, 6))), 8, 24)
        if self.noises and rng.random() < 0.25:
            add(_excerpt(self.noises, length, rng), 7, 28)
        if rng.random() < 0.22:
            add(clatter(length, rng), 7, 25)
        if rng.random() < 0.45:
            samples = _reverberate(samples, rng)
        if rng.random() < 0.7:
            hum = _coloured_noise(length, int(rng.choice([0, 0, 1, 2, 2, 3, 4])), rng)
            add(hum, *((7, 20) if rng.random() < 0.2 else (20, 55)))
        if rng.random() < 0.06:
            samples = np.tanh(samples / np.float32(level * rng.uniform(1.5, 5)))
        # The recogniser brings what it hears to one peak level, so loudness need vary little.
        samples *= 12_000 * 10 ** (rng.uniform(-8, 6) / 20) / np.abs(samples).max()
        return samples + _coloured_noise(length, 0, rng)


def _excerpt(clips: list[Clip], length: int, rng: np.random.Generator) -> Floats:
    samples = clips[rng.integers(len(clips))].samples
    return np.resize(np.roll(samples, rng.integers(len(samples))), length).astype(np.float32)


def clatter(length: int, rng: np.random.Generator) -> Floats:
    """Synthesise the knocks of cards and chairs, and the ring of cups and cutlery."""
    sound = _coloured_noise(length, int(rng.integers(3)), rng) * np.float32(rng.uniform(0, 0.08))
    for start in rng.integers(length, size=1 + rng.poisson(2.5 * length / RATE)):
        tail = sound[start : start + 3000]
        time = np.arange(len(tail), dtype=np.float32)
        knock = _coloured_noise(len(tail), int(rng.integers(4)), rng)
        knock = knock * np.exp(-time / rng.uniform(30, 600))
        if rng.random() < 0.6:
            pitches = rng.uniform(800, 7500, (4, 1)).astype(np.float32) * (2 * np.pi / RATE)
            knock += np.sin(pitches * time).mean(axis=0) * np.exp(-time / rng.uniform(200, 900)) * 2
        tail += knock * rng.uniform(0.2, 1)
    return sound


def _breathe_out(samples: Floats, rng: np.random.Generator) -> Floats:
    """Add the sigh that follows a last word, so that it is not learned as f, s or h."""
    end = np.flatnonzero(np.abs(samples) > 0.1 * np.abs(samples).max())[-1]
    length = int(rng.integers(1500, 6000))
    breath = _coloured_noise(length, int(rng.integers(1, 3)), rng) * np.hanning(length)
    breathing = np.pad(samples, (0, max(0, end + length - len(samples))))
    breathing[end : end + length] += breath * samples.std() * 10 ** (rng.uniform(-25, -6) / 20)
    return breathing


def _reverberate(samples: Floats, rng: np.random.Generator) -> Floats:
    length = int(RATE * rng.uniform(0.15, 0.8))
    response = _coloured_noise(length, int(rng.choice([0, 0, 1])), rng)
    response = response * np.exp(np.linspace(0, -6.9, length, dtype=np.float32))
    response[: rng.integers(1, 160)] = 0
    response *= 10 ** (rng.uniform(-12, 3) / 20) / np.linalg.norm(response)
    response[0] = 1
    wet: Floats = signal.fftconvolve(samples, response)[: len(samples)]
    return wet


def _coloured_noise(length: int, colour: int, rng: np.random.Generator) -> Floats:
    """Return noise of a colour from white (0) through pink (2) to brown (4)."""
    bank = _noise_bank(colour)
    start = rng.integers(len(bank) - length)
    return bank[start : start + length]


@cache
def _noise_bank(colour: int) -> Floats:
    length = 2**21
    spectrum = fft.rfft(np.random.default_rng(colour).standard_normal(length))
    noise = fft.irfft(spectrum / (fft.rfftfreq(length, 1 / RATE) + 50) ** (colour / 4))
    bank: Floats = (noise / noise.std()).astype(np.float32)
    return bank
