"""Questions for what a set-up lacks: who plays, who is the child, and who begins."""

from dataclasses import dataclass, replace

from kortspill.commands.base import Command, Trait
from kortspill.commands.common import Age, ChildMode, NewGame, No, SetUp, Tell, Undo
from kortspill.dialogue.public_state import Offer
from kortspill.dialogue.questions.kinds import NEVER_MIND, Question, Reaction
from kortspill.lang.nb.phrasebook import Phrase


@dataclass(frozen=True)
class SetUpQuestion(Question):
    """A question whose answer completes `command`."""

    command: SetUp

    @property
    def holds_a_game(self) -> bool:
        return True


@dataclass(frozen=True)
class NewNames(SetUpQuestion):
    """A question for who plays, or with `is_own` for what the speaker is called."""

    is_own: bool = False

    def reaction_to(self, answer: Command) -> Reaction | None:
        if isinstance(answer, No | Undo):
            return NEVER_MIND
        if not (isinstance(answer, SetUp) and (names := answer.people or answer.me)):
            return None
        return (
            replace(self.command, me=names) if self.is_own else replace(self.command, people=names)
        )


@dataclass(frozen=True)
class BetterLineUp(SetUpQuestion):
    """A question that takes a fix, such as «Anne og Bo deler en hånd», for a refused line-up."""

    def reaction_to(self, answer: Command) -> Reaction | None:
        if isinstance(answer, No | Undo):
            return NEVER_MIND
        if not isinstance(answer, SetUp):
            return None
        base = NewGame() if isinstance(answer, NewGame) else type(self.command)()
        return base.updated_by(self.command).updated_by(answer)


@dataclass(frozen=True)
class WhichPerson(SetUpQuestion):
    """A question for one of `people`. Enter, or any other non-answer, gets the game going."""

    people: tuple[str, ...]

    @property
    def takes_enter(self) -> bool:
        return True

    @property
    def answers(self) -> list[Offer]:
        return [
            Offer(Tell(player=name), Phrase("say_name", {"name": name})) for name in self.people
        ]


@dataclass(frozen=True)
class WhoIsTheChild(WhichPerson):
    def reaction_to(self, answer: Command) -> Reaction | None:
        """Return the set-up with its children. A non-answer means all, since a child gave it."""
        named: tuple[str | None, ...] = answer.people if isinstance(answer, SetUp) else ()
        if isinstance(answer, Tell | ChildMode):
            named = (answer.player,)
        is_adult = isinstance(answer, ChildMode) and answer.off
        if set(named) & set(self.people):
            children = tuple(name for name in self.people if (name in named) != is_adult)
        elif answer.has(Trait.ANSWER):
            children = self.people
        else:
            return None
        return replace(self.command, children=children, confirmed=True)


@dataclass(frozen=True)
class WhoIsFirst(WhichPerson):
    """A question for who is the youngest, or else for who begins."""

    is_by_age: bool

    def reaction_to(self, answer: Command) -> Reaction | None:
        said = answer if isinstance(answer, SetUp) else SetUp()
        name = answer.player if isinstance(answer, Tell | Age) else None
        if self.is_by_age and (youngest := name or said.youngest):
            return replace(self.command, youngest=youngest)
        if isinstance(answer, No):
            return NEVER_MIND
        # A non-answer picks who begins, and is not remembered as who is youngest.
        begins = name or said.begins or (self.people[0] if answer.has(Trait.ANSWER) else None)
        return replace(self.command, youngest=None, begins=begins) if begins else None

    @property
    def asked_by(self) -> Command:
        return self.command
