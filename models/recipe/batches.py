"""Batches of training speech, drawn from the shards that are on disk so far."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from kortspill.voice.recognition.network import MEL_BINS, STRIDE

from .augment import augmented
from .clips import NOISE, Clip, Corpus, read_new_shards
from .phones import PHONES
from .rooms import Floats, RoomAcoustics

#: How much of the training time each source gets.
SHARES = {
    "near": 0.22, "far": 0.21, "children": 0.09, "norwegian": 2,
    "kokoro": 0.22, "piper": 0.21, "espeak": 0.05,
}  # fmt: skip
SYNTHETIC = ("kokoro", "piper", "espeak")
#: A source with fewer clips than this gets less time, or they would be learned by heart.
ENOUGH_CLIPS = 500
BATCH_FRAMES = 9000

#: A clip's source, the clip, and how many outputs of the batch are its.
Placed = tuple[str, Clip, int]


class Batches:
    def __init__(self, work: Path, seed: int) -> None:
        self._work, self._rng = work, np.random.default_rng(seed)
        self._corpus: Corpus = {}
        self._read: set[Path] = set()
        read_new_shards(work, self._corpus, self._read)

    @property
    def speech(self) -> Corpus:
        return {source: clips for source, clips in self._corpus.items() if source != NOISE}

    def draw(self) -> tuple[Tensor, list[Placed]]:
        """Draw a batch of clips, end to end, so that no time goes on padding."""
        read_new_shards(self._work, self._corpus, self._read)
        speech, rng = self.speech, self._rng
        talkers = [clip for source in ("near", "far", "kokoro") for clip in speech.get(source, ())]
        room = RoomAcoustics(talkers, self._corpus.get(NOISE, []))
        shares = {name: SHARES[name] * min(1, len(speech[name]) / ENOUGH_CLIPS) for name in speech}
        frames = {name: rng.uniform(0, 60) for name in speech}
        pieces: list[Floats] = []
        placed: list[Placed] = []
        while sum(map(len, pieces)) < BATCH_FRAMES:
            source = min(frames, key=lambda name: frames[name] / shares[name])
            clip = speech[source][rng.integers(len(speech[source]))]
            features = augmented(clip, room, rng)
            length = len(features) // STRIDE
            pieces.append(features[: length * STRIDE])
            placed.append((source, clip, length))
            frames[source] += length
        # One size, so that torch prepares its kernels once.
        batch = np.concatenate(pieces)[:BATCH_FRAMES]
        if sum(map(len, pieces)) > BATCH_FRAMES:
            placed.pop()
        return torch.from_numpy(batch.T.reshape(1, MEL_BINS, -1)), placed


def ctc_losses(outputs: Tensor, placed: list[Placed]) -> Tensor:
    lengths = [length for _, _, length in placed]
    labels = [1 + PHONES.index(phone) for _, clip, _ in placed for phone in clip.phones]
    return nn.functional.ctc_loss(
        nn.utils.rnn.pad_sequence(list(outputs[0].T[: sum(lengths)].split(lengths))),
        torch.tensor(labels),
        torch.tensor(lengths),
        torch.tensor([len(clip.phones) for _, clip, _ in placed]),
        reduction="none",
        zero_infinity=True,
    )
