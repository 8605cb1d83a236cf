"""The rules of Agurk (Cucumber).

`AgurkBoard` holds the rules that need only public facts; `Agurk` moves the hidden cards.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from kortspill.engine.cards import Card, Cards, Rank, Suit, full_deck, of_rank, ranks_in, without
from kortspill.engine.contract import (
    FEWEST_PLAYERS,
    MOST_ROUNDS,
    Board,
    Game,
    Outcome,
    Rules,
    SeatView,
    State,
    add,
    deal_cards,
    house_rule,
    put,
    require,
)
from kortspill.engine.events import Dealt, Event, GameOver, RoundEnded, Seat
from kortspill.engine.moves import IllegalMove, Move
from kortspill.games.agurk.moves import (
    LostLife,
    Penalised,
    Play,
    Played,
    Refusal,
    TrickTaken,
    WentOut,
)

PLAYERS_PER_DECK = 7
MOST_DECKS = 10
HIGHEST_LIMIT = 10_000
MOST_LIVES = 100
#: With fewer rounds most players end level, so a short game has smaller hands first.
FEWEST_TELLING_ROUNDS, SMALL_HAND = 3, 5


@dataclass(frozen=True)
class AgurkRules(Rules):
    easy: ClassVar[Mapping[str, int | str]] = {"rounds": 3}
    sets: ClassVar[Mapping[str, Mapping[str, int | str]]] = {
        "danish": {"limit": 21, "lives": 2},
        "swedish": {"hand": 6, "follow": "previous"},
    }

    hand: int = house_rule(7, 5, 6)
    limit: int = house_rule(30, 21, 50)
    ace: str = house_rule("high", "low")
    decks: int = house_rule(1, 2)
    #: With a number of rounds nobody goes out.
    rounds: int | None = house_rule(None, 3, 5)
    tie: str = house_rule("last", "all")
    beat: str = house_rule("may", "must")
    follow: str = house_rule("highest", "previous")
    lives: int = house_rule(1, 2, 3)

    @staticmethod
    def implied_by(changes: Mapping[str, Any]) -> dict[str, Any]:
        return {"rounds": None} if changes.keys() & {"limit", "lives"} else {}

    @property
    def turned_off(self) -> tuple[str, ...]:
        return ("limit", "lives") if self.rounds else ()

    @property
    def pack(self) -> Cards:
        return full_deck(self.decks)

    def expected_moves(self, players: int) -> float:
        still_in = players if self.rounds else 0.65 * players + 0.7
        return self.expected_rounds(players) * self.hand * still_in

    def expected_rounds(self, players: int) -> float:
        # A spare life is worth half the limit, since it does not begin from nothing.
        points = self.limit * (self.lives + 1) / 2
        rounds = (players + 0.7) * points / (6.7 if self.ace == "low" else 9)
        return self.rounds or max(rounds, players - 1)

    def shortcuts(self, players: int) -> Iterator[Mapping[str, Any]]:
        as_long = round(self.expected_moves(players) / self.moves_per_round(players))
        for rounds in range(min(as_long, MOST_ROUNDS) - 1, 0, -1):
            if rounds < FEWEST_TELLING_ROUNDS:
                yield {"hand": min(self.hand, SMALL_HAND)}
            yield {"rounds": rounds}

    def check(self, players: int) -> None:
        require("decks", self.decks, range(1, MOST_DECKS + 1))
        require("players", players, range(FEWEST_PLAYERS, PLAYERS_PER_DECK * self.decks + 1))
        require("hand", self.hand, range(2, len(self.pack) // players + 1))
        require("limit", self.limit, range(1, HIGHEST_LIMIT + 1))
        require("lives", self.lives, range(1, MOST_LIVES + 1))
        if self.rounds is not None:
            require("rounds", self.rounds, range(1, MOST_ROUNDS + 1))

    @property
    def has_spare_lives(self) -> bool:
        return self.lives > 1 and self.rounds is None

    def is_at_limit(self, score: int) -> bool:
        return self.rounds is None and score >= self.limit

    def last_trick_value(self, rank: Rank) -> int:
        """Return a card's strength in the last trick, which is also its penalty there."""
        return 1 if rank == Rank.ACE and self.ace == "low" else rank.value


