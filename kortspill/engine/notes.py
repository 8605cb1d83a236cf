"""What any referee can be told. The table is always right, so no note is ever refused."""

from dataclasses import dataclass
from typing import ClassVar

from kortspill.engine.events import Seat


@dataclass(frozen=True)
class Note:
    """Its fields are seats, a tuple of seats, a `rank`, a `count` or a flag."""

    #: The word that opens its line in a save.
    name: ClassVar[str]


@dataclass(frozen=True)
class TurnIs(Note):
    name = "turn"
    player: Seat


@dataclass(frozen=True)
class Holds(Note):
    name = "cards"
    player: Seat
    count: int


@dataclass(frozen=True)
class ScoreIs(Note):
    name = "score"
    player: Seat
    count: int


@dataclass(frozen=True)
class GameIsOver(Note):
    name = "game-over"


COMMON_NOTES = (TurnIs, Holds, ScoreIs, GameIsOver)


@dataclass(frozen=True)
class Amendment:
    """An earlier note was wrong, and should have been this one."""

    #: Counted back from the latest note that stands, which is 0.
    back: int
    note: Note


#: What one utterance can amount to.
Written = Note | tuple[Note, ...] | Amendment
