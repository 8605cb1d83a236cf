"""What an utterance means, free of any language: the contract between words and dialogue."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Flag, StrEnum, auto
from typing import Any, Generic, Self, TypeVar, overload

from kortspill.commands.base import Command
from kortspill.engine.cards import Rank, Suit

#: In characters. A longer line is refused unread.
LONGEST_UTTERANCE = 2000

#: What a slot holds, as the language's data files and JSON spell it.
Value = str | int | tuple[str, ...]
T = TypeVar("T")

#: The details of a set-up that say who is to begin, and who is the youngest.
BEGINS, YOUNGEST = "begins", "youngest"
#: In their place, for «jeg» and «du». No name can be either.
SPEAKER, COMPUTER = "@speaker", "@computer"


class Slot(Generic[T]):
    """One thing that can be said. On a reading it is that thing in its own type, or None."""

    def __init__(self, convert: Callable[[Any], T]) -> None:
        self._convert = convert

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, reading: None, owner: type) -> Self: ...
    @overload
    def __get__(self, reading: "Reading", owner: type) -> T | None: ...
    def __get__(self, reading: "Reading | None", owner: type) -> Self | T | None:
        if reading is None:
            return self
        value = reading.get(self.name)
        return None if value is None else self._convert(value)


class Slots:
    player = Slot(str)
    #: Named to the referee as the one who asks.
    asker = Slot(str)
    nickname = Slot(str)
    #: What a player is to be called from now on.
    name = Slot(str)
    years = Slot(int)
    #: A word to explain: a rank's code, or the language's own word.
    term = Slot(str)
    rank = Slot(Rank.from_code)
    ranks = Slot(lambda codes: [Rank.from_code(code) for code in codes])
    suit = Slot(Suit)
    #: Said with a card in a game where suits do not matter.
    preferred_suit = Slot(Suit)
    #: The suit that the next player is to follow.
    turn_to = Slot(Suit)
    #: `lowest` or `highest`, in place of a rank.
    pick = Slot(str)
    count = Slot(int)
    option = Slot(int)
    game = Slot(str)
    #: Narrows an intent: which rule, which fact on the table.
    topic = Slot(str)


class Trait(Flag):
    NONE = 0
    #: It plays the game, so it must come in turn and answer the game as it stands.
    MOVE = auto()
    #: A move that is whole once it names a card.
    NAMES_A_CARD = auto()
    #: It means something only by what the table has just asked or said.
    ANSWER = auto()
    #: No move, but it alters the game, so it too must answer the game as it stands.
    ALTERS_THE_GAME = auto()
    #: It is done even when the ear is unsure.
    HARMLESS = auto()
    LEAVES_A_QUESTION_OPEN = auto()
    ASIDE = HARMLESS | LEAVES_A_QUESTION_OPEN
    #: Never worth an interruption: when the ear is unsure, it gets silence.
    ONLY_IF_SURE = auto()
    #: People say it to each other too, so by voice it must be plainly meant for the table.
    SAID_TO_ANYONE = auto()
    SMALL_TALK = ASIDE | ONLY_IF_SURE | SAID_TO_ANYONE
    #: Bad when wrong, so the words must say it outright.
    COSTLY = auto()
    #: Not costly, but «ikke» before it still means the opposite.
    AN_ORDER = auto()
    #: In mid-game the table asks first, and saying it again is a yes.
    CONFIRMED = auto()
    SETS_UP = auto()
    NEEDS_A_GAME = auto()
    #: A pause ignores whatever has neither of these.
    RESUMES = auto()
    HEEDED_IN_A_PAUSE = auto()


class Intent(StrEnum):
    """Each is its name, its traits, and the slots that `kortspill parse` prints.

    >>> Intent.ASK.slots, Intent.HINT.has(Trait.HARMLESS)
    (('player', 'rank'), True)
    """

    traits: Trait
    slots: tuple[str, ...]

    def __new__(cls, name: str, traits: Trait = Trait.NONE, *slots: Slot[Any]) -> Self:
        intent = str.__new__(cls, name)
        intent._value_, intent.traits = name, traits
        intent.slots = tuple(slot.name for slot in slots)
        return intent

    def has(self, *any_of: Trait) -> bool:
        return any(trait in self.traits for trait in any_of)

    NONE = "none"

    ASK = "ask", Trait.MOVE | Trait.NAMES_A_CARD, Slots.player, Slots.rank
    PLAY = (
        "play",
        Trait.MOVE | Trait.NAMES_A_CARD,
        Slots.rank,
        Slots.pick,
        Slots.suit,
        Slots.turn_to,
    )
    GIVE = "give", Trait.MOVE, Slots.count
    GO_FISH = "go_fish", Trait.MOVE | Trait.AN_ORDER
    DRAW = "draw", Trait.MOVE | Trait.COSTLY
    PASS = "pass", Trait.MOVE | Trait.COSTLY
    #: A warning of one's last card. Said with a card, it is that reading's `calls`.
    CALL = "call", Trait.MOVE | Trait.AN_ORDER
    #: To the referee: a book, a count, whose turn it is, a correction.
    TELL = "tell", Trait.MOVE

    YES = "yes", Trait.ANSWER | Trait.RESUMES | Trait.COSTLY
    NO = "no", Trait.ANSWER
    CHOOSE = "choose", Trait.ANSWER | Trait.RESUMES, Slots.option
    UNSURE = "unsure", Trait.ANSWER

    HAND = "hand", Trait.ASIDE | Trait.NEEDS_A_GAME
    TURN = "turn", Trait.ASIDE | Trait.NEEDS_A_GAME
    TABLE = "table", Trait.ASIDE | Trait.NEEDS_A_GAME
    HINT = "hint", Trait.ASIDE | Trait.NEEDS_A_GAME
    SCORE = "score", Trait.ASIDE
    REVIEW = "review", Trait.ASIDE
    RULES = "rules", Trait.ASIDE
    HELP = "help", Trait.ASIDE
    REPEAT = "repeat", Trait.ASIDE
    DEFINE = "define", Trait.ASIDE | Trait.ONLY_IF_SURE, Slots.term

    GREET = "greet", Trait.SMALL_TALK
    THANKS = "thanks", Trait.SMALL_TALK
    ACCUSE = "accuse", Trait.SMALL_TALK
    UPSET = "upset", Trait.SMALL_TALK
    ABOUT = "about", Trait.SMALL_TALK
    WHY = "why", Trait.SMALL_TALK

    PLAYERS = "players", Trait.ASIDE | Trait.ONLY_IF_SURE
    HISTORY = "history", Trait.ASIDE | Trait.ONLY_IF_SURE
    RESET_HISTORY = "reset_history", Trait.COSTLY | Trait.ONLY_IF_SURE
    REMOVE_PLAYER = "remove_player", Trait.COSTLY, Slots.player
    RENAME = "rename", Trait.NONE, Slots.player, Slots.name
    AGE = "age", Trait.ONLY_IF_SURE, Slots.player, Slots.years

    NEW_GAME = (
        "new_game",
        Trait.SETS_UP | Trait.CONFIRMED | Trait.HEEDED_IN_A_PAUSE | Trait.COSTLY,
        Slots.game,
    )
    SET_UP = "set_up", Trait.SETS_UP
    UNDO = "undo", Trait.ALTERS_THE_GAME | Trait.COSTLY
    REDO = "redo", Trait.ALTERS_THE_GAME | Trait.COSTLY
    SKIP = "skip", Trait.ALTERS_THE_GAME | Trait.NEEDS_A_GAME
    PAUSE = "pause", Trait.LEAVES_A_QUESTION_OPEN | Trait.AN_ORDER
    RESUME = "resume", Trait.RESUMES | Trait.AN_ORDER
    QUIT = "quit", Trait.CONFIRMED | Trait.HEEDED_IN_A_PAUSE | Trait.COSTLY

    SLOWER = "slower", Trait.ASIDE | Trait.AN_ORDER
    FASTER = "faster", Trait.ASIDE | Trait.AN_ORDER
    LOUDER = "louder", Trait.ASIDE | Trait.ONLY_IF_SURE | Trait.AN_ORDER
    QUIETER = "quieter", Trait.ASIDE | Trait.ONLY_IF_SURE | Trait.AN_ORDER
    EASIER = "easier", Trait.ASIDE
    HARDER = "harder", Trait.ASIDE
    NICKNAME = "nickname", Trait.ASIDE, Slots.player, Slots.nickname
    CHILD_MODE = "child_mode"
    OPEN_HANDS = "open_hands"
    QUICK = "quick"
    LEAVE = "leave", Trait.NEEDS_A_GAME, Slots.player
    COME_BACK = "come_back", Trait.NEEDS_A_GAME | Trait.HEEDED_IN_A_PAUSE, Slots.player


YES_OR_NO = (Intent.YES, Intent.NO)


@dataclass(frozen=True)
class Reading(Slots):
    """An intent and what was said with it.

    >>> reading = Reading.of(Intent.PLAY, rank="K", preferred_suit="♠")
    >>> reading.slots, reading.rank, reading.pick
    ({'rank': 'K'}, <Rank.KING: 13>, None)
    """

    intent: Intent
    slots: Mapping[str, Value] = field(default_factory=dict)
    #: Whatever else was said that makes for a better reply: a suit, a topic, house rules.
    details: Mapping[str, Value] = field(default_factory=dict, compare=False)
    #: The words only resemble this, so the table asks back.
    doubtful: bool = field(default=False, compare=False)

    @classmethod
    def of(cls, intent: Intent, **values: Value | None) -> "Reading":
        said = {key: value for key, value in values.items() if value is not None}
        slots = {key: said.pop(key) for key in intent.slots if key in said}
        return cls(intent, slots, said)

    @property
    def values(self) -> dict[str, Value]:
        return {**self.details, **self.slots}

    def get(self, key: str) -> Value | None:
        return self.slots.get(key, self.details.get(key))

    def but(self, **values: Value | None) -> "Reading":
        changed = self.of(self.intent, **{**self.values, **values})
        return replace(changed, doubtful=self.doubtful)

    @property
    def is_move(self) -> bool:
        """Whether it names a card to ask for or play: the readings that are costly when wrong."""
        return self.intent.has(Trait.NAMES_A_CARD) and bool(self.slots.keys() - {"player"})


NOTHING = Reading(Intent.NONE)


@dataclass(frozen=True)
class Situation:
    """What a listener may know before the next utterance."""

    game: str | None = None
    names: tuple[str, ...] = ()
    #: (nickname, name) pairs.
    nicknames: tuple[tuple[str, str], ...] = ()
    #: Readings that would move the game on just now. A prior for recognisers, never a filter.
    expected: tuple[Command, ...] = ()
    #: The cards are on the table, and the program referees.
    real_cards: bool = False
    #: The move or answer that is awaited is a child's, who may need longer to finish.
    awaits_child: bool = False


@dataclass(frozen=True)
class Heard:
    """One utterance. If it is not `sure`, the table asks back before it acts."""

    text: str
    reading: Command
    sure: bool = True
    #: It mends the speaker's last move, too late to be one utterance with it: «… nei, konger».
    corrects: bool = False
    #: Much other talk has passed since the ear last asked back, so a yes or no is hardly to that.
    late: bool = False
