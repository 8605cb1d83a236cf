"""What happens in every game. An event is a public fact, and each game adds kinds of its own."""

from dataclasses import dataclass
from typing import ClassVar

#: A place at the table, counted clockwise from 0.
Seat = int


@dataclass(frozen=True)
class Event:
    """Fields named `player`, `target`, `dealer` or `winners` hold seats."""

    #: Its `type` in JSON, which leaves out an event without one.
    name: ClassVar[str | None] = None
    #: Somebody saw cards of the stock, besides any that the mover drew.
    shows_stock: ClassVar[bool] = False


@dataclass(frozen=True)
class Dealt(Event):
    name = "deal"
    dealer: Seat


@dataclass(frozen=True)
class RoundEnded(Event):
    pass


@dataclass(frozen=True)
class GameOver(Event):
    name = "over"
    winners: tuple[Seat, ...]


@dataclass(frozen=True)
class Undone(Event):
    """Earlier events were taken back."""

    name = "undo"


@dataclass(frozen=True)
class Redone(Event):
    """Events that were taken back follow again."""

    name = "redo"
