"""The events that all games share. An event is a public fact, and each game adds its own kinds."""

from dataclasses import dataclass
from typing import ClassVar

#: A place at the table, counted clockwise from 0.
Seat = int


@dataclass(frozen=True)
class Event:
    """A public fact. Fields named `player`, `target`, `dealer` or `winners` hold seats."""

    #: Its `type` in JSON, which leaves out an event without one.
    name: ClassVar[str | None] = None
    #: Somebody saw cards of the stock, besides any that the mover drew.
    shows_stock: ClassVar[bool] = False

    @property
    def score(self) -> tuple[Seat, int] | None:
        """Who scored by it, and how much."""
        return None


@dataclass(frozen=True)
class Scored(Event):
    name: ClassVar[str | None] = "points"
    player: Seat
    points: int

    @property
    def score(self) -> tuple[Seat, int]:
        return self.player, self.points


@dataclass(frozen=True)
class Counted(Scored):
    """A score that only the score sheet needs to hear of."""

    name = None


@dataclass(frozen=True)
class Dealt(Event):
    name = "deal"
    dealer: Seat


@dataclass(frozen=True)
class RoundEnded(Event):
    pass


@dataclass(frozen=True)
class LastRoundSet(Event):
    name = "last_round"
    round: int


@dataclass(frozen=True)
class GameOver(Event):
    name = "over"
    winners: tuple[Seat, ...]


@dataclass(frozen=True)
class Undone(Event):
    """An undo: earlier events were taken back."""

    name = "undo"


@dataclass(frozen=True)
class Redone(Event):
    """A redo: the events that were taken back follow again."""

    name = "redo"
