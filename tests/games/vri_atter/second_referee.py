"""A second referee for Vri åtter, which shares no code with the engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

Card = tuple[int, str]
Reshuffle = Callable[[list[Card]], Sequence[Card]]
SUITS = "♠♥♦♣"
EIGHT = 8
PENALTY = 3
QUEEN_OF_SPADES = (12, "♠")
TURN_LIMIT = 500
DRAW, PASS, CALL, END = "draw", "pass", "call", "end"


@dataclass(frozen=True)
class Rules:
    hand: int = 5
    draws: int = 3
    call: str = "off"
    twos: str = "plain"
    queen: str = "plain"
    last_eight: str = "may"
    wins: int | None = None


class Play(NamedTuple):
    card: Card
    turn_to: str | None = None


Move = Play | str


class Referee:
    def __init__(self, players: int, reshuffle: Reshuffle, **rules: int | str) -> None:
        self.rules = Rules(**rules)
        self.seats = range(players)
        self.hands: list[list[Card]] = [[] for _ in self.seats]
        self.scores = [0] * players
        self.stock: list[Card] = []
        self.pile: list[Card] = []
        self.suit: str | None = None
        self.turn: int | None = None
        self.next_dealer: int | None = None
        self.winners: set[int] = set()
        self._reshuffle = reshuffle
        self._drawn = 0
        self._called = False
        self._stuck = 0
        self._turns_begun = 0

    @property
    def round_over(self) -> bool:
        return self.turn is None

    @property
    def game_over(self) -> bool:
        return bool(self.champions)

    @property
    def champions(self) -> set[int]:
        """Who has won it all: the match if there is one, and else this game."""
        if self.rules.wins is None:
            return self.winners
        return {seat for seat in self.seats if self.scores[seat] == self.rules.wins}

    def start_round(self, dealer: int, deck: Sequence[Card]) -> None:
        players = len(self.seats)
        dealt = players * self.rules.hand
        for i in self.seats:
            self.hands[(dealer + 1 + i) % players] = list(deck[i:dealt:players])
        self.pile, self.stock = [deck[dealt]], list(deck[dealt + 1 :])
        while self.pile[-1][0] == EIGHT:
            self.pile.append(self.stock.pop(0))
        self.suit = self.pile[-1][1]
        self.winners = set()
        self._stuck = 0
        self._turns_begun = 0
        self._turn_left_of(dealer)
        self.next_dealer = self.turn

    def legal_moves(self) -> set[Move]:
        if self.turn is None:
            return set()
        if self._turns_begun > TURN_LIMIT:
            return {END}
        hand = self.hands[self.turn]
        moves: set[Move] = set()
        for card in hand:
            rank, suit = card
            if rank == EIGHT and len(hand) > 1:
                moves.update(Play(card, turn_to) for turn_to in SUITS)
            elif rank == EIGHT:
                moves.update([Play(card)] if self.rules.last_eight == "may" else [])
            elif rank == self.pile[-1][0] or suit == self.suit:
                moves.add(Play(card))
        moves.add(DRAW if self._drawn < self.rules.draws and self._can_draw() else PASS)
        if self.rules.call == "on" and len(hand) == 2 and not self._called:
            moves.add(CALL)
        return moves

    def play(self, move: Move) -> None:
        if move not in self.legal_moves():
            raise ValueError(f"illegal move: {move}")
        if move == CALL:
            self._called = True
        elif move == DRAW:
            self._drawn += 1
            self._draw()
        elif move == END:
            self._finish()
        elif move == PASS:
            self._pass()
        else:
            self._discard(*move)

    def _can_draw(self) -> bool:
        return bool(self.stock) or len(self.pile) > 1

    def _draw(self) -> None:
        if not self.stock:
            used, self.pile = self.pile[:-1], self.pile[-1:]
            self.stock = list(self._reshuffle(list(used)))
            if sorted(self.stock) != sorted(used):
                raise ValueError("the new stock is not the pile less its top card")
        self.hands[self.turn].append(self.stock.pop(0))

    def _pass(self) -> None:
        self._stuck = 0 if self._can_draw() else self._stuck + 1
        if self._stuck == len(self.seats):
            self._finish()
        else:
            self._turn_left_of(self.turn)

    def _discard(self, card: Card, turn_to: str | None) -> None:
        hand = self.hands[self.turn]
        hand.remove(card)
        self.pile.append(card)
        self.suit = turn_to or card[1]
        self._stuck = 0
        if self.rules.call == "on" and len(hand) == 1 and not self._called:
            for _ in range(PENALTY):
                if self._can_draw():
                    self._draw()
        if not hand:
            self._finish()
            return
        self._turn_left_of(self.turn)
        if card[0] == 2 and self.rules.twos == "draw":
            self._draw_and_wait(2)
        elif card == QUEEN_OF_SPADES and self.rules.queen == "draw":
            self._draw_and_wait(5)

    def _draw_and_wait(self, cards: int) -> None:
        for _ in range(cards):
            if self._can_draw():
                self._draw()
        self._turn_left_of(self.turn)

    def _turn_left_of(self, seat: int) -> None:
        self.turn = (seat + 1) % len(self.seats)
        self._turns_begun += 1
        self._drawn = 0
        self._called = False

    def _finish(self) -> None:
        self.turn = None
        fewest = min(map(len, self.hands))
        self.winners = {seat for seat in self.seats if len(self.hands[seat]) == fewest}
        for seat in self.winners:
            self.scores[seat] += 1
