"""Labelled speech on disk, in shards named after their source."""

import json
import pickle
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import soxr
from numpy.typing import NDArray

RATE = 16_000
LONGEST_CLIP = 9 * RATE
#: The source whose clips have no words.
NOISE = "noise"


@dataclass(frozen=True)
class Clip:
    samples: NDArray[np.int16]
    phones: str


#: The clips of each source.
Corpus = dict[str, list[Clip]]
#: A line of clips.jsonl: a file, the table that it was said at, and its text and intent.
Case = dict[str, Any]


def make_clip(samples: NDArray[np.float32], rate: int, phones: str) -> Clip:
    """Make a clip at 16 kHz and full scale, with little silence round it."""
    samples = soxr.resample(samples, rate, RATE)
    frames = samples[: len(samples) // 320 * 320].reshape(-1, 320).std(axis=1)
    loud = np.flatnonzero(frames >= frames.max() * 0.04)
    samples = samples[max(0, loud[0] - 6) * 320 : (loud[-1] + 8) * 320]
    return Clip((samples / (np.abs(samples).max() + 1e-9) * 32_000).astype(np.int16), phones)


def write_shard(path: Path, clips: list[Clip]) -> None:
    partial = path.with_suffix(".partial")
    partial.write_bytes(pickle.dumps([(clip.samples, clip.phones) for clip in clips]))
    partial.replace(path)


def read_new_shards(work: Path, corpus: Corpus, read: set[Path]) -> None:
    """Add to `corpus` the shards that are not among those `read`, and note them there."""
    for path in sorted({*work.glob("*.shard")} - read):
        source = path.stem.split("-")[0]
        for samples, phones in pickle.loads(path.read_bytes()):
            if (phones or source == NOISE) and len(samples) <= LONGEST_CLIP:
                corpus.setdefault(source, []).append(Clip(samples, phones))
        read.add(path)


def read_cases(folder: Path) -> list[Case]:
    lines = (folder / "clips.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]
