"""Fit and print the weights of `hard` in Vri åtter, from a softmax policy's games with `easy`.

    python -m kortspill.models.learn.vri_atter [GAMES]

Each play is drawn by lot, so a feature's link with winning is causal. The features of the house
rules are fitted apart, in games that have them all, and with the other weights held.
"""

import sys
from collections.abc import Sequence
from random import Random

import numpy as np

from kortspill.engine.arena import Arena, at_level
from kortspill.engine.bot import Level
from kortspill.engine.events import Event
from kortspill.engine.moves import Move
from kortspill.games.vri_atter.bots import strategy
from kortspill.games.vri_atter.bots.memory import Memory
from kortspill.games.vri_atter.rules import Eights, EightsRules

GAMES = 20_000
#: In chance of winning: a play that is so much worse is made 1/e as often.
TEMPERATURE = 0.05
HOUSE_RULES = EightsRules(twos="draw", queen="draw", last_eight="not")
#: How many of the features the usual rules have.
USUAL = strategy.Features._fields.index("strands_an_eight")


def fit(games: int) -> strategy.Features:
    deviations, wins = _sample(EightsRules(), games, players=2)
    usual, *_ = np.linalg.lstsq(deviations[:, :USUAL], wins)
    return strategy.Features(*usual.round(2).tolist(), *fit_house_rules(games, usual.tolist()))


def fit_house_rules(games: int, usual: Sequence[float]) -> list[float]:
    samples = [_sample(HOUSE_RULES, games // 8, players) for players in (2, 3)]
    deviations, wins = map(np.concatenate, zip(*samples, strict=True))
    weights, *_ = np.linalg.lstsq(deviations[:, USUAL:], wins - deviations[:, :USUAL] @ usual)
    return list(weights.round(2).tolist())


def _sample(rules: EightsRules, games: int, players: int) -> tuple[np.ndarray, np.ndarray]:
    """Return how each play, and the result of its game, differed from what was to be expected."""
    deviations: list[list[float]] = []

    def softmax_policy(view: strategy.EightsView, events: Sequence[Event], rng: Random) -> Move:
        plays, memory = strategy.plays(view), Memory(view, events)
        features = np.array([strategy.features(play, view, memory) for play in plays], float)
        odds = np.exp(features @ strategy.WEIGHTS / TEMPERATURE)
        (chosen,) = rng.choices(range(len(plays)), odds.tolist())
        deviations.append(features[chosen] - odds @ features / odds.sum())
        return plays[chosen]

    opponents = [at_level(strategy, Level.EASY)] * (players - 1)
    arena = Arena(Eights(), rules, [softmax_policy, *opponents], seed=1000)
    wins: list[float] = []
    for won, *_ in arena.results(games):
        wins += [won] * (len(deviations) - len(wins))
    return np.array(deviations), np.array(wins) - np.mean(wins)


if __name__ == "__main__":
    print(fit(int(sys.argv[1]) if sys.argv[1:] else GAMES))