@dataclass(frozen=True, kw_only=True)
class AgurkBoard(Board):
    rules: AgurkRules
    trick: tuple[Played, ...] = ()
    #: A seat for each agurk that did not put its player out.
    lives_lost: tuple[Seat, ...] = ()

    @property
    def low_score_wins(self) -> bool:
        return True

    def lives_of(self, seat: Seat) -> int:
        return 0 if seat in self.out else self.rules.lives - self.lives_lost.count(seat)

    @property
    def leaders(self) -> tuple[Seat, ...]:
        """The players who are ahead. A life counts for more than any number of points."""
        standing = {seat: (-self.lives_of(seat), self.scores[seat]) for seat in self.still_in}
        return tuple(seat for seat in standing if standing[seat] == min(standing.values()))

    @property
    def most_held(self) -> int:
        return max((self.held[seat] for seat in self.present), default=0)

    @property
    def is_last_trick(self) -> bool:
        return self.most_held <= 1 and all(self.held[play.player] == 0 for play in self.trick)

    @property
    def best(self) -> Played | None:
        """The card that takes the trick so far: the highest, and of equals the last."""
        strength = self.rules.last_trick_value if self.is_last_trick else int
        return max(reversed(self.trick), key=lambda play: strength(play.card.rank), default=None)

    @property
    def to_match(self) -> Rank | None:
        """The rank that the next card must reach, unless it is its player's lowest."""
        play = self.trick[-1] if self.trick and self.rules.follow == "previous" else self.best
        return play.card.rank if play else None

    @property
    def face_up(self) -> list[tuple[Seat, Card]]:
        return [(play.player, play.card) for play in self.trick]

    def playable(self, hand: Cards) -> list[Rank]:
        ranks, to_match = ranks_in(hand), self.to_match
        if to_match is None:
            return ranks
        high_enough = [rank for rank in ranks if rank >= to_match and to_match != Rank.ACE]
        if high_enough and self.rules.beat == "must":
            return high_enough
        return sorted({*ranks[:1], *high_enough})

    def after_play(self, played: Played) -> tuple[Self, list[Event]]:
        board = replace(self, trick=(*self.trick, played), held=add(self.held, played.player, -1))
        best = board.best
        if best is None or len(board.trick) < len(board.present):
            return replace(board, turn=board.left_of(played.player)), [played]
        events: list[Event] = [played, TrickTaken(best.player)]
        if not board.is_last_trick:
            return replace(board, trick=(), turn=best.player), events
        equals = [play.player for play in board.trick if play.card.rank == best.card.rank]
        losers = equals if self.rules.tie == "all" else [best.player]
        board, scoring = board.after_last_trick(losers, best.card.rank)
        return board, events + scoring

    def after_last_trick(self, losers: Sequence[Seat], rank: Rank) -> tuple[Self, list[Event]]:
        points = self.rules.last_trick_value(rank)
        scores = tuple(score + points * (seat in losers) for seat, score in enumerate(self.scores))
        board, lives = replace(self, trick=(), turn=None, scores=scores).after_spare_lives(losers)
        going = [seat for seat in losers if self.rules.is_at_limit(board.scores[seat])]
        penalties = [Penalised(seat, points) for seat in losers]
        events = [*penalties, *lives, *map(WentOut, going), RoundEnded()]
        # Should they all go out at once, the best of them stay to be the winners.
        is_all = len(going) == len(board.still_in)
        board = replace(board, out=board.out | set(going) - set(board.leaders if is_all else ()))
        if is_all or board.round == self.rules.rounds or len(board.present) <= 1:
            return replace(board, winners=board.leaders), [*events, GameOver(board.leaders)]
        return board, events

    def after_spare_lives(self, seats: Sequence[Seat]) -> tuple[Self, list[LostLife]]:
        """Take a spare life from each at the limit, and restart them at the top score below."""
        at_limit = [seat for seat in self.still_in if self.rules.is_at_limit(self.scores[seat])]
        below = (self.scores[seat] for seat in self.still_in if seat not in at_limit)
        fresh = max(below, default=0)
        spared = [seat for seat in seats if seat in at_limit and self.lives_of(seat) > 1]
        scores = tuple(fresh if seat in spared else score for seat, score in enumerate(self.scores))
        board = replace(self, scores=scores, lives_lost=(*self.lives_lost, *spared))
        return board, [LostLife(seat, board.lives_of(seat), fresh) for seat in spared]


AgurkState = State[AgurkBoard]


class Agurk(Game[AgurkBoard]):
    id = "agurk"
    rules_type = AgurkRules

    def start(self, rules: AgurkRules, players: int, dealer: Seat) -> AgurkState:
        rules.check(players)
        return State(AgurkBoard.empty(players, rules=rules, dealer=dealer), ((),) * players)

    def deal(self, state: AgurkState, deck: Cards) -> Outcome[AgurkBoard]:
        board = state.board.dealt(state.board.rules.hand)
        return Outcome(deal_cards(board, deck), (Dealt(board.dealer),))

    def legal_moves(self, view: SeatView[AgurkBoard]) -> list[Move]:
        if view.seat != view.board.turn:
            return []
        return [Play(rank) for rank in view.board.playable(view.hand)]

    def apply(self, state: AgurkState, move: Move) -> Outcome[AgurkBoard]:
        board, player = state.board, state.board.turn
        if player is None or not isinstance(move, Play):
            raise IllegalMove(Refusal.NOT_NOW)
        hand = state.hands[player]
        candidates = of_rank(hand, move.rank)
        if not candidates:
            raise IllegalMove(Refusal.RANK_NOT_HELD)
        if move.rank not in board.playable(hand):
            raise IllegalMove(_why_not(board, hand))
        card = next((card for card in candidates if card.suit == move.suit), candidates[0])
        board, events = board.after_play(Played(player, card))
        hands = put(state.hands, player, without(hand, [card]))
        return Outcome(State(board, hands, state.stock), tuple(events))

    def read_move(self, text: str) -> Move:
        match text.split():
            case ["play", code] if code[0] in list(Suit):
                return Play(*Card.from_code(code))
            case ["play", code]:
                return Play(Rank.from_code(code))
        raise ValueError(f"{text!r} is not a move")


def _why_not(board: AgurkBoard, hand: Cards) -> Refusal:
    if board.to_match == Rank.ACE:
        return Refusal.ACE_DEMANDS_LOWEST
    return Refusal.TOO_LOW if hand[0].rank in board.playable(hand) else Refusal.MUST_BEAT
