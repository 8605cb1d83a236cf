"""The notes that the referee of Agurk takes."""

from dataclasses import dataclass
from enum import StrEnum, auto

from kortspill.engine.cards import Rank
from kortspill.engine.events import Seat
from kortspill.engine.notes import COMMON_NOTES, Note


@dataclass(frozen=True)
class CalledCard(Note):
    """A card that was named as it was played."""

    name = "play"
    player: Seat
    rank: Rank


@dataclass(frozen=True)
class TookTrick(Note):
    name = "trick"
    player: Seat


@dataclass(frozen=True)
class LastTrick(Note):
    """The last trick, and those who score it: more than one only with `tie=all`."""

    name = "last"
    players: tuple[Seat, ...]
    rank: Rank


NOTES = (*COMMON_NOTES, CalledCard, TookTrick, LastTrick)


class DoubtReason(StrEnum):
    """A reason that a note cannot be true."""

    TOO_MANY = auto()
    WENT_UNDER = auto()
    COULD_HAVE_BEATEN = auto()
    IS_OUT = auto()
