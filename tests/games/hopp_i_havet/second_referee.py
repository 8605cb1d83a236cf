"""A second referee for Hopp i havet, which shares no code with the engine."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

Card = tuple[int, str]
REFILL = 5


@dataclass(frozen=True)
class Rules:
    hand: int = 7
    rounds: int = 1
    book: int = 4
    end: str = "first"
    lucky: str = "again"
    next: str = "left"


class Ask(NamedTuple):
    target: int
    rank: int


class Referee:
    def __init__(self, players: int, **rules: int | str) -> None:
        self.rules = Rules(**rules)
        self.seats = range(players)
        self.hands: list[list[Card]] = [[] for _ in self.seats]
        self.scores = [0] * players
        self.sea: list[Card] = []
        self.turn: int | None = None
        self.next_dealer: int | None = None
        self.rounds_played = 0
        self._misses: set[tuple[int, Ask]] = set()

    @property
    def round_over(self) -> bool:
        return self.turn is None

    @property
    def game_over(self) -> bool:
        return self.rounds_played == self.rules.rounds

    @property
    def winners(self) -> set[int]:
        if not self.game_over:
            return set()
        return {seat for seat in self.seats if self.scores[seat] == max(self.scores)}

    def start_round(self, dealer: int, deck: Sequence[Card]) -> bool:
        """Deal. False means that nothing changed, and that the deal needs another deck."""
        order = self._clockwise(dealer + 1)
        dealt = len(order) * self.rules.hand
        hands = {seat: list(deck[i : dealt : len(order)]) for i, seat in enumerate(order)}
        if self.rules.book == 2 and not all(map(self._without_books, hands.values())):
            return False
        self.hands = [hands[seat] for seat in self.seats]
        self.sea = list(deck[dealt:])
        self.next_dealer = order[0]
        self._settle(*order)
        self._give_turn(order[0])
        return True

    def legal_moves(self) -> set[Ask]:
        if self.turn is None:
            return set()
        targets = [seat for seat in self.seats if seat != self.turn and self.hands[seat]]
        asks = {Ask(target, rank) for target in targets for rank, _ in self.hands[self.turn]}
        return {ask for ask in asks if (self.turn, ask) not in self._misses}

    def play(self, move: Ask) -> None:
        if move not in self.legal_moves():
            raise ValueError(f"illegal move: {move}")
        asker, (target, rank) = self.turn, move
        if given := [card for card in self.hands[target] if card[0] == rank]:
            self.hands[target] = [card for card in self.hands[target] if card[0] != rank]
            self.hands[asker] += given
            self._settle(asker, target)
            again = True
        elif self.sea:
            drawn = self.sea.pop(0)
            self.hands[asker].append(drawn)
            self._settle(asker)
            again = drawn[0] == rank and self.rules.lucky == "again"
        else:
            self._misses.add((asker, move))
            again = False
        if again:
            self._give_turn(asker)
        else:
            self._give_turn(target if self.rules.next == "asked" else asker + 1)

    def _clockwise(self, first: int) -> list[int]:
        return [(first + step) % len(self.seats) for step in self.seats]

    def _without_books(self, hand: list[Card]) -> list[Card]:
        """What is left of a hand. Of three of a rank, the newest is kept out of the pair."""
        kept: list[Card] = []
        for card in hand:
            kept.append(card)
            if sum(rank == card[0] for rank, _ in kept) == self.rules.book:
                kept = [other for other in kept if other[0] != card[0]]
        return kept

    def _lay_down(self, seat: int) -> None:
        kept = self._without_books(self.hands[seat])
        self.scores[seat] += (len(self.hands[seat]) - len(kept)) // self.rules.book
        self.hands[seat] = kept

    def _settle(self, *seats: int) -> None:
        """Cards have moved: lay down books and refill, in the order given."""
        self._misses.clear()
        for seat in seats:
            self._lay_down(seat)
            if self.rules.end == "all" and not self.hands[seat]:
                self.hands[seat], self.sea = self.sea[:REFILL], self.sea[REFILL:]
                self._lay_down(seat)

    def _give_turn(self, first: int) -> None:
        goes_on = any(self.hands) if self.rules.end == "all" else all(self.hands) and self.sea
        if goes_on:
            self.turn = next(seat for seat in self._clockwise(first) if self.hands[seat])
        else:
            self.turn = None
            self.rounds_played += 1
