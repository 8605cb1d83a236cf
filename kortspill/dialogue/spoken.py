"""A record of what was spoken lately, until it is known whether it was heard right."""

from collections import defaultdict, deque
from collections.abc import Container
from dataclasses import dataclass, field

from kortspill.dialogue.questions.kinds import Question
from kortspill.engine.ledger import Entry
from kortspill.engine.players import PlayerId
from kortspill.engine.table import Action
from kortspill.utterance import Example

#: The table keeps mishearing somebody if it had trouble with so many of their latest utterances.
MISHEARD, LATEST = 4, 8


@dataclass(frozen=True)
class Said:
    """One utterance, and whose voice it is taken to be."""

    person: PlayerId
    examples: tuple[Example, ...]


@dataclass(eq=False)
class Outcome:
    """A move or an answer, with the utterances that led to it: «Petter», «konger», «ja»."""

    said: tuple[Said, ...]
    #: It tells which game it was in.
    began_at: int
    #: What it added to the game's actions, and where. None for an answer that made no move.
    action: Action | Entry | None = None
    index: int = 0
    is_learned: bool = False


@dataclass
class Spoken:
    #: The utterances that wait for an open question to be answered.
    waiting: list[tuple[Question, tuple[Said, ...]]] = field(default_factory=list)
    #: Those that may yet be taken back, oldest first.
    outcomes: list[Outcome] = field(default_factory=list)
    #: For each of a person's latest utterances, whether it was asked back about, or was wrong.
    trouble: dict[PlayerId, deque[bool]] = field(
        default_factory=lambda: defaultdict(lambda: deque(maxlen=LATEST))
    )
    #: The seat that each person last spoke from, or None for the shared microphone.
    channels: dict[PlayerId, PlayerId | None] = field(default_factory=dict)
    #: For `Situation.unanswered`. The latest ask-back counts once something else has been heard.
    unanswered: int = 0
    has_just_asked_back: bool = False

    def wait(self, question: Question, said: tuple[Said, ...], open_: Container[Question]) -> None:
        """Let utterances wait for an answer, and drop those whose question has lapsed."""
        self.waiting = [*(each for each in self.waiting if each[0] in open_), (question, said)]

    def waiting_for(self, question: Question | None) -> tuple[Said, ...]:
        return next((said for each, said in self.waiting if each is question), ())

    def keeps_mishearing(self, person: PlayerId) -> bool:
        return sum(self.trouble[person]) >= MISHEARD

    def forget(self, person: PlayerId) -> None:
        self.waiting = [each for each in self.waiting if not _has(each[1], person)]
        self.outcomes = [each for each in self.outcomes if not _has(each.said, person)]


def _has(said: tuple[Said, ...], person: PlayerId) -> bool:
    return any(each.person == person for each in said)
