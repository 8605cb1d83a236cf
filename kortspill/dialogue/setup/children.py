"""Finding out who the child is, when several sit down at a table that was set for one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kortspill.dialogue.questions.asking import ask_sender
from kortspill.dialogue.questions.kinds import Question
from kortspill.dialogue.questions.meanings import Mark, Meaning, Request
from kortspill.dialogue.room import Room
from kortspill.engine.players import Player
from kortspill.intents import Intent, Reading, Trait
from kortspill.lang.nb.phrasebook import Phrase


@dataclass(frozen=True)
class WhoIsTheChild(Question):
    request: Request
    people: tuple[str, ...]

    def meaning_of(self, answer: Reading) -> Meaning | None:
        """Whoever cannot answer it is a child, so a shrug means everybody."""
        said = answer.get("people")
        named = said if isinstance(said, tuple) else (answer.player,)
        is_adult = answer.intent is Intent.CHILD_MODE and answer.get("state") == "off"
        if set(named) & set(self.people):
            children = tuple(name for name in self.people if (name in named) != is_adult)
        elif answer.intent.has(Trait.ANSWER):
            children = self.people
        else:
            return None
        return replace(self.request, marks=self.request.marks | Mark.CONFIRMED).but(
            children=children
        )

    @property
    def answers(self) -> list[Phrase]:
        return [Phrase("say_name", {"name": name}) for name in self.people]

    @property
    def takes_enter(self) -> bool:
        return True


def ask_for_the_child(room: Room, request: Request, players: Sequence[Player]) -> bool:
    """Whether it had to ask. Once some are known to be children, the others are not."""
    people = [player for player in players if player.is_person]
    if not room.mode.child or room.mode.for_program or len(people) < 2:
        return False
    if request.reading.get("children") is not None or any(player.child for player in people):
        room.mode = replace(room.mode, child=False)
        return False
    names = tuple(player.name for player in people)
    ask_sender(room, WhoIsTheChild(request, names), "who_is_the_child", name=names[0])
    return True
