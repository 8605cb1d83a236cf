"""The notes that the referee of Hopp i havet takes."""

from dataclasses import dataclass
from enum import StrEnum, auto

from kortspill.engine.cards import Rank
from kortspill.engine.events import Seat
from kortspill.engine.notes import COMMON_NOTES, Note, RoundIsOver


@dataclass(frozen=True)
class Questioned(Note):
    name = "ask"
    player: Seat
    target: Seat
    rank: Rank


@dataclass(frozen=True)
class Answered(Note):
    name = "answer"
    count: int


@dataclass(frozen=True)
class Caught(Note):
    """A draw from the sea."""

    name = "draw"
    lucky: bool


@dataclass(frozen=True)
class Book(Note):
    name = "book"
    player: Seat
    rank: Rank


@dataclass(frozen=True)
class SeaHolds(Note):
    name = "sea"
    count: int


NOTES = (*COMMON_NOTES, Questioned, Answered, Caught, Book, SeaHolds, RoundIsOver)


class DoubtReason(StrEnum):
    """A reason that a note cannot be true."""

    HAD_SOME = auto()
    HAD_MORE = auto()
    HAD_NONE = auto()
    HAS_THE_BOOK = auto()
    TOO_MANY = auto()
    TOO_FEW_CARDS = auto()
    HAS_NO_CARDS = auto()
    ALREADY_MISSED = auto()
