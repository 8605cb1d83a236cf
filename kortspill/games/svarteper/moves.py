"""The move, refusal and events of Svarteper."""

from dataclasses import dataclass
from enum import Enum, auto

from kortspill.engine.cards import Rank
from kortspill.engine.events import Event, Seat
from kortspill.engine.moves import Move


@dataclass(frozen=True)
class Pull(Move):
    """A draw from the neighbour's shuffled hand."""

    # Drawing is the game, also when there is only one card to take.
    can_be_forced = False
    is_blind = True

    #: Counted from 1.
    position: int

    def __str__(self) -> str:
        return f"draw {self.position}"


class Refusal(Enum):
    NOT_NOW = auto()
    NO_SUCH_CARD = auto()


@dataclass(frozen=True)
class Pulled(Event):
    """A card went from `target` to `player`. Which one is no part of the event."""

    name = "draw"
    player: Seat
    target: Seat


@dataclass(frozen=True)
class PairLaid(Event):
    name = "pair"
    player: Seat
    rank: Rank

    @property
    def score(self) -> tuple[Seat, int]:
        return self.player, 1


@dataclass(frozen=True)
class WentSafe(Event):
    """A player has no cards left, and cannot lose."""

    name = "safe"
    player: Seat


@dataclass(frozen=True)
class Lost(Event):
    """A player is left with Svarteper."""

    name = "lost"
    player: Seat
