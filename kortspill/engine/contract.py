"""The interface that every game's rules implement.

A `State` is a `Board`, which everyone may see, and the hidden cards. `State.view` is the only
way from there to a player, so whatever is built on views and events cannot leak a hand.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, asdict, dataclass, field, fields, replace
from typing import Any, ClassVar, Generic, Self, TypeVar

from kortspill.engine.cards import Card, Cards, Deck, Rank, full_deck, of_rank
from kortspill.engine.events import Event, Seat
from kortspill.engine.moves import Move

FEWEST_PLAYERS = 2
MOST_ROUNDS = 1000
#: Above any real score, and within what can be said and saved.
HIGHEST_SCORE = 20_000
#: How a rule that is turned off, and so is None, is said and typed.
NO_VALUE = "none"
#: The rules that mean the same in every game: said in one, they hold in all.
FOR_ALL_GAMES = ("first",)
#: The rule that chooses the cards' faces, in the games that declare it with `deck_rule`.
DECK = "deck"
#: Said like a rule, and turned into a game's own by `Rules.best_of`.
BEST_OF = "best_of"
#: The rules that only say when a game ends and who wins, so a score sheet outlasts a change.
ENDING_RULES = ("limit", "rounds", "wins")


class RuleError(ValueError):
    """The error for a house rule, or a number of players, that the game does not allow."""

    def __init__(self, key: str, value: object, allowed: range | Sequence[object]) -> None:
        self.key, self.value, self.allowed = key, value, allowed
        if isinstance(allowed, range):
            choices = f"from {allowed.start} to {allowed.stop - 1}"
        else:
            choices = " or ".join(map(str, allowed))
        super().__init__(f"{key} must be {choices}, not {value!r:.40}")


def require(key: str, value: object, allowed: range | Sequence[object]) -> None:
    if type(value) not in (int, str) or value not in allowed:
        raise RuleError(key, value, allowed)


def house_rule(usual: int | str | None, *others: int | str) -> Any:
    """Declare a field of `Rules`, with the values worth a button. A word must be one of them."""
    return field(default=usual, metadata={"offered": (usual, *others)})


def deck_rule() -> Any:
    """Declare the field `deck`, by which a game that needs no suits gets the animal deck."""
    return house_rule(Deck.USUAL.value, Deck.ANIMALS.value)


@dataclass(frozen=True)
class Rules(ABC):
    """House rules. The fields are the keys of `--rule`."""

    #: The changes that make the game easy enough for a small child.
    easy: ClassVar[Mapping[str, int | str]] = {}
    #: Changes that have a name, and put the other rules back as usual.
    sets: ClassVar[Mapping[str, Mapping[str, int | str]]] = {}
    #: The jack is the odd card out, and so is a black cat in either deck.
    has_odd_jack: ClassVar[bool] = False

    hand: int = house_rule(7, 5)
    _: KW_ONLY
    first: str = house_rule("drawn", "youngest")

    @classmethod
    def of(cls, changes: Mapping[str, Any]) -> Self:
        offered = cls.offered()
        for key, value in changes.items():
            require("a house rule", key, list(offered))
            if isinstance(offered[key][0], str) and offered[key][1:]:
                require(key, value, offered[key])
        return cls(**changes)

    def changed(self, changes: Mapping[str, Any]) -> Self:
        """Return these rules with some changed. Raises `RuleError`."""
        rules = self.of(asdict(self) | dict(changes))
        rules.check(FEWEST_PLAYERS)
        return rules

    @classmethod
    def names(cls) -> list[str]:
        return list(cls.offered())

    @classmethod
    def offered(cls) -> dict[str, tuple[Any, ...]]:
        """Return each rule's values on offer, the usual first. The game's own rules lead."""
        rules = sorted(fields(cls), key=lambda each: each.name in FOR_ALL_GAMES)
        return {each.name: each.metadata.get("offered", (each.default,)) for each in rules}

    @classmethod
    def has(cls, key: str, value: object) -> bool:
        """Return whether the game has that rule. Another game's may have the same key."""
        if (offered := cls.offered().get(key)) is None:
            return False
        if value in (None, NO_VALUE):
            return None in offered
        if isinstance(value, str):
            return value in offered
        return any(isinstance(each, int) for each in offered)

    @classmethod
    def best_of(cls, games: int) -> dict[str, int]:
        """Return the rules for «best av tre»."""
        return {"rounds": games}

    @staticmethod
    def implied_by(changes: Mapping[str, Any]) -> dict[str, Any]:
        """Return the further changes that people mean when they ask for `changes`."""
        return {}

    @classmethod
    def in_order(cls, choices: Mapping[str, Any]) -> dict[str, Any]:
        """Return the choices with what they imply. Of two that conflict, the later holds."""
        changes: dict[str, Any] = {}
        for key, value in choices.items():
            changes |= cls.implied_by({key: value}) | {key: value}
        return changes

    @property
    def turned_off(self) -> tuple[str, ...]:
        """The rules that other rules have left without effect."""
        return ()

    @property
    def in_force(self) -> dict[str, Any]:
        """The rules that have an effect. No other is shown as chosen or announced."""
        return {key: getattr(self, key) for key in self.names() if key not in self.turned_off}

    @property
    def faces(self) -> Deck:
        """The deck by which the cards are named and drawn."""
        if getattr(self, DECK, None) == Deck.ANIMALS:
            return Deck.BLACK_CAT if self.has_odd_jack else Deck.ANIMALS
        return Deck.ODD_JACK if self.has_odd_jack else Deck.USUAL

    @property
    def pack(self) -> Cards:
        """All the cards that are shuffled for a deal."""
        return full_deck()

    @classmethod
    def pack_rules(cls) -> list[str]:
        """List the rules that change the pack."""
        return [
            key
            for key, values in cls.offered().items()
            if any(cls.of({key: value}).pack != cls().pack for value in values)
        ]

    @property
    def score_unit(self) -> str:
        """The unit of a score, as the key of one of the language's nouns."""
        return "points"

    @property
    def round_limit(self) -> int | None:
        """The number of rounds in a game, or None if the scores decide when it ends."""
        return getattr(self, "rounds", 1)

    @property
    def may_end_at_once(self) -> bool:
        """Whether a game may well be lost by somebody who has not had a turn."""
        return False

    def moves_per_round(self, players: int) -> float:
        """Estimate the moves in a round, 0 if unknown. By default, one for each card dealt."""
        return self.hand * players

    def expected_rounds(self, players: int) -> float:
        """Estimate the rounds in a game. Needed where there is no `round_limit`."""
        return self.round_limit or players

    def expected_moves(self, players: int) -> float:
        """Estimate the moves in a game."""
        return self.expected_rounds(players) * self.moves_per_round(players)

    def shortcuts(self, players: int) -> Iterator[Mapping[str, Any]]:
        """Yield changes that shorten the game, each on top of the last, the mildest first."""
        for rounds in range((self.round_limit or 1) - 1, 0, -1):
            yield {"rounds": rounds}

    @abstractmethod
    def check(self, players: int) -> None:
        """Raise `RuleError` unless that many players can play by these rules."""


