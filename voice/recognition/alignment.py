"""Forced alignment: how well given words fit the model's output, and when each is said.

The costs are those of the decoding graph, so a score can stand beside one of Vosk's.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise

import numpy as np
from numpy.typing import NDArray

from kortspill.models.nb import tuning
from kortspill.voice.recognition.grammar import Sounds
from kortspill.voice.recognition.network import Matrix

#: A log probability of nothing, which unlike infinity can be added up.
NEVER = -1e6
#: Vosk scales its graph's costs so, before it reports a score.
_SCALE = 0.9
#: No sound has more variants of one phone each.
_CHOICES = 4


class Aligner:
    """Aligns with the log probabilities of these outputs, of which the first is blank."""

    def __init__(self, outputs: Sequence[str]) -> None:
        self._outputs = [*outputs]
        self._slots = lru_cache(2048)(self._build_slots)
        self._padded = lru_cache(16)(self._pad)

    def phone_loop(self, frames: Matrix) -> tuple[float, str]:
        """Return the best score of any phones at all, as unknown speech scores, and those."""
        scores = frames + _SCALE * tuning.UNKNOWN_PHONE_BONUS * (np.arange(frames.shape[1]) > 0)
        phones = (self._outputs[best] for best in scores.argmax(axis=1) if best)
        return float(scores.max(axis=1).sum()), "".join(phone for phone, _ in groupby(phones))

    def scores(self, frames: Matrix, texts: Sequence[Sounds]) -> list[float]:
        """Return the score of each text's best path."""
        last = self._viterbi(frames, tuple(texts))[-1]
        return [float(row[len(self._slots(text))]) for row, text in zip(last, texts, strict=True)]

    def times(self, frames: Matrix, words: Sequence[Sounds]) -> list[range]:
        """Return each word's frames, from its first phone to its last, in a text of them all."""
        text = sum(words, ())
        there = self._viterbi(frames, (text,))[:, 0]
        onward = self._viterbi(frames[::-1], (text,), step=-1)[::-1, 0, ::-1]
        paths = there + onward
        edges = np.cumsum([0, *(len(self._slots(word)) for word in words)])
        # The best path is between two words for as long as the score through there is at its best.
        gaps = [np.flatnonzero(paths[:, edge] >= paths[:, edge].max() - 0.01) for edge in edges]
        return [
            range(before[-1], max(before[-1] + 1, after[0])) for before, after in pairwise(gaps)
        ]

    def _viterbi(self, frames: Matrix, texts: tuple[Sounds, ...], step: int = 1) -> Matrix:
        """Return the best score of having said so many sounds, by time, text and that number."""
        skips, choices, costs = self._padded(texts, step)
        sounds = (frames[:, choices] + costs).max(axis=1)
        said = np.full((len(frames) + 1, len(texts), skips.shape[1] + 1), NEVER, np.float32)
        said[0, :, 0] = 0
        saying, bonus = np.full_like(skips, NEVER), _SCALE * tuning.PHONE_BONUS
        for time, now in enumerate(said):
            if time:
                before = said[time - 1]
                saying = np.maximum(saying, before[:, :-1] + bonus) + sounds[time - 1]
                now[:] = before + frames[time - 1, 0]
                now[:, 1:] = np.maximum(now[:, 1:], saying)
            now[:, 1:] = np.maximum(now[:, 1:], now[:, :-1] + skips)
        return said

    def _pad(self, texts: tuple[Sounds, ...], step: int) -> tuple[Matrix, NDArray[np.intp], Matrix]:
        """Return, by text and sound, the score of leaving it out, its outputs and their scores."""
        slots = [self._slots(text)[::step] for text in texts]
        scores = np.full((len(self._outputs), len(slots), max(map(len, slots))), NEVER, np.float32)
        for number, own in enumerate(slots):
            scores[:, number, : len(own)] = own.T
        choices = 1 + np.argsort(-scores[1:], axis=0)[:_CHOICES]
        return scores[0].copy(), choices, np.take_along_axis(scores, choices, axis=0)

    def _build_slots(self, sounds: Sounds) -> Matrix:
        """Return a row for each usual phone, with each output's score there: blank omits it."""
        rows = []
        for usual, *others in sounds:
            for phone in usual or [""]:
                row = np.full(len(self._outputs), NEVER, np.float32)
                for other in others:
                    if len(other) <= 1:
                        row[self._number(other)] = -_SCALE * tuning.UNUSUAL_SOUND_COST
                row[self._number(phone)] = 0
                rows.append(row)
        return np.array(rows, np.float32).reshape(-1, len(self._outputs))

    def _number(self, phone: str) -> int:
        return self._outputs.index(phone) if phone else 0
