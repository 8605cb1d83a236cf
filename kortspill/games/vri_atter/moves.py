"""The moves, refusals and events of Vri åtter."""

from dataclasses import dataclass, field
from enum import Enum, auto

from kortspill.engine.cards import Card, Rank, Suit
from kortspill.engine.events import Event, Seat
from kortspill.engine.moves import Move


@dataclass(frozen=True)
class Play(Move):
    card: Card
    #: The suit to follow after an eight, unless that is the player's last card.
    turn_to: Suit | None = None
    #: «Olsen» was said with it. The two are one move, so an undo takes back both.
    calls: bool = field(default=False, compare=False)

    def __str__(self) -> str:
        play = f"play {self.card} {self.turn_to or ''}".rstrip()
        return f"{Call()} {play}" if self.calls else play


@dataclass(frozen=True)
class Draw(Move):
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True)
class Pass(Move):
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True)
class Call(Move):
    """The call of «Olsen» before the second last card. The turn goes on."""

    is_prelude = True

    def __str__(self) -> str:
        return "call"


@dataclass(frozen=True)
class End(Move):
    """The table's own move, which stops a game that has reached its limit of turns."""

    is_decision = False

    def __str__(self) -> str:
        return "end"


class Refusal(Enum):
    NOT_NOW = auto()
    NOT_HELD = auto()
    DOES_NOT_FIT = auto()
    LAST_EIGHT = auto()
    CANNOT_TURN = auto()
    MUST_TURN = auto()
    DRAWN_ENOUGH = auto()
    NOTHING_TO_DRAW = auto()
    MUST_DRAW = auto()
    NOTHING_TO_CALL = auto()


@dataclass(frozen=True)
class TurnedUp(Event):
    """The pile as it starts: any eights, and the card to follow."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Played(Event):
    name = "play"
    player: Seat
    rank: Rank
    suit: Suit

    @property
    def card(self) -> Card:
        return Card(self.rank, self.suit)


@dataclass(frozen=True)
class PlayedEight(Played):
    #: None for a last card.
    turn_to: Suit | None


@dataclass(frozen=True)
class Drew(Event):
    name = "draw"
    player: Seat


@dataclass(frozen=True)
class Passed(Event):
    name = "pass"
    player: Seat


@dataclass(frozen=True)
class Called(Event):
    name = "call"
    player: Seat


@dataclass(frozen=True)
class ForgotToCall(Event):
    """A forgotten «Olsen». The draws that it costs follow."""

    name = "penalty"
    player: Seat


@dataclass(frozen=True)
class LostTurn(Event):
    """The effect of a two or the queen of spades on the next player. Their draws follow."""

    name = "skip"
    shows_stock = True
    player: Seat
    #: The cards to draw: fewer than the penalty, if there are no more.
    count: int


@dataclass(frozen=True)
class WonGame(Event):
    """The end of a game that leaves the match undecided. A deal follows."""

    name = "won"
    winners: tuple[Seat, ...]


@dataclass(frozen=True)
class RanOutOfTurns(Event):
    """The reaching of the limit of turns. The end of the game follows."""


@dataclass(frozen=True)
class Reshuffled(Event):
    """A reshuffle: the pile, less its top card, has become the stock."""

    name = "shuffle"
