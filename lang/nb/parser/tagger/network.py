"""Running the network: a bidirectional LSTM over word vectors and learned features.

models/learn/tagger.py trains it. For each token it tells whether a segment begins there, and its
role; for each segment, its act.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kortspill.lang.nb.parser.tagger.tokens import NGRAM, Features

Floats = NDArray[np.float32]
WEIGHTS, VECTORS = "tagger.npz", "word_vectors.npz"
#: The role of a token outside every span, and what marks one that goes on with the span before it.
NO_ROLE, CONTINUES = "", "+"
#: Taken from the score of a role that the act never has.
RULED_OUT = 100


@dataclass(frozen=True)
class Prediction:
    """One segment, which has the tokens from `start` to `end`."""

    start: int
    end: int
    #: The probability of each act.
    acts: dict[str, float]
    #: The likeliest role of each token, and its probability.
    roles: list[tuple[str, float]]


def predict(tokens: Sequence[Features], context: Sequence[str]) -> list[Prediction]:
    weights = _weights()
    embedded = np.stack([_embed(token) for token in tokens])
    embedded[:, : weights["features"].shape[1]] += _sum_of(context)
    inputs = _layer(embedded, "input")
    states = np.hstack([_lstm(inputs, "forward"), _lstm(inputs[::-1], "backward")[::-1], inputs])
    whole = states.max(axis=0)
    hidden = np.maximum(_layer(states, "token") + _layer(whole, "sentence"), 0)
    roles = _layer(hidden, "role")
    cuts = [at for at, odds in enumerate(_layer(hidden, "boundary")[:, 0]) if at and odds > 0]
    found = []
    for start, end in pairwise([0, *cuts, len(tokens)]):
        pooled = np.concatenate([states[start:end].max(axis=0), states[start:end].mean(axis=0)])
        acts = _softmax(_layer(np.tanh(_layer(pooled, "segment")), "act"))
        possible = _softmax(
            roles[start:end] - RULED_OUT * (1 - weights["takes_role"][acts.argmax()])
        )
        best = [(weights["roles"][row.argmax()], float(row.max())) for row in possible]
        chances = dict(zip(weights["acts"], acts.tolist(), strict=True))
        found.append(Prediction(start, end, chances, best))
    return found


def share_of(labels: Sequence[str]) -> list[float]:
    """Return how much each of a token's features counts. Its n-grams count as one together."""
    ngrams = sum(label.startswith(NGRAM) for label in labels)
    return [ngrams**-0.5 if label.startswith(NGRAM) else 1.0 for label in labels]


@cache
def word_vectors() -> tuple[dict[str, int], Floats]:
    """Return each word's row, and the vectors. Row 0 is zeros, for a word that has none."""
    stored = _load(VECTORS)
    return dict(zip(stored["words"], stored["rows"].tolist(), strict=True)), stored["vectors"]


def _embed(token: Features) -> Floats:
    rows, vectors = word_vectors()
    return np.concatenate([_sum_of(token.labels), vectors[rows.get(token.word or "", 0)]])


def _sum_of(labels: Sequence[str]) -> Floats:
    rows = [_feature_rows().get(label, 0) for label in labels]
    total: Floats = np.array(share_of(labels), np.float32) @ _weights()["features"][rows]
    return total


def _lstm(inputs: Floats, name: str) -> Floats:
    recurrent = _weights()[f"{name}.recurrent"]
    state, cell, states = *np.zeros((2, recurrent.shape[1]), np.float32), []
    for row in _layer(inputs, name):
        gates = (row + recurrent @ state).reshape(4, -1)
        write, keep, _, show = (1 + np.tanh(gates / 2)) / 2  # The sigmoid, which cannot overflow.
        cell = keep * cell + write * np.tanh(gates[2])
        state = show * np.tanh(cell)
        states.append(state)
    return np.stack(states)


def _layer(inputs: Floats, name: str) -> Floats:
    # Not `@`: for sums this small, waking the threads of the BLAS library costs more than it saves.
    weights = _weights()
    outputs: Floats = np.einsum("...i,oi->...o", inputs, weights[f"{name}.weight"])
    outputs += weights[f"{name}.bias"]
    return outputs


def _softmax(scores: Floats) -> Floats:
    odds: Floats = np.exp(scores - scores.max(axis=-1, keepdims=True))
    odds /= odds.sum(axis=-1, keepdims=True)
    return odds


@cache
def _feature_rows() -> dict[str, int]:
    return {label: row for row, label in enumerate(_weights()["labels"])}


@cache
def _weights() -> dict[str, Any]:
    return _load(WEIGHTS)


def _load(name: str) -> dict[str, Any]:
    """Load arrays: UTF-8 as a list of lines, and a matrix of bytes times its `NAME.scale`."""
    with files(__package__).joinpath(name).open("rb") as file:
        arrays = dict(np.load(file))
    for key, array in arrays.items():
        if array.dtype == np.uint8:
            arrays[key] = array.tobytes().decode().split("\n")
        elif array.dtype == np.int8:
            arrays[key] = array * arrays[f"{key}.scale"]
    return arrays
