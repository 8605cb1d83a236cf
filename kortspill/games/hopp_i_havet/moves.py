"""The moves, refusals and events of Hopp i havet."""

from dataclasses import dataclass
from enum import Enum, auto

from kortspill.engine.cards import Rank
from kortspill.engine.events import Event, Seat
from kortspill.engine.moves import Move


@dataclass(frozen=True)
class Ask(Move):
    # Asking is the game.
    can_be_forced = False

    target: Seat
    rank: Rank

    def __str__(self) -> str:
        return f"ask {self.target} {self.rank.code}"


@dataclass(frozen=True)
class AnswerQuestion(Move):
    """The move that hands over what was asked for, if any. The cards decide, so nobody can lie."""

    is_decision = False

    def __str__(self) -> str:
        return "answer"


@dataclass(frozen=True)
class Draw(Move):
    is_decision = False

    def __str__(self) -> str:
        return "draw"


class Refusal(Enum):
    NOT_NOW = auto()
    NO_SUCH_PLAYER = auto()
    ASKED_ONESELF = auto()
    RANK_NOT_HELD = auto()
    TARGET_HAS_NO_CARDS = auto()
    ALREADY_MISSED = auto()


@dataclass(frozen=True)
class Asked(Event):
    """A question with its answer: `got` cards changed hands."""

    name = "ask"
    player: Seat
    target: Seat
    rank: Rank
    got: int


@dataclass(frozen=True)
class Drew(Event):
    """A draw from the sea. A lucky card has the rank that was just asked for, and is shown."""

    name = "draw"
    player: Seat
    lucky: bool


@dataclass(frozen=True)
class BookLaid(Event):
    name = "book"
    player: Seat
    rank: Rank

    @property
    def score(self) -> tuple[Seat, int]:
        return self.player, 1


@dataclass(frozen=True)
class Refilled(Event):
    """A draw of new cards for an emptied hand."""

    name = "refill"
    shows_stock = True
    player: Seat
    count: int


@dataclass(frozen=True)
class SeaRanDry(Event):
    """The end of the sea, in a game where play goes on without it."""


@dataclass(frozen=True)
class NothingToDraw(Event):
    """A miss that only passed the turn, since the sea is empty."""

    player: Seat
