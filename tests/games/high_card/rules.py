"""The smallest game: everybody shows one card of their hand, and the highest wins."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from kortspill.engine.cards import Card, Rank, of_rank, ranks_in, without
from kortspill.engine.contract import (
    Board,
    Game,
    Outcome,
    Rules,
    State,
    add,
    deal_cards,
    put,
    require,
)
from kortspill.engine.events import Dealt, Event, GameOver, Seat
from kortspill.engine.moves import IllegalMove, Move
from tests.games.high_card.verbs import Manner


@dataclass(frozen=True)
class Show(Move):
    rank: Rank
    manner: Manner = Manner.PROUDLY

    def __str__(self):
        return f"show {self.rank.code} {self.manner}"


@dataclass(frozen=True)
class Shown(Event):
    name = "show"
    player: Seat
    card: Card
    manner: Manner


class Refusal(Enum):
    NOT_HELD = auto()


@dataclass(frozen=True)
class HighCardRules(Rules):
    hand: int = 3

    def check(self, players):
        require("players", players, range(2, 6))
        require("hand", self.hand, range(1, 11))


class HighCard(Game):
    id = "high-card"
    rules_type = HighCardRules

    def start(self, rules, players, dealer):
        rules.check(players)
        return State(Board.empty(players, rules=rules, dealer=dealer), ((),) * players)

    def deal(self, state, deck):
        board = state.board.dealt(state.board.rules.hand)
        return Outcome(deal_cards(board, deck), (Dealt(board.dealer),))

    def legal_moves(self, view):
        ranks = ranks_in(view.hand) if view.seat == view.board.turn else ()
        return [Show(rank, manner) for rank in ranks for manner in Manner]

    def apply(self, state, move):
        board, seat = state.board, state.board.turn
        if not (cards := of_rank(state.hands[seat], move.rank)[:1]):
            raise IllegalMove(Refusal.NOT_HELD)
        scores, held = put(board.scores, seat, move.rank.value), add(board.held, seat, -1)
        board = replace(board, scores=scores, held=held, turn=board.left_of(seat))
        events = [Shown(seat, *cards, move.manner)]
        if seat == board.dealer:
            board = replace(board, turn=None, winners=board.leaders)
            events.append(GameOver(board.winners))
        hands = put(state.hands, seat, without(state.hands[seat], cards))
        return Outcome(State(board, hands, state.stock), tuple(events))

    def read_move(self, text):
        _, rank, manner = text.split()
        return Show(Rank.from_code(rank), Manner(manner))
