"""The moves, refusals and events of Agurk."""

from dataclasses import dataclass
from enum import Enum, auto

from kortspill.engine.cards import Card, Rank, Suit
from kortspill.engine.events import Event, Scored, Seat
from kortspill.engine.moves import Move


@dataclass(frozen=True)
class Play(Move):
    rank: Rank
    #: Which of several equal cards to part with. It never affects the game.
    suit: Suit | None = None

    def __str__(self) -> str:
        return f"play {self.suit or ''}{self.rank.code}"


class Refusal(Enum):
    NOT_NOW = auto()
    RANK_NOT_HELD = auto()
    TOO_LOW = auto()
    ACE_DEMANDS_LOWEST = auto()
    MUST_BEAT = auto()


@dataclass(frozen=True)
class Played(Event):
    name = "play"
    player: Seat
    card: Card


@dataclass(frozen=True)
class TrickTaken(Event):
    name = "trick"
    player: Seat


@dataclass(frozen=True)
class Penalised(Scored):
    pass


@dataclass(frozen=True)
class LostLife(Event):
    """A lost life (an agurk), with `lives` still to go. The player goes on from `points`."""

    name = "life"
    player: Seat
    lives: int
    points: int


@dataclass(frozen=True)
class WentOut(Event):
    name = "out"
    player: Seat
