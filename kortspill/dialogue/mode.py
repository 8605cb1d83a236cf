"""The options that a front end sets for the dialogue."""

from dataclasses import dataclass
from enum import Enum, auto


class Display(Enum):
    """The kind of display on which the people at the table see their cards."""

    #: In text that the front end or a program shows as it likes.
    TEXT = auto()
    #: Nowhere: there is only a loudspeaker, on which no hand can be kept secret.
    NONE = auto()
    #: On one screen, where a move without a choice is not worth a key or a hand-over.
    SHARED = auto()
    #: Each on a screen of their own, which they need in order to play.
    PERSONAL = auto()


@dataclass(frozen=True)
class Mode:
    #: Every person gets a child's seat.
    child: bool = False
    #: A program is listening: computer players finish the game without asking.
    for_program: bool = False
    #: Nothing but the seed and the input may affect the replies.
    repeatable: bool = False
    display: Display = Display.TEXT
    #: Names must be of a kind that can be heard.
    listens: bool = False
    #: What is heard is a recording, which cannot answer a question that it did not expect.
    is_recorded: bool = False

    @property
    def makes_offers(self) -> bool:
        """Whether the table may offer a lesson or a deck unasked."""
        return not (self.for_program or self.is_recorded)
