"""Notes: the facts that players tell a referee. The players are right, so none is refused."""

from dataclasses import dataclass
from typing import ClassVar

from kortspill.engine.events import Seat


@dataclass(frozen=True)
class Note:
    """One fact about a game. Its fields are seats, a tuple of seats, a `rank`, `count` or flag."""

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
    """A replacement for an earlier note that was wrong."""

    #: Counted back from the latest note that stands, which is 0.
    back: int
    note: Note


#: What one utterance can amount to.
Written = Note | tuple[Note, ...] | Amendment
