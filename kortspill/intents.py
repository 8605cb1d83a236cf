"""What an utterance means, free of any language: the contract between words and dialogue."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

Value = str | int | tuple[str, ...]

#: In characters. A longer line is refused unread.
LONGEST_UTTERANCE = 2000


class Intent(StrEnum):
    NONE = "none"

    ASK = "ask"
    PLAY = "play"
    GIVE = "give"
    GO_FISH = "go_fish"
    DRAW = "draw"
    #: To the referee: a book, a count, whose turn it is, a correction.
    TELL = "tell"

    YES = "yes"
    NO = "no"
    CHOOSE = "choose"
    UNSURE = "unsure"

    HAND = "hand"
    SCORE = "score"
    TURN = "turn"
    TABLE = "table"
    HINT = "hint"
    REVIEW = "review"
    RULES = "rules"
    HELP = "help"
    REPEAT = "repeat"

    NEW_GAME = "new_game"
    UNDO = "undo"
    PAUSE = "pause"
    RESUME = "resume"
    QUIT = "quit"
    SKIP = "skip"
    SLOWER = "slower"
    FASTER = "faster"

    SET_UP = "set_up"
    NICKNAME = "nickname"
    CHILD_MODE = "child_mode"
    OPEN_HANDS = "open_hands"
    QUICK = "quick"
    EASIER = "easier"
    HARDER = "harder"
    LEAVE = "leave"
    COME_BACK = "come_back"


#: The slots that `kortspill parse` prints.
SLOTS = {
    Intent.ASK: ("player", "rank"),
    Intent.PLAY: ("rank", "pick"),
    Intent.GIVE: ("count",),
    Intent.NEW_GAME: ("game",),
    Intent.CHOOSE: ("option",),
    Intent.NICKNAME: ("player", "nickname"),
    Intent.LEAVE: ("player",),
    Intent.COME_BACK: ("player",),
}


@dataclass(frozen=True)
class Reading:
    """An intent and the slots that were said."""

    intent: Intent
    slots: Mapping[str, Value] = field(default_factory=dict)
    #: Whatever else was said that makes for a better reply: a suit, a topic, house rules.
    details: Mapping[str, Value] = field(default_factory=dict, compare=False)
    #: The words only resemble this, so the table asks back.
    doubtful: bool = field(default=False, compare=False)

    @classmethod
    def of(cls, intent: Intent, **values: Value | None) -> "Reading":
        said = {key: value for key, value in values.items() if value is not None}
        slots = {key: said.pop(key) for key in SLOTS.get(intent, ()) if key in said}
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
        return self.intent in (Intent.ASK, Intent.PLAY) and bool({"rank", "pick"} & {*self.slots})


NOTHING = Reading(Intent.NONE)


@dataclass(frozen=True)
class Situation:
    """What a listener may know before the next utterance."""

    game: str | None = None
    names: tuple[str, ...] = ()
    #: (nickname, name) pairs.
    nicknames: tuple[tuple[str, str], ...] = ()
    #: Readings that would move the game on just now. A prior for recognisers, never a filter.
    expected: tuple[Reading, ...] = ()
    #: The cards are on the table, and the program referees.
    real_cards: bool = False
    #: The move or answer that is awaited is a child's, who may need longer to finish.
    awaits_child: bool = False


@dataclass(frozen=True)
class Heard:
    """One utterance. If it is not `sure`, the table asks back before it acts."""

    text: str
    reading: Reading
    sure: bool = True
    #: It mends the speaker's last move, too late to be one utterance with it: «… nei, konger».
    corrects: bool = False
    #: Much other talk has passed since the ear last asked back, so a yes or no is hardly to that.
    late: bool = False
