"""The rules of Vri åtter (Crazy Eights).

`EightsBoard` holds the rules that need only public facts; `Eights` moves the hidden cards.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from random import Random
from typing import Any, Self

from kortspill.engine.cards import DECK_SIZE, Card, Cards, Rank, Suit, without
from kortspill.engine.contract import (
    FEWEST_PLAYERS,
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
from kortspill.engine.events import Dealt, Event, GameOver, Seat
from kortspill.engine.moves import IllegalMove, Move
from kortspill.games.vri_atter.moves import (
    Call,
    Called,
    Draw,
    Drew,
    End,
    ForgotToCall,
    LostTurn,
    Pass,
    Passed,
    Play,
    Played,
    PlayedEight,
    RanOutOfTurns,
    Refusal,
    Reshuffled,
    TurnedUp,
    WonGame,
)

WILD = Rank.EIGHT
MOST_PLAYERS = 6
SMALLEST_HAND = 3
#: Enough that a card other than an eight can be turned up.
FEWEST_UNDEALT = len(Suit) + 1
MOST_DRAWS = 10_000
#: Players who draw a lot can draw and replay the same few cards for ever.
MOST_TURNS = 500
#: The cards drawn for a forgotten «Olsen», whatever `draws` is.
PRICE_OF_FORGETTING = 3
QUEEN_OF_SPADES = Card(Rank.QUEEN, Suit.SPADES)
PENALTY_OF_A_TWO, PENALTY_OF_THE_QUEEN = 2, 5
LONGEST_MATCH = 100


@dataclass(frozen=True)
class EightsRules(Rules):
    hand: int = house_rule(5, 3, 7)
    draws: int = house_rule(3, 1, 5)
    call: str = house_rule("off", "on")
    twos: str = house_rule("plain", "draw")
    queen: str = house_rule("plain", "draw")
    last_eight: str = house_rule("may", "not")
    #: A match to so many wins. Each of its games is a round, and only the last has `winners`.
    wins: int | None = house_rule(None, 2, 3)

    @classmethod
    def best_of(cls, games: int) -> dict[str, int]:
        return {"wins": games // 2 + 1 if games > 0 else games}

    @property
    def score_unit(self) -> str:
        return "wins"

    @property
    def round_limit(self) -> int | None:
        return 1 if self.wins in (None, 1) else None

    def moves_per_round(self, players: int) -> float:
        return 11 * sqrt(self.hand * players)

    def expected_rounds(self, players: int) -> float:
        return 1 + ((self.wins or 1) - 1) * (players + 2.5) / 3

    def shortcuts(self, players: int) -> Iterator[Mapping[str, Any]]:
        for wins in range((self.wins or 1) - 1, 0, -1):
            yield {"wins": wins}
        for hand in range(self.hand - 1, SMALLEST_HAND - 1, -1):
            yield {"hand": hand}

    def check(self, players: int) -> None:
        require("players", players, range(FEWEST_PLAYERS, MOST_PLAYERS + 1))
        largest_hand = (DECK_SIZE - FEWEST_UNDEALT) // players
        require("hand", self.hand, range(SMALLEST_HAND, largest_hand + 1))
        require("draws", self.draws, range(1, MOST_DRAWS + 1))
        if self.wins is not None:
            require("wins", self.wins, range(1, LONGEST_MATCH + 1))

    def penalty_of(self, card: Card) -> int:
        """Return how many cards the next player draws after this one, in place of a turn."""
        if card.rank == Rank.TWO and self.twos == "draw":
            return PENALTY_OF_A_TWO
        return PENALTY_OF_THE_QUEEN if card == QUEEN_OF_SPADES and self.queen == "draw" else 0

    def bars(self, hand: Cards) -> bool:
        """Return whether the hand is a lone eight that one may not go out on."""
        return self.last_eight == "not" and len(hand) == 1 and hand[0].rank == WILD


@dataclass(frozen=True, kw_only=True)
class EightsBoard(Board):
    rules: EightsRules
    #: Top card last. Empty before the deal, and with real cards.
    pile: Cards = ()
    turned_to: Suit | None = None
    stock: int = 0
    #: How many cards were drawn in this turn.
    drawn: int = 0
    has_called: bool = False
    #: How many passed in a row, with nothing to draw.
    passes: int = 0
    #: How many turns all the players have had together in this game.
    turns: int = 0

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def suit(self) -> Suit:
        """The suit to follow."""
        return self.turned_to or self.top.suit

    @property
    def is_mid_turn(self) -> bool:
        return bool(self.drawn) or self.has_called

    @property
    def face_up(self) -> list[tuple[Seat | None, Card]]:
        return [(None, card) for card in self.pile[-1:]]

    @property
    def published(self) -> Mapping[str, object]:
        if not self.pile:
            return {}
        return {"pile": {"card": str(self.top), "suit": self.suit}, "stock": self.stock}

    @property
    def drawable(self) -> int:
        """The number of cards in the stock, and in the pile that can be shuffled into it."""
        return self.stock + len(self.pile) - 1

    @property
    def draws_left(self) -> int:
        return min(self.rules.draws - self.drawn, self.drawable)

    @property
    def is_call_due(self) -> bool:
        """Whether the next card would be a second last one that nobody was warned of."""
        is_second_last = self.turn is not None and self.held[self.turn] == 2
        return self.rules.call == "on" and is_second_last and not self.has_called

    @property
    def is_out_of_turns(self) -> bool:
        return self.turns >= MOST_TURNS

    @property
    def is_blocked(self) -> bool:
        return self.passes == len(self.seats)

    @property
    def nearest_to_going_out(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if self.held[seat] == min(self.held))

    def takes(self, card: Card) -> bool:
        return card.rank in (WILD, self.top.rank) or card.suit == self.suit

    def playable(self, hand: Cards) -> Cards:
        """Return the cards that may be played from a whole hand."""
        return () if self.rules.bars(hand) else tuple(filter(self.takes, hand))

    def dealt(self, hand: int) -> Self:
        return replace(super().dealt(hand), turned_to=None, passes=0, turns=0)

    def next_turn(self, player: Seat) -> Self:
        turn, turns = self.left_of(player), self.turns + 1
        return replace(self, turn=turn, turns=turns, drawn=0, has_called=False)

    def with_wins(self, wins: Sequence[int]) -> Self:
        """Carry the wins over, except into a match, which starts level."""
        return replace(self, scores=tuple(wins)) if wins and not self.rules.wins else self

    def won_by(self, winners: tuple[Seat, ...]) -> Self:
        """Return the board after a game. It needs a deal if the match goes on."""
        scores = tuple(score + (seat in winners) for seat, score in enumerate(self.scores))
        winners = tuple(seat for seat in winners if scores[seat] >= (self.rules.wins or 1))
        return replace(self, turn=None, drawn=0, has_called=False, scores=scores, winners=winners)

    def ending(self, winners: tuple[Seat, ...]) -> Event:
        """Return the event for the game that `won_by(winners)` has just ended."""
        return GameOver(self.winners) if self.over else WonGame(winners)


EightsState = State[EightsBoard]
EightsOutcome = Outcome[EightsBoard]


class Eights(Game[EightsBoard]):
    id = "vri-atter"
    rules_type = EightsRules

    def start(self, rules: EightsRules, players: int, dealer: Seat) -> EightsState:
        rules.check(players)
        return State(EightsBoard.empty(players, rules=rules, dealer=dealer), ((),) * players)

    def deal(self, state: EightsState, deck: Cards) -> EightsOutcome:
        dealt = deal_cards(state.board.dealt(state.board.rules.hand), deck)
        turned = next(place for place, card in enumerate(dealt.stock, 1) if card.rank != WILD)
        pile, stock = dealt.stock[:turned], dealt.stock[turned:]
        board = replace(dealt.board, pile=pile, stock=len(stock))
        state = replace(state, board=board, hands=dealt.hands, stock=stock)
        return Outcome(state, (Dealt(board.dealer), TurnedUp(pile)))

    def legal_moves(self, view: SeatView[EightsBoard]) -> list[Move]:
        board = view.board
        if view.seat != board.turn:
            return []
        if board.is_out_of_turns:
            return [End()]
        plays = [play for card in board.playable(view.hand) for play in ways_to_play(card, view)]
        calls = [Call()] if plays and board.is_call_due else []
        return [*calls, *plays, Draw() if board.draws_left else Pass()]

    def apply(self, state: EightsState, move: Move) -> EightsOutcome:
        board, player = state.board, state.board.turn
        if player is None:
            raise IllegalMove(Refusal.NOT_NOW)
        if reason := _refusal(move, state.view(player)):
            raise IllegalMove(reason)
        match move:
            case Play(calls=True):
                called = self.apply(state, Call())
                played = _play(called.state, player, move)
                return replace(played, events=called.events + played.events)
            case Play():
                return _play(state, player, move)
            case Draw():
                board = replace(board, drawn=board.drawn + 1)
                return _draw(Outcome(replace(state, board=board)), player)
            case Call():
                board = replace(board, has_called=True)
                return Outcome(replace(state, board=board), (Called(player),))
            case End():
                return _end_by_count(state, RanOutOfTurns())
        return _pass(state, player)

    def read_move(self, text: str) -> Move:
        match text.split():
            case ["play", card]:
                return Play(Card.from_code(card))
            case ["play", card, suit]:
                return Play(Card.from_code(card), Suit(suit))
            case ["call", "play", card, *suit] if len(suit) < 2:
                return Play(Card.from_code(card), Suit(*suit) if suit else None, calls=True)
        for move in (Draw(), Pass(), Call(), End()):
            if text == str(move):
                return move
        raise ValueError(f"{text!r} is not a move")


def ways_to_play(card: Card, view: SeatView[EightsBoard]) -> list[Play]:
    turns = card.rank == WILD and len(view.hand) > 1
    return [Play(card, suit) for suit in Suit] if turns else [Play(card)]


def _refusal(move: Move, view: SeatView[EightsBoard]) -> Refusal | None:
    """Return why the player in turn cannot make this move, or None if they can.

    A move past `MOST_TURNS` is never offered, but is not refused: a save may hold such moves.
    """
    board = view.board
    match move:
        case Play(card) if card not in view.hand:
            return Refusal.NOT_HELD
        case Play(card) if not board.takes(card):
            return Refusal.DOES_NOT_FIT
        case Play() if board.rules.bars(view.hand):
            return Refusal.LAST_EIGHT
        case Play(card, turn_to) if move not in ways_to_play(card, view):
            return Refusal.CANNOT_TURN if turn_to else Refusal.MUST_TURN
        case Draw() if not board.draws_left:
            return Refusal.DRAWN_ENOUGH if board.drawable else Refusal.NOTHING_TO_DRAW
        case Pass() if board.draws_left:
            return Refusal.MUST_DRAW
        case Call() if not (board.is_call_due and board.playable(view.hand)):
            return Refusal.NOTHING_TO_CALL
        case End() if board.is_out_of_turns:
            return None
    return None if isinstance(move, Play | Draw | Pass | Call) else Refusal.NOT_NOW


def _play(state: EightsState, player: Seat, play: Play) -> EightsOutcome:
    before, card = state.board, play.card
    hands = put(state.hands, player, without(state.hands[player], [card]))
    board = replace(
        before.next_turn(player),
        held=add(before.held, player, -1),
        pile=(*before.pile, card),
        turned_to=play.turn_to,
        passes=0,
    )
    is_wild = card.rank == WILD
    played = PlayedEight(player, *card, play.turn_to) if is_wild else Played(player, *card)
    state = replace(state, board=board, hands=hands)
    if not hands[player]:
        return _end(state, played, (player,))
    outcome = Outcome(state, (played,))
    if before.is_call_due:
        outcome = replace(outcome, events=(played, ForgotToCall(player)))
        for _ in range(min(PRICE_OF_FORGETTING, board.drawable)):
            outcome = _draw(outcome, player)
    if penalty := board.rules.penalty_of(card):
        outcome = _penalise(outcome, board.left_of(player), penalty)
    return outcome


def _penalise(so_far: EightsOutcome, player: Seat, penalty: int) -> EightsOutcome:
    """Make the next player draw, and pass them over."""
    board = so_far.state.board
    count = min(penalty, board.drawable)
    state = replace(so_far.state, board=board.next_turn(player))
    outcome = Outcome(state, (*so_far.events, LostTurn(player, count)))
    for _ in range(count):
        outcome = _draw(outcome, player)
    # What is `drawn` is shown to the mover, who must not see these.
    return replace(outcome, drawn=so_far.drawn)


def _draw(so_far: EightsOutcome, player: Seat) -> EightsOutcome:
    state, events = so_far.state, so_far.events
    if not state.stock:
        state, events = _restocked(state), (*events, Reshuffled())
    card, stock = state.stock[0], state.stock[1:]
    board = replace(state.board, held=add(state.board.held, player, 1), stock=len(stock))
    hands = put(state.hands, player, sort([*state.hands[player], card]))
    state = replace(state, board=board, hands=hands, stock=stock)
    return Outcome(state, (*events, Drew(player)), card)


def _restocked(state: EightsState) -> EightsState:
    *under, top = state.board.pile
    Random(" ".join([state.seed, *map(str, under)])).shuffle(under)
    return replace(state, board=replace(state.board, pile=(top,)), stock=tuple(under))


def _pass(state: EightsState, player: Seat) -> EightsOutcome:
    board = state.board
    board = replace(board.next_turn(player), passes=0 if board.drawable else board.passes + 1)
    state = replace(state, board=board)
    if board.is_blocked:
        return _end_by_count(state, Passed(player))
    return Outcome(state, (Passed(player),))


def _end_by_count(state: EightsState, cause: Event) -> EightsOutcome:
    """End a game in which nobody went out: the smallest hand wins."""
    return _end(state, cause, state.board.nearest_to_going_out)


def _end(state: EightsState, cause: Event, winners: tuple[Seat, ...]) -> EightsOutcome:
    board = state.board.won_by(winners)
    return Outcome(replace(state, board=board), (cause, board.ending(winners)))
