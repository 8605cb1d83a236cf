"""The kinds of question that the table asks, and what counts as an answer to each."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from kortspill.dialogue.public_state import Prompt
from kortspill.dialogue.questions.meanings import NEVER_MIND, Mark, Meaning, Request, reading_in
from kortspill.dialogue.script import Line
from kortspill.engine.players import PlayerId
from kortspill.intents import Intent, Reading, Trait, Value
from kortspill.lang.nb.phrasebook import Phrase

YES_AND_NO = [Phrase("say_yes"), Phrase("say_no")]


@dataclass(frozen=True, kw_only=True)
class Question(ABC):
    #: As it was asked.
    lines: tuple[Line, ...] = ()
    #: Who is asked; None for the whole table.
    player: PlayerId | None = None
    #: The game's, when it was asked.
    version: int = 0

    @abstractmethod
    def meaning_of(self, answer: Reading) -> Meaning | None:
        """None for what is no answer to it."""

    @property
    def is_private(self) -> bool:
        return any(line.owner for line in self.lines)

    @property
    def takes_yes(self) -> bool:
        return False

    @property
    def takes_enter(self) -> bool:
        """As a yes."""
        return False

    @property
    def half_said(self) -> Reading | None:
        """What the speaker began to say, and the answer will complete."""
        return None

    @property
    def asked_by(self) -> Meaning | None:
        """What would have it asked again, if an answer was misheard."""
        return None

    @property
    def outlasts_a_move(self) -> bool:
        """Most are about the game as it stood, and lapse when it changes."""
        return False

    @property
    def answers(self) -> list[Phrase]:
        """Those that are not moves of the game."""
        return YES_AND_NO if self.takes_yes else []

    @property
    def prompt(self) -> Prompt:
        offers_rematch = isinstance(self, YesOrNo) and self.on_yes == Reading(Intent.NEW_GAME)
        takes_either = isinstance(self, EitherOr)
        return Prompt(
            self.lines,
            self.takes_yes,
            self.takes_enter,
            takes_either,
            offers_rematch,
            tuple(self.answers),
            self.player,
        )


@dataclass(frozen=True)
class YesOrNo(Question):
    on_yes: Meaning
    on_no: Meaning = NEVER_MIND
    #: Enter, or a child's shrug, counts as a yes.
    harmless: bool = False

    @property
    def takes_yes(self) -> bool:
        return True

    @property
    def takes_enter(self) -> bool:
        return self.harmless

    @property
    def outlasts_a_move(self) -> bool:
        about = reading_in(self.on_yes)
        return about is not None and about.intent.has(Trait.CONFIRMED)

    def meaning_of(self, answer: Reading) -> Meaning | None:
        match answer.intent, self.on_yes:
            case Intent.YES, _:
                return self.on_yes
            case Intent.NO, _:
                return self.on_no
            case said, (Reading(asked) | Request(Reading(asked))) as yes if said is asked:
                return yes.but(**answer.values) if said.has(Trait.CONFIRMED) else None
        return None


@dataclass(frozen=True)
class EitherOr(Question):
    #: For «den første» and «den andre».
    options: tuple[Reading, ...]
    #: The one that the table would take.
    favourite: Reading
    #: What the options have in common, so that naming the rest is an answer.
    partial: Reading | None = None
    #: The table began it, to help; else the speaker did, and «angre» takes that back.
    is_help: bool = False
    favourite_is_offered: bool = False

    @property
    def takes_yes(self) -> bool:
        return self.favourite_is_offered

    @property
    def takes_enter(self) -> bool:
        return self.favourite_is_offered

    @property
    def half_said(self) -> Reading | None:
        return None if self.is_help else self.partial

    @property
    def answers(self) -> list[Phrase]:
        either = [] if self.partial else [Phrase("say_first"), Phrase("say_second")]
        return [*either, *super().answers]

    def meaning_of(self, answer: Reading) -> Meaning | None:
        if answer.intent is Intent.NO or (answer.intent is Intent.UNDO and self.half_said):
            return NEVER_MIND
        if answer.intent is Intent.CHOOSE:
            place = len(self.options) if answer.topic == "last" else answer.option or 1
            return self.options[min(place, len(self.options)) - 1]
        if self.partial and answer.intent is self.partial.intent:
            return self.partial.but(**answer.values)
        return YesOrNo(self.favourite).meaning_of(answer) if self.favourite_is_offered else None


class Wanted(StrEnum):
    """The values are the slots that the answers fill."""

    NAME = "me"
    PEOPLE = "people"
    PLAYER = "player"
    ASKER = "asker"
    NUMBER = "count"
    RANK = "rank"


@dataclass(frozen=True)
class Missing(Question):
    """For the rest of what was begun."""

    partial: Reading
    #: The one thing that is lacking. Without it, more of the same intent is awaited.
    wants: Wanted | None = None
    marks: Mark = Mark.NONE
    #: People with real cards may play on instead of answering: what a «ja» or «nei» then means.
    playing_on: Mapping[Intent, Reading] = field(default_factory=dict)

    @property
    def half_said(self) -> Reading:
        return self.partial

    def meaning_of(self, answer: Reading) -> Meaning | None:
        if answer.intent in self.playing_on:
            return self.playing_on[answer.intent]
        if answer.intent in (Intent.NO, Intent.UNDO):
            return NEVER_MIND
        whole = self._completed_by(answer)
        return Request(whole, self.marks) if whole else None

    def _completed_by(self, answer: Reading) -> Reading | None:
        if self.wants:
            value = _value(self.wants, self.partial, answer)
            return None if value is None else self.partial.but(**{self.wants.value: value})
        intents = {answer.intent, self.partial.intent}
        if len(intents) > 1 and all(intent.has(Trait.SETS_UP) for intent in intents):
            return Reading.of(Intent.NEW_GAME, **(self.partial.values | answer.values))
        return self.partial.but(**answer.values) if answer.intent is self.partial.intent else None


def _value(wanted: Wanted, partial: Reading, answer: Reading) -> Value | None:
    """The one thing that a short answer holds: «to», «Åse», «konge»."""
    if (topic := answer.topic) is not None:
        is_same_player = answer.player in (None, partial.player)
        is_same = is_same_player and topic == partial.topic
        if is_same or (topic, wanted) == ("turn", Wanted.ASKER):
            return answer.get("player" if wanted is Wanted.ASKER else wanted.value)
        return None
    said = {key for key in ("player", "rank", "count") if answer.get(key) is not None}
    match wanted:
        case Wanted.NAME | Wanted.PEOPLE:
            return answer.get("people") or answer.get("me")
        case Wanted.PLAYER | Wanted.ASKER if said == {"player"}:
            return answer.player
        case Wanted.NUMBER:
            return 0 if answer.intent is Intent.GO_FISH and not said else answer.count
        case Wanted.RANK if said == {"rank"}:
            return answer.get("rank")
        case Wanted.RANK if said == {"count"} and answer.count in range(2, 11):
            return str(answer.count)
    return None
