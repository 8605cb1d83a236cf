"""Fit and print the weights of `hard` in Vri åtter, from a softmax policy's games with `easy`.

    python -m kortspill.models.learn.vri_atter [GAMES]

Each play is drawn by lot, so a feature's link with winning is causal.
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


def fit(games: int) -> strategy.Features:
    #: How each play that was made differed from what was to be expected.
    deviations: list[list[float]] = []

    def softmax_policy(view: strategy.EightsView, events: Sequence[Event], rng: Random) -> Move:
        plays, memory = strategy.plays(view), Memory(view, events)
        features = np.array([strategy.features(play, view, memory) for play in plays], float)
        odds = np.exp(features @ strategy.WEIGHTS / TEMPERATURE)
        (chosen,) = rng.choices(range(len(plays)), odds.tolist())
        deviations.append(features[chosen] - odds @ features / odds.sum())
        return plays[chosen]

    arena = Arena(
        Eights(), EightsRules(), [softmax_policy, at_level(strategy, Level.EASY)], seed=1000
    )
    wins: list[float] = []
    for won, _ in arena.results(games):
        wins += [won] * (len(deviations) - len(wins))
    weights, *_ = np.linalg.lstsq(np.array(deviations), np.array(wins) - np.mean(wins))
    return strategy.Features(*weights.round(2).tolist())


if __name__ == "__main__":
    print(fit(int(sys.argv[1]) if sys.argv[1:] else GAMES))
