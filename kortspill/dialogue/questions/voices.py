"""The questions about a person's voice: whose it is, and for the next word of a recital."""

from dataclasses import dataclass, replace

from kortspill.commands.base import Command
from kortspill.commands.common import No, Pause, Skip, Tell, Undo
from kortspill.commands.voices import AboutAVoice
from kortspill.dialogue.public_state import Offer, Prompt, WordToSay
from kortspill.dialogue.questions.kinds import NEVER_MIND, Question, Reaction
from kortspill.engine.players import PlayerId
from kortspill.lang.nb.phrasebook import Phrase


@dataclass(frozen=True)
class WhoseVoice(Question):
    """A question for who «min» is, at a shared microphone or keyboard."""

    command: AboutAVoice
    people: tuple[str, ...]

    @property
    def answers(self) -> list[Offer]:
        return [Offer(Tell(player=n), Phrase("say_name", {"name": n})) for n in self.people]

    def reaction_to(self, answer: Command) -> Reaction | None:
        if isinstance(answer, No | Undo):
            return NEVER_MIND
        name = answer.player if isinstance(answer, Tell) else None
        return replace(self.command, player=name) if name else None


@dataclass(frozen=True)
class Recital(Question):
    """«Lær stemmen min», as far as it has come. `handlers/recital.py` takes its answers."""

    learner: PlayerId
    words: tuple[WordToSay, ...]
    at: int = 0
    is_second_try: bool = False
    learned: int = 0
    missed_in_a_row: int = 0

    @property
    def word(self) -> WordToSay:
        return self.words[self.at]

    @property
    def takes_enter(self) -> bool:
        return True

    @property
    def answers(self) -> list[Offer]:
        return [Offer(Skip(), Phrase("say_next_word")), Offer(Pause(), Phrase("say_stop"))]

    @property
    def prompt(self) -> Prompt:
        return replace(super().prompt, word=replace(self.word, at=self.at, of=len(self.words)))

    def is_put_to(self, sender: PlayerId | None, awaited: PlayerId | None) -> bool:
        """Return whether it is their recital. The others are to play and talk as usual."""
        return sender == self.player or (self.player is None and sender == self.learner)

    def reaction_to(self, answer: Command) -> Reaction | None:
        return None