@dataclass(frozen=True, kw_only=True)
class Board:
    """The public state of a game."""

    rules: Rules
    dealer: Seat
    held: tuple[int, ...]
    scores: tuple[int, ...]
    #: None between rounds and after the game.
    turn: Seat | None = None
    #: Counted from 1; 0 before the first deal.
    round: int = 0
    #: The round after which the players have agreed to stop, however the game stands.
    last_round: int | None = None
    out: frozenset[Seat] = frozenset()
    #: Those who have left a game with real cards for now. They keep their scores, and are skipped.
    away: frozenset[Seat] = frozenset()
    winners: tuple[Seat, ...] = ()

    @classmethod
    def empty(cls, players: int, **more: Any) -> Self:
        return cls(held=(0,) * players, scores=(0,) * players, **more)

    def with_wins(self, wins: Sequence[int]) -> Self:
        """Return the board with the scores of the games before, where those are carried over."""
        return self

    @property
    def seats(self) -> range:
        return range(len(self.held))

    @property
    def still_in(self) -> list[Seat]:
        return [seat for seat in self.seats if seat not in self.out]

    @property
    def present(self) -> list[Seat]:
        return [seat for seat in self.still_in if seat not in self.away]

    @property
    def low_score_wins(self) -> bool:
        return False

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    def loser(self) -> Seat | None:
        """Who has lost, in a game that all the others win. Their win is then no tie."""
        return None

    @property
    def needs_deal(self) -> bool:
        return self.turn is None and not self.over

    @property
    def round_in_play(self) -> int:
        """The number of the current round, or between two rounds the next."""
        return self.round + self.needs_deal

    @property
    def final_round(self) -> int | None:
        """The round after which the game ends at the latest, by the rules or by agreement."""
        return min(filter(None, (self.rules.round_limit, self.last_round)), default=None)

    @property
    def is_time_up(self) -> bool:
        """Whether the agreed last round has been played, and the leaders are yet to win."""
        return self.needs_deal and self.last_round is not None and self.round >= self.last_round

    @property
    def actor(self) -> Seat | None:
        """The seat that makes the next move."""
        return self.turn

    @property
    def is_mid_turn(self) -> bool:
        """Whether a turn of several moves has begun."""
        return False

    @property
    def face_up(self) -> Sequence[tuple[Seat | None, Card]]:
        """The cards to draw in the middle of the table, and whose they are."""
        return ()

    @property
    def face_down(self) -> tuple[Seat, int] | None:
        """Who holds out cards for the actor to pick one of unseen, and how many."""
        return None

    @property
    def published(self) -> Mapping[str, object]:
        """The game's own fields of a JSON reply. Seats are named as in an event."""
        return {}

    def clockwise_from(self, seat: Seat) -> list[Seat]:
        """List those who are playing, from the one on `seat`'s left round to `seat`."""
        circle = [*self.seats[seat + 1 :], *self.seats[: seat + 1]]
        return [other for other in circle if other not in self.out and other not in self.away]

    def others(self, seat: Seat) -> list[Seat]:
        """List the opponents of someone who is still in, clockwise."""
        return [other for other in self.clockwise_from(seat) if other != seat]

    def left_of(self, seat: Seat) -> Seat:
        return self.clockwise_from(seat)[0]

    @property
    def leaders(self) -> tuple[Seat, ...]:
        """The seats with the best score, among those still in the game."""
        scores = {seat: self.scores[seat] for seat in self.still_in}
        best = min(scores.values()) if self.low_score_wins else max(scores.values())
        return tuple(seat for seat, score in scores.items() if score == best)

    def dealt(self, hand: int) -> Self:
        """Return the board as the next round begins."""
        dealer = self.left_of(self.dealer) if self.round else self.dealer
        held = tuple(0 if seat in self.out else hand for seat in self.seats)
        return replace(
            self, dealer=dealer, turn=self.left_of(dealer), held=held, round=self.round + 1
        )


