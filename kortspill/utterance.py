"""What the ear and the parser are told before an utterance, and what they make of it."""

from dataclasses import dataclass

from kortspill.commands.base import Command
from kortspill.engine.cards import Deck

#: In characters.
LONGEST_UTTERANCE = 2000


@dataclass(frozen=True)
class Situation:
    """What a listener may know before the next utterance."""

    game: str | None = None
    names: tuple[str, ...] = ()
    #: (nickname, name) pairs.
    nicknames: tuple[tuple[str, str], ...] = ()
    #: Commands that would move the game on just now. A prior for recognisers, never a filter.
    expected: tuple[Command, ...] = ()
    #: The cards are on the table, and the program referees.
    real_cards: bool = False
    #: The move or answer that is awaited is a child's, who may need longer to finish.
    awaits_child: bool = False
    #: It decides which words are cards.
    deck: Deck = Deck.USUAL


@dataclass(frozen=True)
class Heard:
    """One utterance. If it is not `sure`, the table confirms it before it acts."""

    text: str
    command: Command
    sure: bool = True
    #: It corrects the speaker's last move, too late to be one utterance with it: «… nei, konger».
    corrects: bool = False
    #: Much other talk has passed since the last confirmation, so a yes or no is hardly to that.
    late: bool = False
