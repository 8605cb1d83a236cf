"""What an utterance amounts to, once the question before it is taken into account."""

from dataclasses import dataclass, replace
from enum import Flag, auto

from kortspill.dialogue.attempts import Attempt
from kortspill.engine.players import PlayerId
from kortspill.intents import Reading, Value


class Mark(Flag):
    """What earlier questions have settled about a request."""

    NONE = 0
    #: Nobody is asked again whether they mean it.
    CONFIRMED = auto()
    #: A child has taken or turned down the easy rules, for this game only.
    OFFERED_EASY = auto()
    #: The referee called the end too early.
    STILL_PLAYING = auto()
    #: The referee missed this question, and had it said again.
    REPEATED = auto()
    #: This round's books, counted at the referee's asking.
    RECOUNT = auto()
    #: It takes the place of a move that stands if this one is refused.
    MENDED = auto()
    #: Those whose consent it needs have given it.
    AGREED = auto()


@dataclass(frozen=True)
class Request:
    reading: Reading
    marks: Mark = Mark.NONE

    def but(self, **values: Value | None) -> "Request":
        return replace(self, reading=self.reading.but(**values))


@dataclass(frozen=True)
class Declined:
    """It gets the wording `reply`, and the game goes on."""

    reply: str


@dataclass(frozen=True)
class Mend:
    """Take back `first` and all that followed it, and make this move instead."""

    reading: Reading
    first: Attempt


@dataclass(frozen=True)
class Agreed:
    """A proposal has the consent that it needs, and is carried out in the proposer's name."""

    request: Request
    proposer: PlayerId | None


Meaning = Reading | Request | Declined | Mend | Agreed

NEVER_MIND = Declined("understood")


def reading_in(meaning: Meaning) -> Reading | None:
    if isinstance(meaning, Request | Mend):
        return meaning.reading
    return meaning if isinstance(meaning, Reading) else None


def confirmed(meaning: Meaning) -> Meaning:
    match meaning:
        case Reading():
            return Request(meaning, Mark.CONFIRMED)
        case Request(reading, marks):
            return Request(reading, marks | Mark.CONFIRMED)
    return meaning
