"""Reports to the referee that are tapped together: a command, and the blanks to fill in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from kortspill.commands.base import CommonSlot, Verb
from kortspill.engine.cards import DECK_SIZE, Rank
from kortspill.lang.nb.phrasebook import Phrase

#: Names, ranks or numbers.
Options = Sequence[str] | Sequence[Rank] | range


@dataclass(frozen=True)
class Blank:
    """A slot that a screen asks for, and what it may hold."""

    slot: CommonSlot
    question: str
    options: Options

    @classmethod
    def for_player(cls, question: Phrase, names: Sequence[str]) -> "Blank":
        return cls(CommonSlot.PLAYER, question.label, tuple(names))

    @classmethod
    def for_rank(cls, question: Phrase) -> "Blank":
        return cls(CommonSlot.RANK, question.label, tuple(Rank))

    @classmethod
    def for_count(cls, question: Phrase) -> "Blank":
        return cls(CommonSlot.COUNT, question.label, range(DECK_SIZE + 1))


@dataclass(frozen=True)
class Form:
    """A button that asks for each blank in turn. With none, it asks whether it is meant."""

    verb: Verb
    phrase: Phrase
    blanks: tuple[Blank, ...] = ()

    def filled(self, values: Sequence[Any]) -> Verb:
        """Return the report, with one of its options in each blank."""
        slots = (blank.slot.value for blank in self.blanks)
        return replace(self.verb, **dict(zip(slots, values, strict=True)))
