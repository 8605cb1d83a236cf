"""A question that has a direct answer: yes or no, a name or a number."""

from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from kortspill.commands.base import Command
from kortspill.engine.cards import Rank, Suit


class NamedCard(NamedTuple):
    """As much of a card as was said: «damer», «hjerter» or «spar sju»."""

    rank: Rank | None = None
    suit: Suit | None = None


@dataclass(frozen=True)
class Query:
    """What exactly is asked. models/phrases/tagged/README.md lists the topics."""

    #: The topic of a question that has none of the others.
    OTHER: ClassVar = "other"

    topic: str
    #: «Leder jeg?», and not «hvem leder?».
    is_yes_or_no: bool = False
    #: In the order in which they were named. «Jeg» is `SPEAKER`, and «du» is `COMPUTER`.
    players: tuple[str, ...] = ()
    card: NamedCard | None = None
    #: The card that `card` is compared with, or laid on.
    on: NamedCard | None = None
    #: Points, a place, an age, or a house rule's number.
    number: int | None = None
    #: A round or trick, counted from 1. The latest that is finished is -1.
    round: int | None = None
    #: The id of one of the table's games, or else another game's name as it was said.
    game: str | None = None
    #: With the topic `rule`: its key, and the value that a yes would mean.
    rule: str | None = None
    value: int | str | None = None


class Enquiry(Command):
    """A question to the table. Its `query`, where it has one, is answered first."""

    query: Query | None = field(default=None, compare=False)
