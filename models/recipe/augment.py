"""Data augmentation: turns a clean clip into another speaker in another room, as log-mel bins."""

import numpy as np
from numpy.typing import NDArray
from scipy import fft

from kortspill.voice.recognition.network import (
    FFT_SIZE,
    HIGH_HZ,
    HOP,
    LOW_HZ,
    MEL_BINS,
    POVEY,
    WINDOW,
)

from .clips import RATE, Clip
from .rooms import Floats, RoomAcoustics

_HZ = np.arange(FFT_SIZE // 2 + 1) * RATE / FFT_SIZE
#: Cosines too slow to follow the harmonics of a voice.
_SMOOTH = fft.dct(np.eye(len(_HZ), dtype=np.float32), norm="ortho", axis=0)[:30]


def augmented(clip: Clip, room: RoomAcoustics, rng: np.random.Generator) -> Floats:
    """Return the features, by (time, mel bin), of a randomly altered clip."""
    samples = room.record(clip, rng)
    # A shorter vocal tract raises pitch and formants together: above 1.15, a woman becomes a child.
    warp = rng.uniform(0.82, 1.35) if rng.random() < 0.55 else rng.uniform(0.94, 1.08)
    power = _power(samples, _frame_starts(len(samples), len(clip.phones) < 12, rng))
    if rng.random() < 0.3:
        power = _raise_pitch(power, rng.uniform(1.1, 1.9 / max(warp, 1)))
    energies = power @ _mel_filters(warp, rng.normal(0, 0.03, 5)) * _microphone(rng)
    if rng.random() < 0.15:
        _cut_holes(energies, rng)
    features: Floats = np.log(energies + 1)
    return features


def _frame_starts(length: int, one_word: bool, rng: np.random.Generator) -> NDArray[np.int64]:
    """Space the frames unevenly, to change tempo and rhythm. People drawl a lone word."""
    slowest, unevenness = (0.45, 0.35) if one_word else (0.75, 0.17)
    frames = np.arange(length // 25)
    rhythm = np.interp(frames, frames[::12], rng.normal(0, unevenness, len(frames[::12])))
    hops = HOP * rng.uniform(slowest, 1.15) * np.exp(rhythm)
    starts = np.cumsum(hops).astype(np.int64)
    return starts[starts <= length - WINDOW]


def _power(samples: Floats, starts: NDArray[np.int64]) -> Floats:
    emphasised = np.append(samples[:1] * 0.03, samples[1:] - 0.97 * samples[:-1])
    frames = np.lib.stride_tricks.sliding_window_view(emphasised, WINDOW)[starts]
    spectrum = fft.rfft(frames * POVEY, FFT_SIZE)
    power: Floats = spectrum.real**2 + spectrum.imag**2
    return power


def _raise_pitch(power: Floats, factor: float) -> Floats:
    """Spread the harmonics out under the same formants."""
    spectrum = np.log(power + 1e-3)
    envelope = spectrum @ _SMOOTH.T @ _SMOOTH
    harmonics = (spectrum - envelope)[:, np.rint(np.arange(len(_HZ)) / factor).astype(int)]
    raised: Floats = np.exp(envelope + harmonics)
    return raised


def _mel_filters(warp: float, wobble: NDArray[np.float64]) -> Floats:
    """Build triangular filters on a frequency axis that is scaled, and bent at each formant."""
    bend = np.exp(np.interp(_HZ, [200, 600, 1400, 2600, 5000], wobble))
    mel = np.log1p(_HZ * warp * bend / 700)
    edges = np.linspace(np.log1p(LOW_HZ / 700), np.log1p(HIGH_HZ / 700), MEL_BINS + 2)
    distance = np.abs(mel[:, None] - edges[1:-1]) / (edges[1] - edges[0])
    filters: Floats = np.maximum(0, 1 - distance).astype(np.float32)
    if warp < 1:  # The top filters lie beyond what was recorded.
        recorded = np.flatnonzero(filters.sum(axis=0) > 3)[-1]
        filters[:, recorded:] = filters[:, recorded, None]
    return filters


def _microphone(rng: np.random.Generator) -> Floats:
    """Draw a gain for each mel bin: tilt, bumps and sometimes a narrow band."""
    bins = np.arange(MEL_BINS)
    decibels = np.interp(bins, np.linspace(0, MEL_BINS, 7), rng.normal(0, 3.5, 7))
    decibels += rng.normal(0, 5) * (bins / MEL_BINS * 2 - 1)
    if rng.random() < 0.15:
        decibels -= np.clip((bins - rng.uniform(27, 38)) * rng.uniform(5, 30), 0, 70)
    if rng.random() < 0.2:
        decibels -= np.clip((rng.uniform(1, 6) - bins) * 6, 0, 30)
    gains: Floats = (10 ** (decibels / 10)).astype(np.float32)
    return gains


def _cut_holes(energies: Floats, rng: np.random.Generator) -> None:
    """Cut such holes as an echo canceller or a noise suppressor leaves in speech."""
    for start in rng.integers(len(energies), size=len(energies) // 25):
        low = rng.integers(MEL_BINS)
        hole = energies[start : start + rng.integers(3, 20), low : low + rng.integers(3, 16)]
        hole *= 10 ** -rng.uniform(0.5, 3)
