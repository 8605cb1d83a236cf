"""What the ear and the parser are told before an utterance, and what they make of it."""

from dataclasses import dataclass, field

from kortspill.commands.base import Command
from kortspill.engine.cards import Deck

#: In characters.
LONGEST_UTTERANCE = 2000


@dataclass(frozen=True)
class Example:
    """How a person once said one word, as the acoustic model saw it. It is not sound."""

    word: str
    #: Opaque outside `hearing`, which leaves out any that it cannot read. At most 3,000 bytes.
    features: bytes = field(repr=False)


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
    #: A child is at the table, and has words of their own.
    has_child: bool = False
    #: What has been learned of the voice of whoever is awaited, or is known to be speaking.
    voice: tuple[Example, ...] = field(default=(), compare=False, repr=False)
    #: The word that somebody is asked to say, so that their voice can be learned.
    word_to_say: str | None = None
    #: How many times in a row the table has asked back, and got no answer.
    unanswered: int = 0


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
    #: The words in it that are worth learning, if it turns out to have been heard right.
    examples: tuple[Example, ...] = field(default=(), compare=False, repr=False)
