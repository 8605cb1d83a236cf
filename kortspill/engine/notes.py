"""What the referee can be told. The table is always right, so no note is ever refused."""

from dataclasses import dataclass

from kortspill.engine.cards import Rank
from kortspill.engine.events import Seat


@dataclass(frozen=True)
class Questioned:
    player: Seat
    target: Seat
    rank: Rank


@dataclass(frozen=True)
class Answered:
    count: int


@dataclass(frozen=True)
class Caught:
    """A draw from the sea."""

    lucky: bool


@dataclass(frozen=True)
class Book:
    player: Seat
    rank: Rank


@dataclass(frozen=True)
class Called:
    """A card played in Agurk."""

    player: Seat
    rank: Rank


@dataclass(frozen=True)
class TookTrick:
    player: Seat


@dataclass(frozen=True)
class LastTrick:
    player: Seat
    rank: Rank


@dataclass(frozen=True)
class TurnIs:
    player: Seat


@dataclass(frozen=True)
class Holds:
    player: Seat
    count: int


@dataclass(frozen=True)
class SeaHolds:
    count: int


@dataclass(frozen=True)
class ScoreIs:
    player: Seat
    count: int


@dataclass(frozen=True)
class RoundIsOver:
    pass


@dataclass(frozen=True)
class GameIsOver:
    pass


Note = (
    Questioned
    | Answered
    | Caught
    | Book
    | Called
    | TookTrick
    | LastTrick
    | TurnIs
    | Holds
    | SeaHolds
    | ScoreIs
    | RoundIsOver
    | GameIsOver
)


@dataclass(frozen=True)
class Amendment:
    """An earlier note was wrong, and should have been this one."""

    #: Counted back from the latest note that stands, which is 0.
    back: int
    note: Note


#: What one utterance can amount to.
Written = Note | tuple[Note, ...] | Amendment
