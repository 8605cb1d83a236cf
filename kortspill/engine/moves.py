"""What a player can do, and why it may be refused."""

from dataclasses import dataclass
from enum import Enum, auto

from kortspill.engine.cards import Rank, Suit
from kortspill.engine.events import Seat


@dataclass(frozen=True)
class Ask:
    target: Seat
    rank: Rank


@dataclass(frozen=True)
class Answer:
    """Hand over what was asked for, if any. The cards decide which, so nobody can lie."""


@dataclass(frozen=True)
class Draw:
    pass


@dataclass(frozen=True)
class Play:
    rank: Rank
    #: Which of several equal cards to part with. It never affects the game.
    suit: Suit | None = None


#: The moves that a player chooses between.
Decision = Ask | Play
Move = Ask | Answer | Draw | Play


class Reason(Enum):
    NOT_NOW = auto()
    NO_SUCH_PLAYER = auto()
    ASKED_ONESELF = auto()
    RANK_NOT_HELD = auto()
    TOO_LOW = auto()
    ACE_DEMANDS_LOWEST = auto()


class IllegalMove(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.name)
        self.reason = reason
