"""Hopp i havet (Go Fish).

A turn is up to three moves: one player asks, the other answers, and after a miss the first draws.
`FishBoard` holds the rules that need only public facts; `HoppIHavet` moves the hidden cards.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from kortspill.engine.cards import DECK_SIZE, Cards, Rank, of_rank, ranks_in, without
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
    sort,
)
from kortspill.engine.events import Dealt, Event, GameOver, RoundEnded, Seat
from kortspill.engine.moves import IllegalMove, Move
from kortspill.games.hopp_i_havet.moves import Answer, Ask, Asked, BookLaid, Draw, Drew, Refusal

PAIR = 2
MOST_PLAYERS = 5


@dataclass(frozen=True)
class FishRules(Rules):
    easy: ClassVar[Mapping[str, int | str]] = {"book": PAIR, "hand": 5}

    rounds: int = house_rule(1, 2, 3)
    book: int = house_rule(4, PAIR)

    @property
    def score_unit(self) -> str:
        return "pairs" if self.book == PAIR else "books"

    def check(self, players: int) -> None:
        require("players", players, range(FEWEST_PLAYERS, MOST_PLAYERS + 1))
        largest_hand_leaving_a_sea = (DECK_SIZE - 1) // players
        require("hand", self.hand, range(3, largest_hand_leaving_a_sea + 1))
        require("rounds", self.rounds, range(1, MOST_ROUNDS + 1))
        require("book", self.book, (PAIR, 4))


@dataclass(frozen=True, kw_only=True)
class FishBoard(Board):
    rules: FishRules
    sea: int = 0
    #: This round's books.
    books: tuple[BookLaid, ...] = ()
    #: Asked and not yet answered.
    question: Ask | None = None
    #: Asked for in vain: the player in turn must draw.
    fishing_for: Rank | None = None

    @property
    def actor(self) -> Seat | None:
        return self.question.target if self.question else self.turn

    @property
    def is_mid_turn(self) -> bool:
        return bool(self.question or self.fishing_for)

    @property
    def published(self) -> Mapping[str, object]:
        asked = self.question and {"player": self.turn, **vars(self.question)}
        return {"question": asked, "sea": self.sea}

    @property
    def round_is_done(self) -> bool:
        return self.sea == 0 or 0 in self.held

    def dealt(self, hand: int) -> Self:
        board = super().dealt(hand)
        return replace(board, sea=DECK_SIZE - sum(board.held), books=())

    def after_answer(self, asked: Asked) -> Self:
        held = add(add(self.held, asked.player, asked.got), asked.target, -asked.got)
        fishing_for = None if asked.got else asked.rank
        return replace(self, held=held, question=None, fishing_for=fishing_for)

    def after_draw(self, drew: Drew) -> Self:
        turn = drew.player if drew.lucky else self.left_of(drew.player)
        held = add(self.held, drew.player, 1)
        return replace(self, held=held, sea=self.sea - 1, turn=turn, fishing_for=None)

    def after_book(self, book: BookLaid) -> Self:
        return replace(
            self,
            held=add(self.held, book.player, -self.rules.book),
            scores=add(self.scores, book.player, 1),
            books=(*self.books, book),
        )

    def after_round(self) -> Self:
        was_last = self.round >= self.rules.rounds
        return replace(self, turn=None, winners=self.leaders if was_last else ())


FishState = State[FishBoard]
FishOutcome = Outcome[FishBoard]


class HoppIHavet(Game[FishBoard]):
    id = "hopp-i-havet"
    rules_type = FishRules

    def start(self, rules: FishRules, players: int, dealer: Seat) -> FishState:
        rules.check(players)
        return State(FishBoard.empty(players, rules=rules, dealer=dealer), ((),) * players)

    def deal(self, state: FishState, deck: Cards) -> FishOutcome:
        rules = state.board.rules
        dealt = deal_cards(state.board.dealt(rules.hand), deck)
        step = _settle(dealt, Dealt(dealt.board.dealer))
        misdeal = rules.book == PAIR and 0 in step.state.board.held
        return Outcome(state) if misdeal else step

    def legal_moves(self, view: SeatView[FishBoard]) -> list[Move]:
        board = view.board
        if view.seat != board.actor:
            return []
        if board.question:
            return [Answer()]
        if board.fishing_for:
            return [Draw()]
        others = board.others(view.seat)
        return [Ask(target, rank) for target in others for rank in ranks_in(view.hand)]

    def apply(self, state: FishState, move: Move) -> FishOutcome:
        board = state.board
        match board.turn, move:
            case int(player), Answer() if board.question:
                return _answer(state, player, board.question)
            case int(player), Draw() if board.fishing_for:
                return _draw(state, player)
            case int(player), Ask() as question if not board.is_mid_turn:
                return _ask(state, player, question)
        raise IllegalMove(Refusal.NOT_NOW)

    def read_move(self, text: str) -> Move:
        match text.split():
            case ["ask", target, code]:
                return Ask(int(target), Rank.from_code(code))
            case ["answer"]:
                return Answer()
            case ["draw"]:
                return Draw()
        raise ValueError(f"{text!r} is not a move")


def _ask(state: FishState, player: Seat, question: Ask) -> FishOutcome:
    if question.target not in state.board.seats:
        raise IllegalMove(Refusal.NO_SUCH_PLAYER)
    if question.target == player:
        raise IllegalMove(Refusal.ASKED_ONESELF)
    if not of_rank(state.hands[player], question.rank):
        raise IllegalMove(Refusal.RANK_NOT_HELD)
    return Outcome(replace(state, board=replace(state.board, question=question)))


def _answer(state: FishState, player: Seat, question: Ask) -> FishOutcome:
    target = question.target
    given = of_rank(state.hands[target], question.rank)
    hands = put(state.hands, target, without(state.hands[target], given))
    hands = put(hands, player, sort(hands[player] + given))
    asked = Asked(player, target, question.rank, len(given))
    return _settle(State(state.board.after_answer(asked), hands, state.stock), asked)


def _draw(state: FishState, player: Seat) -> FishOutcome:
    card, sea = state.stock[0], state.stock[1:]
    hands = put(state.hands, player, sort((*state.hands[player], card)))
    drew = Drew(player, lucky=card.rank == state.board.fishing_for)
    return replace(_settle(State(state.board.after_draw(drew), hands, sea), drew), drawn=card)


def _settle(state: FishState, cause: Event) -> FishOutcome:
    """Lay down every book, then end the round if a hand or the sea is empty."""
    board, hands, events = state.board, state.hands, [cause]
    size = board.rules.book
    for seat in board.clockwise_from(board.dealer):
        ranks = [card.rank for card in hands[seat]]
        for rank in dict.fromkeys(ranks):
            for _ in range(ranks.count(rank) // size):
                hands = put(hands, seat, without(hands[seat], of_rank(hands[seat], rank)[:size]))
                book = BookLaid(seat, rank)
                board = board.after_book(book)
                events.append(book)
    if board.round_is_done:
        board = board.after_round()
        events.append(RoundEnded())
    if board.over:
        events.append(GameOver(board.winners))
    return Outcome(State(board, hands, state.stock), tuple(events))
