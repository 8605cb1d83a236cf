"""The rules of Hopp i havet (Go Fish).

A turn is up to three moves: one player asks, the other answers, and after a miss the first draws.
`FishBoard` holds the rules that need only public facts; `HoppIHavet` moves the hidden cards.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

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
    deck_rule,
    house_rule,
    put,
    require,
    sort,
)
from kortspill.engine.events import Dealt, Event, GameOver, RoundEnded, Seat
from kortspill.engine.moves import IllegalMove, Move
from kortspill.games.hopp_i_havet.moves import (
    AnswerQuestion,
    Ask,
    Asked,
    BookLaid,
    Draw,
    Drew,
    NothingToDraw,
    Refilled,
    Refusal,
    SeaRanDry,
)

PAIR = 2
MOST_PLAYERS = 5
#: What an emptied hand draws, when the game goes on.
REFILL = 5


@dataclass(frozen=True)
class FishRules(Rules):
    # Unless play goes on, five cards can all be paired off before somebody has asked.
    easy: ClassVar[Mapping[str, int | str]] = {"book": PAIR, "hand": 5, "end": "all"}

    rounds: int = house_rule(1, 2, 3)
    book: int = house_rule(4, PAIR)
    end: str = house_rule("first", "all")
    lucky: str = house_rule("again", "pass")
    next: str = house_rule("left", "asked")
    deck: str = deck_rule()

    @property
    def plays_on(self) -> bool:
        """Whether play goes on past an empty hand or sea, until every book is down."""
        return self.end == "all"

    @property
    def score_unit(self) -> str:
        return "pairs" if self.book == PAIR else "books"

    @property
    def may_end_at_once(self) -> bool:
        return self.book == PAIR and not self.plays_on

    def moves_per_round(self, players: int) -> float:
        sea = DECK_SIZE - self.hand * players
        if self.book == PAIR:
            # Unless play goes on, the first empty hand ends it long before the sea is dry.
            return 35 + 2.3 * sea if self.plays_on else 195 / players
        return 78 + 2.1 * sea if self.plays_on else 40 + 2.8 * sea

    def shortcuts(self, players: int) -> Iterator[Mapping[str, Any]]:
        yield from super().shortcuts(players)
        yield {"end": "first"}
        yield {"book": PAIR}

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
    #: The question that is asked and not yet answered.
    question: Ask | None = None
    #: The rank that was asked for in vain: the player in turn must draw.
    fishing_for: Rank | None = None
    #: Who said «hopp i havet» to that.
    sent_by: Seat | None = None
    #: The questions that have missed since a card last moved, each with its asker.
    missed: frozenset[tuple[Seat, Ask]] = frozenset()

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
        if not self.rules.plays_on:
            return self.sea == 0 or 0 in self.held
        all_are_down = len(self.books) * self.rules.book >= DECK_SIZE
        return all_are_down or not (self.sea or any(self.held))

    @property
    def is_dry(self) -> bool:
        """Whether the sea is empty, and play goes on without it."""
        return self.rules.plays_on and self.sea == 0

    def is_passed_over(self, seat: Seat) -> bool:
        return self.is_dry and not self.held[seat]

    def targets(self, asker: Seat) -> list[Seat]:
        return [seat for seat in self.others(asker) if not self.is_passed_over(seat)]

    def questions(self, asker: Seat, ranks: Iterable[Rank]) -> list[Ask]:
        """List the legal questions for a player who holds these ranks."""
        every = (Ask(target, rank) for rank in ranks for target in self.targets(asker))
        return [question for question in every if (asker, question) not in self.missed]

    def turn_after_miss(self, asker: Seat, target: Seat | None) -> Seat:
        return target if self.rules.next == "asked" and target is not None else self.left_of(asker)

    def dealt(self, hand: int) -> Self:
        board = super().dealt(hand)
        return replace(board, sea=DECK_SIZE - sum(board.held), books=(), missed=frozenset())

    def after_answer(self, asked: Asked) -> Self:
        player, target, board = asked.player, asked.target, replace(self, question=None)
        if asked.got:
            held = add(add(self.held, player, asked.got), target, -asked.got)
            return replace(board, held=held, missed=frozenset())
        if not self.is_dry:
            return replace(board, fishing_for=asked.rank, sent_by=target)
        missed = self.missed | {(player, Ask(target, asked.rank))}
        return replace(board, missed=missed, turn=self.turn_after_miss(player, target))

    def after_draw(self, drew: Drew) -> Self:
        turn = drew.player if drew.lucky else self.turn_after_miss(drew.player, self.sent_by)
        held = add(self.held, drew.player, 1)
        return replace(self, held=held, sea=self.sea - 1, turn=turn, fishing_for=None, sent_by=None)

    def next_refill(self, first: Seat) -> Refilled | None:
        """Return the refill that is due, for the first empty hand clockwise from `first`."""
        empty = [seat for seat in (first, *self.others(first)) if not self.held[seat]]
        is_due = self.rules.plays_on and self.sea and empty
        return Refilled(empty[0], min(REFILL, self.sea)) if is_due else None

    def after_refill(self, refill: Refilled) -> Self:
        held = add(self.held, refill.player, refill.count)
        return replace(self, held=held, sea=self.sea - refill.count)

    def past_empty_hands(self) -> Self:
        if self.turn is None or not self.is_passed_over(self.turn):
            return self
        return replace(self, turn=next(iter(self.targets(self.turn)), self.turn))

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
        board = dealt.board
        if rules.book == PAIR and 0 in _lay_books(dealt)[0].board.held:
            return Outcome(state)
        return _settle(dealt, board.left_of(board.dealer), Dealt(board.dealer))

    def legal_moves(self, view: SeatView[FishBoard]) -> list[Move]:
        board = view.board
        if view.seat != board.actor:
            return []
        if board.question:
            return [AnswerQuestion()]
        if board.fishing_for:
            return [Draw()]
        others, questions = board.others(view.seat), board.questions(view.seat, ranks_in(view.hand))
        return [*sorted(questions, key=lambda question: others.index(question.target))]

    def apply(self, state: FishState, move: Move) -> FishOutcome:
        board = state.board
        match board.turn, move:
            case int(player), AnswerQuestion() if board.question:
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
                return AnswerQuestion()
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
    if state.board.is_passed_over(question.target):
        raise IllegalMove(Refusal.TARGET_HAS_NO_CARDS)
    if (player, question) in state.board.missed:
        raise IllegalMove(Refusal.ALREADY_MISSED)
    return Outcome(replace(state, board=replace(state.board, question=question)))


def _answer(state: FishState, player: Seat, question: Ask) -> FishOutcome:
    target = question.target
    given = of_rank(state.hands[target], question.rank)
    hands = put(state.hands, target, without(state.hands[target], given))
    hands = put(hands, player, sort(hands[player] + given))
    asked = Asked(player, target, question.rank, len(given))
    after = State(state.board.after_answer(asked), hands, state.stock)
    if state.board.is_dry and not given:
        return Outcome(
            replace(after, board=after.board.past_empty_hands()), (asked, NothingToDraw(player))
        )
    return _settle(after, player, asked, was_dry=state.board.is_dry)


def _draw(state: FishState, player: Seat) -> FishOutcome:
    board, card, sea = state.board, state.stock[0], state.stock[1:]
    hands = put(state.hands, player, sort((*state.hands[player], card)))
    drew = Drew(player, lucky=card.rank == board.fishing_for and board.rules.lucky == "again")
    return replace(_settle(State(board.after_draw(drew), hands, sea), player, drew), drawn=card)


def _settle(state: FishState, mover: Seat, cause: Event, *, was_dry: bool = False) -> FishOutcome:
    """Lay down every book, refill where the rules say so, and then see if the round is over."""
    state, books = _lay_books(state)
    events = [cause, *books]
    while refill := state.board.next_refill(mover):
        hands = put(state.hands, refill.player, sort(state.stock[: refill.count]))
        refilled = State(state.board.after_refill(refill), hands, state.stock[refill.count :])
        state, books = _lay_books(refilled)
        events += [refill, *books]
    board = state.board.past_empty_hands()
    if board.round_is_done:
        board = board.after_round()
        events.append(RoundEnded())
    elif board.is_dry and not was_dry:
        events.append(SeaRanDry())
    if board.over:
        events.append(GameOver(board.winners))
    return Outcome(replace(state, board=board), tuple(events))


def _lay_books(state: FishState) -> tuple[FishState, list[BookLaid]]:
    board, hands, books = state.board, state.hands, []
    size = board.rules.book
    for seat in board.clockwise_from(board.dealer):
        ranks = [card.rank for card in hands[seat]]
        for rank in dict.fromkeys(ranks):
            for _ in range(ranks.count(rank) // size):
                hands = put(hands, seat, without(hands[seat], of_rank(hands[seat], rank)[:size]))
                books.append(BookLaid(seat, rank))
                board = board.after_book(books[-1])
    return State(board, hands, state.stock), books
