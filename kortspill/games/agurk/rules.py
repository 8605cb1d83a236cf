"""Agurk (Cucumber).

`AgurkBoard` holds the rules that need only public facts; `Agurk` moves the hidden cards.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from kortspill.engine.cards import DECK_SIZE, Card, Cards, Rank, Suit, of_rank, ranks_in, without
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
from kortspill.games.agurk.moves import Penalised, Play, Played, Refusal, TrickTaken, WentOut

PLAYERS_PER_DECK = 7
MOST_DECKS = 10
HIGHEST_LIMIT = 10_000


@dataclass(frozen=True)
class AgurkRules(Rules):
    easy: ClassVar[Mapping[str, int | str]] = {"rounds": 3}

    hand: int = house_rule(7, 5, 6)
    limit: int = house_rule(30, 21, 50)
    ace: str = house_rule("high", "low")
    decks: int = house_rule(1, 2)
    #: With a number of rounds nobody goes out.
    rounds: int | None = house_rule(None, 3, 5)

    @staticmethod
    def implied_by(changes: Mapping[str, Any]) -> dict[str, Any]:
        return {"rounds": None} if "limit" in changes else {}

    @property
    def cards_in_play(self) -> int:
        return DECK_SIZE * self.decks

    def check(self, players: int) -> None:
        require("decks", self.decks, range(1, MOST_DECKS + 1))
        require("players", players, range(FEWEST_PLAYERS, PLAYERS_PER_DECK * self.decks + 1))
        require("hand", self.hand, range(2, self.cards_in_play // players + 1))
        require("limit", self.limit, range(1, HIGHEST_LIMIT + 1))
        if self.rounds is not None:
            require("rounds", self.rounds, range(1, MOST_ROUNDS + 1))

    def puts_out(self, score: int) -> bool:
        return self.rounds is None and score >= self.limit

    def last_trick_value(self, rank: Rank) -> int:
        """Both a card's strength in the last trick and what it costs to take that trick with it."""
        return 1 if rank == Rank.ACE and self.ace == "low" else rank.value


@dataclass(frozen=True, kw_only=True)
class AgurkBoard(Board):
    low_score_wins = True

    rules: AgurkRules
    trick: tuple[Played, ...] = ()

    @property
    def is_last_trick(self) -> bool:
        return max(self.held) <= 1 and all(self.held[play.player] == 0 for play in self.trick)

    @property
    def best(self) -> Played | None:
        """The card that takes the trick so far: the highest, and of equals the last."""
        strength = self.rules.last_trick_value if self.is_last_trick else int
        return max(reversed(self.trick), key=lambda play: strength(play.card.rank), default=None)

    @property
    def face_up(self) -> list[tuple[Seat, Card]]:
        return [(play.player, play.card) for play in self.trick]

    def playable(self, hand: Cards) -> list[Rank]:
        ranks, best = ranks_in(hand), self.best
        if best is None:
            return ranks
        if best.card.rank == Rank.ACE:
            return ranks[:1]
        return ranks[:1] + [rank for rank in ranks[1:] if rank >= best.card.rank]

    def after_play(self, played: Played) -> tuple[Self, list[Event]]:
        board = replace(self, trick=(*self.trick, played), held=add(self.held, played.player, -1))
        best = board.best
        if best is None or len(board.trick) < len(board.still_in):
            return replace(board, turn=board.left_of(played.player)), [played]
        events: list[Event] = [played, TrickTaken(best.player)]
        if not board.is_last_trick:
            return replace(board, trick=(), turn=best.player), events
        board, scoring = board.after_last_trick(best.player, best.card.rank)
        return board, events + scoring

    def after_last_trick(self, taker: Seat, rank: Rank) -> tuple[Self, list[Event]]:
        points = self.rules.last_trick_value(rank)
        board = replace(self, trick=(), turn=None, scores=add(self.scores, taker, points))
        events: list[Event] = [Penalised(taker, points)]
        if self.rules.puts_out(board.scores[taker]):
            board = replace(board, out=board.out | {taker})
            events.append(WentOut(taker))
        events.append(RoundEnded())
        if board.round == self.rules.rounds or len(board.still_in) == 1:
            return replace(board, winners=board.leaders), [*events, GameOver(board.leaders)]
        return board, events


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
            under_ace = board.best is not None and board.best.card.rank == Rank.ACE
            raise IllegalMove(Refusal.ACE_DEMANDS_LOWEST if under_ace else Refusal.TOO_LOW)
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
