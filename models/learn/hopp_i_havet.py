"""Refit, by policy gradient, how much each of a question's merits counts for `hard`.

    python -m kortspill.models.learn.hopp_i_havet [GAMES]

It starts from the weights as they are, and plays against opponents that ask at random and
opponents that remember. New weights change the games that a seed gives, and docs/opponents.md.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random

import numpy as np
from numpy.typing import NDArray

from kortspill.engine.arena import Match, Strategy, at_level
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
    """It chooses as `hard` does, but by lot, and notes which way its choices leaned."""

    def __init__(self, weights: NDArray[np.float64]) -> None:
        self.weights, self.leaning = weights, np.zeros_like(weights)
        self.seen: list[list[float]] = []

    def __call__(self, view: SeatView[FishBoard], events: Sequence[Event], rng: Random) -> Move:
        merits = strategy.shortlist(strategy.weigh(view, Memory(view.board, events)))
        rows = np.array(list(merits.values()))
        scores = rows @ self.weights
        odds = np.exp(scores - scores.max())
        chosen = rng.choices(range(len(rows)), odds.tolist())[0]
        self.leaning += rows[chosen] - odds @ rows / odds.sum()
        self.seen += rows.round(4).tolist()
        return list(merits)[chosen]


def at_random(view: SeatView[FishBoard], _: Sequence[Event], rng: Random) -> Move:
    return rng.choice(HoppIHavet().legal_moves(view))


def practice(kind: str, weights: NDArray[np.float64]) -> Iterator[tuple[Learner, float]]:
    """Game after game, each with how much more than an even share the learner won."""
    opponents: list[Strategy] = [at_random, at_level(strategy, Level.NORMAL)]
    tables = [(*table, opponent) for table in TABLES[kind] for opponent in opponents]
    for number, (rules, players, opponent) in enumerate(cycle(tables)):
        learner = Learner(weights)
        match = Match(HoppIHavet(), rules, [learner, *[opponent] * (players - 1)], seed=number)
        yield learner, match.play(number)[0] - 1 / players


def evidence() -> list[list[list[float]]]:
    """The merits as they are worked out today, in a few fixed games."""
    indifferent = np.zeros(len(strategy.Merits._fields))
    return [each.seen for kind in TABLES for each, _ in islice(practice(kind, indifferent), 6)]


def is_current() -> bool:
    return stamps.is_current(strategy.WEIGHTS_FILE, evidence())


def main(games: int = GAMES) -> None:
    lines = []
    for kind in TABLES:
        weights = np.array(strategy.WEIGHTS[kind], dtype=float)
        for learner, advantage in islice(practice(kind, weights), games):
            weights += LEARNING_RATE * advantage * learner.leaning
        lines.append(f'  "{kind}": {json.dumps([round(weight) for weight in weights])}')
    strategy.WEIGHTS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    stamps.stamp(strategy.WEIGHTS_FILE, evidence())
    print(*lines, sep="\n")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
