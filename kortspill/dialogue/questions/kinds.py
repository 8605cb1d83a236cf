"""The kinds of question that the table asks. Each holds what to do with its answer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from kortspill.commands.base import Command, CommonSlot, Trait, Verb
from kortspill.commands.common import Choose, NewGame, No, Resume, SetUp, Tell, Undo, Yes
from kortspill.dialogue.public_state import Offer, Prompt
from kortspill.dialogue.script import Line
from kortspill.engine.cards import Rank
from kortspill.engine.players import PlayerId
from kortspill.lang.nb.phrasebook import Phrase

#: What an answer leads to: a command to handle, or a function to call with the answering `Turn`.
Reaction = Command | Callable[[Any], None]

YES_AND_NO = [Offer(Yes(), Phrase("say_yes")), Offer(No(), Phrase("say_no"))]


class Decline(Command, intent="decline"):
    """A command to say the wording `reply` and go on. Only an answer to a question leads to it."""

    reply: str = "understood"


NEVER_MIND = Decline()


@dataclass(frozen=True, kw_only=True)
class Question(ABC):
    #: The lines with which it was asked.
    lines: tuple[Line, ...] = ()
    #: Who is asked; None for the whole table.
    player: PlayerId | None = None
    #: The game's version when it was asked.
    version: int = 0

    @abstractmethod
    def reaction_to(self, answer: Command) -> Reaction | None:
        """Return what the answer leads to, or None if it is no answer to this."""

    def is_put_to(self, sender: PlayerId | None, awaited: PlayerId | None) -> bool:
        """Return whether that sender can answer. A shared microphone speaks for the awaited."""
        return self.player in (None, sender or awaited)

    @property
    def is_private(self) -> bool:
        return any(line.owner for line in self.lines)

    @property
    def takes_yes(self) -> bool:
        return False

    @property
    def takes_enter(self) -> bool:
        """Whether Enter answers the question, as a yes."""
        return False

    @property
    def half_said(self) -> Verb | None:
        """The move that the speaker began, and that the answer will complete."""
        return None

    @property
    def asked_by(self) -> Command | None:
        """The command that asks the question again, if an answer was misheard."""
        return None

    @property
    def outlasts_a_move(self) -> bool:
        """Whether the question stays open when the game changes. Most are about how it stood."""
        return False

    @property
    def holds_a_game(self) -> bool:
        """Whether its answer would start a game that was settled on before it was asked."""
        return False

    @property
    def goes_before_moves(self) -> bool:
        """Whether no move is offered while it is open. One that is made all the same stands."""
        return False

    @property
    def answers(self) -> list[Offer]:
        """The answers that are not moves of the game."""
        return YES_AND_NO if self.takes_yes else []

    @property
    def prompt(self) -> Prompt:
        on_yes = self.on_yes if isinstance(self, YesOrNo) else None
        return Prompt(
            self.lines,
            self.takes_yes,
            self.takes_enter,
            takes_either=isinstance(self, EitherOr),
            offers_rematch=on_yes == NewGame(),
            offers_game=on_yes.game if isinstance(on_yes, SetUp | Resume) else None,
            answers=tuple(self.answers),
            player=self.player,
        )


@dataclass(frozen=True)
class YesOrNo(Question):
    on_yes: Reaction
    on_no: Reaction = NEVER_MIND
    #: Enter, or a child's «vet ikke», counts as a yes.
    harmless: bool = False

    @property
    def takes_yes(self) -> bool:
        return True

    @property
    def takes_enter(self) -> bool:
        return self.harmless

    @property
    def outlasts_a_move(self) -> bool:
        return isinstance(self.on_yes, Command) and self.on_yes.has(Trait.CONFIRMED)

    @property
    def holds_a_game(self) -> bool:
        return isinstance(self.on_yes, SetUp | Resume) and self.on_yes != NewGame()

    def reaction_to(self, answer: Command) -> Reaction | None:
        match answer, self.on_yes:
            case Yes(), _:
                return self.on_yes
            case No(), _:
                return self.on_no
            case _, Command() as asked if type(answer) is type(asked) and self.outlasts_a_move:
                return asked.updated_by(answer)
        return None


@dataclass(frozen=True)
class EitherOr(Question):
    #: What «den første» and «den andre» choose.
    options: tuple[Command, ...]
    #: The one that the table would take.
    favourite: Command
    #: What the options have in common, so that naming the rest is an answer.
    partial: Verb | None = None
    #: The table began it, to help; else the speaker did, and «angre» takes that back.
    is_help: bool = False
    favourite_is_offered: bool = False
    #: What each option is called on a button. Moves have buttons already, and need none.
    names: tuple[Phrase, ...] = ()

    @property
    def takes_yes(self) -> bool:
        return self.favourite_is_offered

    @property
    def takes_enter(self) -> bool:
        return self.favourite_is_offered

    @property
    def half_said(self) -> Verb | None:
        return None if self.is_help else self.partial

    @property
    def answers(self) -> list[Offer]:
        named = (Offer(Choose(option=at), name) for at, name in enumerate(self.names, 1))
        return [*named, *super().answers]

    def reaction_to(self, answer: Command) -> Reaction | None:
        if isinstance(answer, No) or (isinstance(answer, Undo) and self.half_said):
            return NEVER_MIND
        if isinstance(answer, Choose):
            place = len(self.options) if answer.topic is Choose.Topic.LAST else answer.option or 1
            return self.options[min(place, len(self.options)) - 1]
        if self.partial and type(answer) is type(self.partial):
            return self.partial.updated_by(answer)
        return YesOrNo(self.favourite).reaction_to(answer) if self.favourite_is_offered else None


@dataclass(frozen=True)
class Missing(Question):
    """A question for the missing slots of a move or a report."""

    partial: Verb
    #: The one thing that is lacking. Without it, more of the same verb is awaited.
    wants: CommonSlot | None = None
    #: Called with the `Turn` and the whole verb, in place of handling that as usual.
    then: Callable[[Any, Any], None] | None = None
    #: People with real cards may play on instead of answering: what a «ja» or «nei» then does.
    playing_on: Mapping[type[Command], Reaction] = field(default_factory=dict)

    @property
    def half_said(self) -> Verb:
        return self.partial

    def reaction_to(self, answer: Command) -> Reaction | None:
        if type(answer) in self.playing_on:
            return self.playing_on[type(answer)]
        if isinstance(answer, No | Undo):
            return NEVER_MIND
        whole, then = self._completed_by(answer) if isinstance(answer, Verb) else None, self.then
        return (lambda turn: then(turn, whole)) if whole and then else whole

    def _completed_by(self, answer: Verb) -> Verb | None:
        if self.wants is None:
            return self.partial.updated_by(answer) if type(answer) is type(self.partial) else None
        value: Any = self._wanted_in(answer)
        return None if value is None else replace(self.partial, **{self.wants.value: value})

    def _wanted_in(self, answer: Verb) -> object:
        """Return the value of the wanted slot in a short answer: «to», «Åse», «konge»."""
        if isinstance(answer, Tell) and answer.topic:
            is_same = isinstance(self.partial, Tell) and answer.topic == self.partial.topic
            only_names = self.wants is CommonSlot.PLAYER and not (answer.rank or answer.count)
            fits = is_same and (only_names or answer.player in (None, self.partial.player))
            return getattr(answer, str(self.wants)) if fits else None
        said = {each for each in CommonSlot if getattr(answer, each) is not None}
        if self.wants is CommonSlot.COUNT:
            return answer.amount
        if said == {self.wants}:
            return getattr(answer, str(self.wants))
        is_a_rank = said == {CommonSlot.COUNT} and answer.count in range(Rank.TWO, Rank.JACK)
        return Rank(answer.count or 0) if self.wants is CommonSlot.RANK and is_a_rank else None
