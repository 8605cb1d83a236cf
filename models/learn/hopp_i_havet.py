"""Refit the weights of `hard` in Hopp i havet, by policy gradient.

    python -m kortspill.models.learn.hopp_i_havet [GAMES]

It starts from the weights as they are, and plays against opponents that ask at random and
opponents that remember. New weights change the games that a seed gives, and docs/figures.md.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random

import numpy as np
from numpy.typing import NDArray

from kortspill.engine.arena import Arena, Strategy, at_level
from kortspill.engine.bot import Level
from kortspill.engine.contract import SeatView
from kortspill.engine.events import Event
from kortspill.engine.moves import Move
from kortspill.games.hopp_i_havet.bots import strategy
from kortspill.games.hopp_i_havet.bots.memory import Memory
from kortspill.games.hopp_i_havet.rules import FishBoard, FishRules, HoppIHavet
from kortspill.models.learn import stamps

#: The rules and numbers of players that each set of weights is for.
TABLES = {
    "duel": [(FishRules(), 2)],
    "table": [(FishRules(), 3), (FishRules(), 4), (FishRules(book=2), 2)],
}
GAMES = 20_000
LEARNING_RATE = 0.05


class Learner:
    """A softmax version of `hard` that accumulates the gradient of its log probabilities."""

    def __init__(self, weights: NDArray[np.float64]) -> None:
        self.weights, self.gradient = weights, np.zeros_like(weights)
        self.seen: list[list[float]] = []

    def __call__(self, view: SeatView[FishBoard], events: Sequence[Event], rng: Random) -> Move:
        features = strategy.shortlist(strategy.features_of(view, Memory(view.board, events)))
        rows = np.array(list(features.values()))
        scores = rows @ self.weights
        odds = np.exp(scores - scores.max())
        chosen = rng.choices(range(len(rows)), odds.tolist())[0]
        self.gradient += rows[chosen] - odds @ rows / odds.sum()
        self.seen += rows.round(4).tolist()
        return list(features)[chosen]


def at_random(view: SeatView[FishBoard], _: Sequence[Event], rng: Random) -> Move:
    return rng.choice(HoppIHavet().legal_moves(view))


def episodes(kind: str, weights: NDArray[np.float64]) -> Iterator[tuple[Learner, float]]:
    """Play game after game, and yield each learner with its advantage over an even share."""
    opponents: list[Strategy] = [at_random, at_level(strategy, Level.NORMAL)]
    tables = [(*table, opponent) for table in TABLES[kind] for opponent in opponents]
    for number, (rules, players, opponent) in enumerate(cycle(tables)):
        learner = Learner(weights)
        arena = Arena(HoppIHavet(), rules, [learner, *[opponent] * (players - 1)], seed=number)
        yield learner, arena.play(number)[0] - 1 / players


def evidence() -> list[list[list[float]]]:
    """Compute the features of a few fixed games, to tell when they have changed."""
    indifferent = np.zeros(len(strategy.Features._fields))
    return [each.seen for kind in TABLES for each, _ in islice(episodes(kind, indifferent), 6)]


def is_current() -> bool:
    return stamps.is_current(strategy.WEIGHTS_FILE, evidence())


def main(games: int = GAMES) -> None:
    lines = []
    for kind in TABLES:
        weights = np.array(strategy.WEIGHTS[kind], dtype=float)
        for learner, advantage in islice(episodes(kind, weights), games):
            weights += LEARNING_RATE * advantage * learner.gradient
        lines.append(f'  "{kind}": {json.dumps([round(weight) for weight in weights])}')
    strategy.WEIGHTS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    stamps.stamp(strategy.WEIGHTS_FILE, evidence())
    print(*lines, sep="\n")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
