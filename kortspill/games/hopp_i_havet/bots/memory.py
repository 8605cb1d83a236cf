"""Card counting for Hopp i havet: what is known of the hands, and the odds of the rest."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from kortspill.engine.cards import Rank, Suit
from kortspill.engine.contract import SeatView
from kortspill.engine.events import Event, Seat
from kortspill.games.hopp_i_havet.moves import Asked, BookLaid, Drew, Refilled
from kortspill.games.hopp_i_havet.rules import FishBoard

RANKS = tuple(Rank)
#: Each time a player asks at a venture, the ranks that they pass over grow less likely...
PASSED_OVER = 0.9
#: ...and much less if they would have been sure to get that rank from someone.
PASSED_OVER_SURE_HIT = 0.4
FITTING_ROUNDS = 2


@dataclass
class HandEstimate:
    """An estimate of one player's cards, from public events."""

    #: How many cards nobody else can name.
    hidden: int
    #: For each rank, roughly how many of the hidden cards could be of it. An estimate.
    capacity: dict[Rank, float]
    #: The least that is held of each rank. A certainty.
    shown: dict[Rank, int] = field(default_factory=dict)
    #: False once they have let a sure hit go: then their silence says little.
    is_attentive: bool = True

    def show(self, rank: Rank, count: int) -> None:
        """Note that the hand holds at least `count` of `rank`."""
        revealed = count - self.shown.get(rank, 0)
        if revealed > 0:
            still_hidden = (self.hidden - revealed) / self.hidden
            self.capacity = {each: n * still_hidden for each, n in self.capacity.items()}
            self.hidden -= revealed
            self.shown[rank] = count

    def lay_down(self, rank: Rank, count: int) -> None:
        self.show(rank, count)
        self.shown.pop(rank, None)

    def draw(self, count: int, *, other_than: Rank | None = None) -> None:
        self.hidden += count
        self.capacity = {
            rank: n + count * (rank != other_than) for rank, n in self.capacity.items()
        }


class Memory:
    """An estimate of every hand from public events alone, so also what others know of one's own."""

    def __init__(self, board: FishBoard, events: Sequence[Event]) -> None:
        dealt = board.rules.hand
        self.hands = [HandEstimate(dealt, dict.fromkeys(RANKS, dealt)) for _ in board.seats]
        self.questions: list[Asked] = []
        is_dealt = True
        for event in events:
            match event:
                case Asked():
                    self._note_question(event)
                    is_dealt = False
                case Drew(player, lucky=True):
                    self.hands[player].shown[self.questions[-1].rank] += 1
                case Drew(player):
                    would_show = self.questions[-1].rank if board.rules.lucky == "again" else None
                    self.hands[player].draw(1, other_than=would_show)
                case Refilled(player, count):
                    self.hands[player].draw(count)
                    is_dealt = True
                case BookLaid(player, rank):
                    self.hands[player].lay_down(rank, board.rules.book)
                    if not is_dealt:  # Only a pair among new cards can leave one over.
                        self.hands[player].capacity[rank] = 0

    def shown(self, seat: Seat, rank: Rank) -> int:
        return self.hands[seat].shown.get(rank, 0)

    def _note_question(self, asked: Asked) -> None:
        asker, target, rank = self.hands[asked.player], self.hands[asked.target], asked.rank
        if rank not in target.shown:
            self._infer_from_choice(asker, rank)
        asker.show(rank, 1)
        asker.shown[rank] += asked.got
        target.lay_down(rank, asked.got)
        target.capacity[rank] = 0
        self.questions.append(asked)

    def _infer_from_choice(self, asker: HandEstimate, asked_for: Rank) -> None:
        on_offer = {rank for hand in self.hands if hand is not asker for rank in hand.shown}
        held = {asked_for, *asker.shown}
        asker.is_attentive = asker.is_attentive and held.isdisjoint(on_offer)
        for rank in RANKS:
            if rank not in held:
                telling = asker.is_attentive and rank in on_offer
                asker.capacity[rank] *= PASSED_OVER_SURE_HIT if telling else PASSED_OVER


class Odds:
    """The probable places of the cards that the viewer cannot see."""

    def __init__(self, view: SeatView[FishBoard], memory: Memory) -> None:
        board, book = view.board, view.board.rules.book
        others = {seat: memory.hands[seat] for seat in board.seats if seat != view.seat}
        placed = Counter(card.rank for card in view.hand)
        placed.update(laid.rank for laid in board.books for _ in range(book))
        for hand in others.values():
            placed.update(hand.shown)
        self.unplaced = {rank: len(Suit) - placed[rank] for rank in RANKS}

        # A hand that is one short of a book hides no more of that rank: it would have been laid.
        capacity = [
            [hand.capacity[rank] if hand.shown.get(rank, 0) < book - 1 else 0 for rank in RANKS]
            for hand in others.values()
        ]
        sizes = [hand.hidden for hand in others.values()]
        *in_hands, in_sea = _fit(
            [*capacity, [board.sea] * len(RANKS)], [*sizes, board.sea], list(self.unplaced.values())
        )
        self._share = {
            seat: dict(zip(RANKS, row, strict=True))
            for seat, row in zip(others, in_hands, strict=True)
        }
        self._sea_share = dict(zip(RANKS, in_sea, strict=True))
        self._memory = memory

    def of_any(self, seat: Seat, rank: Rank) -> float:
        if self._memory.shown(seat, rank):
            return 1
        return 1 - (1 - self._share[seat][rank]) ** self.unplaced[rank]

    def of_all(self, seat: Seat, rank: Rank, count: int) -> float:
        """Return the chance that `seat` holds `count` given cards, such as the rest of a book."""
        unproven = max(0, count - self._memory.shown(seat, rank))
        return self._share[seat][rank] ** unproven if unproven <= self.unplaced[rank] else 0

    def expected_in_sea(self, rank: Rank) -> float:
        return self._sea_share[rank] * self.unplaced[rank]


def _fit(weights: list[list[float]], sizes: list[int], copies: list[int]) -> list[list[float]]:
    """Estimate each place's share of each rank, by iterative proportional fitting.

    Place `p` holds `sizes[p]` cards, and `copies[r]` cards of rank `r` are to be shared out.
    """
    shares = _as_shares(weights)
    for _ in range(FITTING_ROUNDS):
        expected = [sum(share * n for share, n in zip(row, copies, strict=True)) for row in shares]
        scales = [size / (cards or 1) for size, cards in zip(sizes, expected, strict=True)]
        shares = _as_shares(
            [[share * scale for share in row] for row, scale in zip(shares, scales, strict=True)]
        )
    return shares


def _as_shares(weights: list[list[float]]) -> list[list[float]]:
    # With the sea dry, a rank that is all accounted for has no place left.
    totals = [sum(column) or 1 for column in zip(*weights, strict=True)]
    return [[weight / total for weight, total in zip(row, totals, strict=True)] for row in weights]
