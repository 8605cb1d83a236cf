"""A second referee for Agurk, which shares no code with the engine."""

from collections.abc import Sequence
from dataclasses import dataclass

Card = tuple[int, str]
ACE = 14


@dataclass(frozen=True)
class Rules:
    limit: int = 30
    ace: str = "high"
    hand: int = 7
    decks: int = 1
    rounds: int | None = None
    tie: str = "last"
    beat: str = "may"
    follow: str = "highest"
    lives: int = 1


class Referee:
    def __init__(self, players: int, **rules: int | str | None) -> None:
        self.rules = Rules(**rules)
        self.seats = range(players)
        self.hands: list[list[Card]] = [[] for _ in self.seats]
        self.scores = [0] * players
        self.lives = [self.rules.lives] * players
        self.trick: list[tuple[int, Card]] = []
        self.turn: int | None = None
        self.winners: set[int] = set()
        self.rounds_played = 0
        self._dealer: int | None = None

    @property
    def round_over(self) -> bool:
        return self.turn is None

    @property
    def game_over(self) -> bool:
        return bool(self.winners)

    @property
    def still_in(self) -> list[int]:
        return [seat for seat in self.seats if self.lives[seat]]

    @property
    def next_dealer(self) -> int | None:
        if self._dealer is None or not self.still_in:
            return None
        return self._after(self._dealer)[0]

    def start_round(self, dealer: int, deck: Sequence[Card]) -> None:
        if len(deck) != 52 * self.rules.decks:
            raise ValueError(f"{len(deck)} cards are not {self.rules.decks} decks")
        order = self._after(dealer)
        dealt = len(order) * self.rules.hand
        for i, seat in enumerate(order):
            self.hands[seat] = list(deck[i : dealt : len(order)])
        self._dealer, self.turn = dealer, order[0]

    def legal_moves(self) -> set[Card]:
        if self.turn is None:
            return set()
        hand = set(self.hands[self.turn])
        if not self.trick:
            return hand
        ranks = [rank for _, (rank, _) in self.trick]
        to_match = ranks[-1] if self.rules.follow == "previous" else max(ranks)
        lowest = {card for card in hand if card[0] == min(hand)[0]}
        high_enough = {card for card in hand if card[0] >= to_match}
        if to_match == ACE or not high_enough:
            return lowest
        return high_enough if self.rules.beat == "must" else high_enough | lowest

    def play(self, move: Card) -> None:
        if move not in self.legal_moves():
            raise ValueError(f"illegal move: {move}")
        self.hands[self.turn].remove(move)
        self.trick.append((self.turn, move))
        if len(self.trick) < len(self.still_in):
            self.turn = self._after(self.turn)[0]
        else:
            self._end_trick()

    def _after(self, seat: int) -> list[int]:
        """Those still in, clockwise from the left of a seat."""
        return sorted(self.still_in, key=lambda other: (other - seat - 1) % len(self.seats))

    def _end_trick(self) -> None:
        last = not any(self.hands)
        ace = 1 if last and self.rules.ace == "low" else ACE
        values = {seat: ace if rank == ACE else rank for seat, (rank, _) in self.trick}
        top = max(values.values())
        highest = [seat for seat, value in values.items() if value == top]
        self.trick = []
        if last:
            self._end_round(highest if self.rules.tie == "all" else highest[-1:], top)
        else:
            self.turn = highest[-1]

    def _end_round(self, losers: list[int], points: int) -> None:
        self.turn = None
        self.rounds_played += 1
        playing = self.still_in
        for seat in losers:
            self.scores[seat] += points
        if self.rules.rounds is None:
            self._take_lives(playing)
        if len(self.still_in) <= 1 or self.rounds_played == self.rules.rounds:
            finalists = self.still_in or playing
            fewest = min(self.scores[seat] for seat in finalists)
            self.winners = {seat for seat in finalists if self.scores[seat] == fewest}

    def _take_lives(self, playing: list[int]) -> None:
        reached = [seat for seat in playing if self.scores[seat] >= self.rules.limit]
        restart = max((self.scores[seat] for seat in playing if seat not in reached), default=0)
        for seat in reached:
            self.lives[seat] -= 1
            if self.lives[seat]:
                self.scores[seat] = restart
