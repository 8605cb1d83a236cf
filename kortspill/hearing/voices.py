"""Compares speech with a person's own examples of their words."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from kortspill.models.nb import tuning
from kortspill.utterance import Example
from kortspill.voice.recognition.acoustics import Embedding
from kortspill.voice.recognition.network import Matrix
from kortspill.voice.recognition.warping import Templates


class Voice:
    """One person's examples. Words with the same `lemma` are no rivals to each other."""

    def __init__(
        self, examples: Iterable[Example], embedding: Embedding, lemma: Callable[[str], str]
    ) -> None:
        self.lemma = lemma
        self.words: dict[str, list[Matrix]] = {}
        for example in examples:
            if (frames := embedding.unpack(example.features)) is not None:
                self.words.setdefault(example.word, []).append(frames)
        self.lemmas = {word: lemma(word) for word in self.words}

    def compare(self, utterance: Matrix) -> "Comparison":
        return Comparison(self, self._templates.distances(utterance))

    @cached_property
    def traits(self) -> dict[str, dict[str, float]]:
        """For each word, the features that tell how near a true match can be expected to be."""
        return {
            word: {
                "spread": _spread(examples),
                "fewness": 1 / min(len(examples), tuning.NEAREST_EXAMPLES),
                "length": math.log(np.mean([len(each) for each in examples])),
            }
            for word, examples in self.words.items()
        }

    @cached_property
    def _templates(self) -> Templates:
        return Templates([each for examples in self.words.values() for each in examples])


@dataclass(frozen=True)
class Comparison:
    voice: Voice
    #: By example, and by the frame of the utterance at which its match ends.
    distances: Matrix

    def at(self, frames: range) -> dict[str, dict[str, float]]:
        """Return, for each learned word, the features of its being what is said in these frames."""
        ends = slice(frames.start + len(frames) // 3, frames.stop + tuning.EXAMPLE_MARGIN + 1)
        each = iter(self.distances[:, ends].min(axis=1, initial=1).tolist())
        distances = {
            word: _nearest([next(each) for _ in examples])
            for word, examples in self.voice.words.items()
        }
        return {word: self._features(word, distances) for word in distances}

    def _features(self, word: str, distances: Mapping[str, float]) -> dict[str, float]:
        lemmas, distance = self.voice.lemmas, distances[word]
        others = [far for other, far in distances.items() if lemmas[other] != lemmas[word]]
        return {
            "bias": 1,
            "distance": distance,
            "usual_distance": (sum(others) + tuning.UNLIKE) / (len(others) + 1),
            "lead": min([*others, tuning.UNLIKE, distance + tuning.WIDEST_VOICE_LEAD]) - distance,
            **self.voice.traits[word],
        }


def _nearest(distances: Sequence[float]) -> float:
    """Average the nearest few, so that no single example decides, for or against."""
    nearest = sorted(distances)[: tuning.NEAREST_EXAMPLES]
    return sum(nearest) / len(nearest)


def _spread(examples: Sequence[Matrix]) -> float:
    """Return how far a word's examples are from each other. A wrong one must not excuse all."""
    if len(examples) < 2:
        return tuning.USUAL_SPREAD
    templates = Templates(examples)
    between = np.array([templates.distances(each).min(axis=1) for each in examples])
    others = (np.delete(row, own).tolist() for own, row in enumerate(between))
    return min(tuning.WIDEST_SPREAD, _nearest([*map(_nearest, others)]))
