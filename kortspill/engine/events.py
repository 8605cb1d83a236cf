"""What happens in a game. Every event is a public fact."""

from dataclasses import dataclass

from kortspill.engine.cards import Card, Rank

#: A place at the table, counted clockwise from 0.
Seat = int


@dataclass(frozen=True)
class Dealt:
    dealer: Seat


@dataclass(frozen=True)
class Asked:
    """A question with its answer: `got` cards changed hands."""

    player: Seat
    target: Seat
    rank: Rank
    got: int


@dataclass(frozen=True)
class Drew:
    """A lucky card has the rank that was just asked for, and is shown."""

    player: Seat
    lucky: bool


@dataclass(frozen=True)
class BookLaid:
    player: Seat
    rank: Rank


@dataclass(frozen=True)
class Played:
    player: Seat
    card: Card


@dataclass(frozen=True)
class TrickTaken:
    player: Seat


@dataclass(frozen=True)
class Penalised:
    player: Seat
    points: int


@dataclass(frozen=True)
class WentOut:
    player: Seat


@dataclass(frozen=True)
class RoundEnded:
    pass


@dataclass(frozen=True)
class GameOver:
    winners: tuple[Seat, ...]


Event = (
    Dealt
    | Asked
    | Drew
    | BookLaid
    | Played
    | TrickTaken
    | Penalised
    | WentOut
    | RoundEnded
    | GameOver
)
