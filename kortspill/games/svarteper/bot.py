"""The computer player. No back is better than another, so it picks at random at every level."""

from collections.abc import Sequence
from random import Random

from kortspill.engine.bot import Advice, Level
from kortspill.engine.contract import SeatView
from kortspill.engine.events import Event
from kortspill.engine.moves import Move
from kortspill.games.svarteper.rules import MaidBoard, OldMaid

View = SeatView[MaidBoard]
REASON = "all_backs_alike"


def choose(view: View, events: Sequence[Event], level: Level, rng: Random) -> Move:
    return rng.choice(OldMaid().legal_moves(view))


def advise(view: View, events: Sequence[Event], rng: Random) -> Advice:
    return Advice(choose(view, events, Level.HARD, rng), REASON)


def regret(view: View, events: Sequence[Event], move: Move, rng: Random) -> tuple[float, Advice]:
    return 0, advise(view, events, rng)
