"""The shape of each game's bookkeeping."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Protocol

from kortspill.engine.cards import Rank
from kortspill.engine.contract import Board
from kortspill.engine.events import Event, Seat
from kortspill.engine.notes import Note


class Why(StrEnum):
    """A language has the sentence `doubt_<why>` for each."""

    HAD_SOME = auto()
    HAD_MORE = auto()
    HAD_NONE = auto()
    HAS_THE_BOOK = auto()
    TOO_MANY = auto()
    TOO_FEW_CARDS = auto()
    WENT_UNDER = auto()
    IS_OUT = auto()


@dataclass(frozen=True)
class Doubt:
    """A note cannot be true, if all that was said before it was."""

    why: Why
    player: Seat | None = None
    rank: Rank | None = None


class Tracker(Protocol):
    """What the referee makes of the notes so far. Frozen."""

    @property
    def board(self) -> Board: ...

    def doubt(self, note: Note) -> Doubt | None: ...

    def after(self, note: Note) -> tuple["Tracker", list[Event]]:
        """A note that makes no sense just now changes nothing."""