B = TypeVar("B", bound=Board, covariant=True)
AnyBoard = TypeVar("AnyBoard", bound=Board)
T = TypeVar("T")


@dataclass(frozen=True)
class SeatView(Generic[B]):
    """One seat's view of a game: the board and its own hand."""

    board: B
    seat: Seat
    hand: Cards

    def count(self, rank: Rank) -> int:
        return len(of_rank(self.hand, rank))


@dataclass(frozen=True)
class State(Generic[B]):
    board: B
    #: Each seat's hand, sorted.
    hands: tuple[Cards, ...]
    #: The cards that were not dealt, top first.
    stock: Cards = ()
    #: The seed for a shuffle in mid-game. It is as secret as the stock.
    seed: str = ""

    def view(self, seat: Seat) -> SeatView[B]:
        return SeatView(self.board, seat, self.hands[seat])


@dataclass(frozen=True)
class Outcome(Generic[B]):
    """The outcome of a deal or a move."""

    state: State[B]
    events: tuple[Event, ...] = ()
    #: The card that the mover drew, for their eyes only, and those of whoever held it.
    drawn: Card | None = None


class Game(ABC, Generic[B]):
    """A game's rules, as pure functions."""

    id: ClassVar[str]
    rules_type: ClassVar[type[Rules]]
    #: No move depends on one's own cards. So no hand is ever opened to the room or read out
    #: unasked, and help with a move is no secret.
    is_played_blind: ClassVar[bool] = False

    @abstractmethod
    def start(self, rules: Any, players: int, dealer: Seat) -> State[B]:
        """Return the state before the first deal. Raises `RuleError`."""

    @abstractmethod
    def deal(self, state: State[B], deck: Cards) -> Outcome[B]:
        """Begin the next round. After a misdeal the state still needs a deal."""

    @abstractmethod
    def legal_moves(self, view: SeatView[B]) -> list[Move]:
        """List the viewer's legal moves: none, unless they are the actor."""

    @abstractmethod
    def apply(self, state: State[B], move: Move) -> Outcome[B]:
        """Make the actor's move. Raises `IllegalMove`."""

    @abstractmethod
    def read_move(self, text: str) -> Move:
        """Parse the text that `str(move)` gives. Raises `ValueError`."""


def deal_cards(board: AnyBoard, deck: Cards) -> State[AnyBoard]:
    """Deal one card at a time, from the dealer's left, until each holds what the board says."""
    order = board.clockwise_from(board.dealer)
    dealt = sum(board.held)
    hands = {seat: deck[place : dealt : len(order)] for place, seat in enumerate(order)}
    return State(board, tuple(sort(hands.get(seat, ())) for seat in board.seats), deck[dealt:])


def sort(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards))


def put(row: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    return (*row[:seat], value, *row[seat + 1 :])


def add(row: tuple[int, ...], seat: Seat, amount: int) -> tuple[int, ...]:
    return put(row, seat, row[seat] + amount)
