"""Labelled speech on disk, in shards named after their source."""

import pickle
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soxr
from numpy.typing import NDArray

RATE = 16_000
LONGEST_CLIP = 9 * RATE


@dataclass(frozen=True)
class Clip:
    samples: NDArray[np.int16]
    phones: str


#: The clips of each source.
Corpus = dict[str, list[Clip]]


def make_clip(samples: NDArray[np.float32], rate: int, phones: str) -> Clip:
    """A clip at 16 kHz and full scale, with little silence round it."""
    samples = soxr.resample(samples, rate, RATE)
    frames = samples[: len(samples) // 320 * 320].reshape(-1, 320).std(axis=1)
    loud = np.flatnonzero(frames >= frames.max() * 0.04)
    samples = samples[max(0, loud[0] - 6) * 320 : (loud[-1] + 8) * 320]
    return Clip((samples / (np.abs(samples).max() + 1e-9) * 32_000).astype(np.int16), phones)


def write_shard(path: Path, clips: list[Clip]) -> None:
    partial = path.with_suffix(".partial")
    partial.write_bytes(pickle.dumps([(clip.samples, clip.phones) for clip in clips]))
    partial.replace(path)


def read_shards(work: Path) -> Corpus:
    corpus: Corpus = {}
    for path in sorted(work.glob("*.shard")):
        clips = (Clip(*fields) for fields in pickle.loads(path.read_bytes()))
        for clip in clips:
            if clip.phones and len(clip.samples) < LONGEST_CLIP:
                corpus.setdefault(path.stem.split("-")[0], []).append(clip)
    return corpus
