"""The base classes of all commands, and the traits that say how each is treated."""

from dataclasses import dataclass, field, fields, replace
from enum import Flag, StrEnum, auto
from typing import Any, ClassVar, Self, dataclass_transform

from kortspill.engine.cards import Card, Rank

#: A slot's value, as the language's data files and JSON spell it.
Value = str | int | tuple[str, ...]


class Trait(Flag):
    NONE = 0
    #: It plays the game, so it must come in turn and answer the game as it stands.
    MOVE = auto()
    #: A move that is whole once it names a card. Tapping a card means this move.
    NAMES_A_CARD = auto()
    #: A move that is said so often that the ear expects it at any time.
    EVERY_TURN = auto()
    #: It means something only by what the table has just asked or said.
    ANSWER = auto()
    #: No move, but it alters the game, so it too must answer the game as it stands.
    ALTERS_THE_GAME = auto()
    #: It is done even when the ear is unsure.
    HARMLESS = auto()
    #: It is no answer to an open question, which stands.
    LEAVES_A_QUESTION_OPEN = auto()
    #: A question or remark beside the play. The open question is asked again after it.
    DIGRESSION = HARMLESS | LEAVES_A_QUESTION_OPEN
    #: Never worth an interruption: when the ear is unsure, it gets silence. Such talk is worded
    #: freely, so the classifier may also overrule a cue in its favour.
    ONLY_IF_SURE = auto()
    #: Said only at a card table, so a speaker that also runs the home knows whose it is.
    CARD_TALK = auto()
    #: Bad when wrong, so the words must say it outright.
    COSTLY = auto()
    #: Not costly, but «ikke» before it still means the opposite.
    AN_ORDER = auto()
    #: In mid-game the table asks first, and saying it again is a yes.
    CONFIRMED = auto()
    #: Between games the table says that there is none, and its handler is not called.
    NEEDS_A_GAME = auto()
    #: A pause ignores whatever has neither of these.
    RESUMES = auto()
    HEEDED_IN_A_PAUSE = auto()
    #: It only prepares the next game, on a screen that shows it. So it may get no words in answer,
    #: and a pause goes on.
    PREPARES = auto()


class GameTopic(StrEnum):
    """The base class for the topics that one game adds to questions and reports."""


class CommonSlot(StrEnum):
    """A kind of thing that any move can name. The values are fields of `Verb`."""

    PLAYER = "player"
    RANK = "rank"
    COUNT = "count"


class Pick(StrEnum):
    """A card that is named by its place in the hand."""

    LOWEST = "lowest"
    HIGHEST = "highest"


def slot() -> Any:
    """Declare a field that tells one command from another, and that `kortspill parse` prints."""
    return field(default=None, metadata={"slot": True})


@dataclass_transform(kw_only_default=True, frozen_default=True)
@dataclass(frozen=True, kw_only=True)
class Command:
    """What one utterance asks for. A subclass names its `intent`, and is a frozen dataclass."""

    intent: ClassVar[str]
    traits: ClassVar[Trait] = Trait.NONE

    #: The words only resemble it, so the table asks for confirmation.
    doubtful: bool = field(default=False, compare=False, repr=False)
    #: The speaker has confirmed it, and is not asked again.
    confirmed: bool = field(default=False, repr=False)
    #: Those whose consent it needs have given it.
    agreed: bool = field(default=False, repr=False)

    def __init_subclass__(cls, intent: str | None = None, traits: Trait = Trait.NONE) -> None:
        cls.traits |= traits
        if intent:
            cls.intent = intent
        if topic := vars(cls).get("Topic"):
            topic.__qualname__ = f"{cls.__qualname__}.Topic"  # Or it could not be pickled.
        if cls.__annotations__:
            dataclass(frozen=True, kw_only=True)(cls)

    @classmethod
    def has(cls, *any_of: Trait) -> bool:
        return any(trait in cls.traits for trait in any_of)

    @classmethod
    def slot_names(cls) -> list[str]:
        return [each.name for each in fields(cls) if each.metadata.get("slot")]

    @property
    def said(self) -> dict[str, Any]:
        """The fields that differ from their defaults."""
        values = ((each, getattr(self, each.name)) for each in fields(self) if each.compare)
        return {each.name: value for each, value in values if value != each.default}

    @property
    def slots(self) -> dict[str, Value]:
        """The slots that were said, as JSON spells them."""
        values = ((name, getattr(self, name)) for name in self.slot_names())
        return {
            name: value.code if isinstance(value, Rank) else value
            for name, value in values
            if value is not None
        }

    @property
    def names_a_card(self) -> bool:
        """Whether it says which card to ask for or play: the commands that cost most when wrong."""
        return self.has(Trait.NAMES_A_CARD) and bool(self.slots.keys() - {CommonSlot.PLAYER})

    def updated_by(self, other: "Command") -> Self:
        """Return this command with whatever `other`, of the same class, says besides."""
        return replace(self, **other.said)


class Verb(Command, traits=Trait.MOVE):
    """A move as it was said, legal or not. A game lists its own in its `Definition`.

    Each has the mentions below, and declares those that it needs as a `slot`, with any of its own.
    """

    player: str | None = None
    #: To the referee: who did it to `player`.
    agent: str | None = None
    rank: Rank | None = None
    count: int | None = None
    #: To the referee: this puts its last note right.
    corrects: bool = False

    @property
    def amount(self) -> int | None:
        """What it says as an answer to «hvor mange?»."""
        return self.count

    def with_card(self, card: Card) -> Self:
        """Return the move as made by tapping that card."""
        return replace(self, rank=card.rank)

    def corrected_by(self, correction: Self) -> Self:
        """Return the move after «… nei, konger». What the correction leaves unsaid is kept."""
        return self.updated_by(correction)

    def likely_next(self, players: int) -> CommonSlot | None:
        """Return what the speaker may be about to add after a pause, for the ear to wait for."""
        return None

    def confirmation(self, players: int) -> tuple[str, dict[str, object]] | None:
        """Return the wording and facts with which to check it. None quotes what was heard."""
        return None

    def acknowledgement(self, before: Self) -> tuple[str, dict[str, object]] | None:
        """Return the wording and facts with which to take it as a correction of `before`."""
        return None
