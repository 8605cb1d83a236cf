"""Print the weights of `hard` in Vri åtter, as fitted to loosely played games against `easy`.

    python -m kortspill.models.learn.vri_atter [GAMES]

Each play is drawn by lot, so what its merits have to do with winning is cause and not chance.
"""

import sys
from collections.abc import Sequence
from random import Random

import numpy as np

from kortspill.engine.arena import Match, at_level
from kortspill.engine.bot import Level
from kortspill.engine.events import Event
from kortspill.engine.moves import Move
from kortspill.games.vri_atter.bots import strategy
from kortspill.games.vri_atter.bots.memory import Memory
from kortspill.games.vri_atter.rules import Eights, EightsRules

GAMES = 20_000
#: In chance of winning: a play that is so much worse is made 1/e as often.
LOOSENESS = 0.05


def fit(games: int) -> strategy.Merits:
    #: How each play that was made differed from what was to be expected.
    surprises: list[list[float]] = []

    def loosely(view: strategy.View, events: Sequence[Event], rng: Random) -> Move:
        plays, memory = strategy.plays(view), Memory(view, events)
        merits = np.array([strategy.merits(play, view, memory) for play in plays], float)
        odds = np.exp(merits @ strategy.WEIGHTS / LOOSENESS)
        (chosen,) = rng.choices(range(len(plays)), odds.tolist())
        surprises.append(merits[chosen] - odds @ merits / odds.sum())
        return plays[chosen]

    match = Match(Eights(), EightsRules(), [loosely, at_level(strategy, Level.EASY)], seed=1000)
    wins: list[float] = []
    for won, _ in match.results(games):
        wins += [won] * (len(surprises) - len(wins))
    weights, *_ = np.linalg.lstsq(np.array(surprises), np.array(wins) - np.mean(wins))
    return strategy.Merits(*weights.round(2).tolist())


if __name__ == "__main__":
    print(fit(int(sys.argv[1]) if sys.argv[1:] else GAMES))
