"""The rules of Svarteper. docs/rules.md has them in words."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar, Self

from kortspill.engine.cards import Card, Cards, Rank, Suit, of_rank, ranks_in, without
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
    deck_rule,
    house_rule,
    put,
    require,
    sort,
)
from kortspill.engine.events import Dealt, Event, GameOver, Seat
from kortspill.engine.moves import IllegalMove, Move
from kortspill.games.svarteper.moves import Lost, PairLaid, Pull, Pulled, Refusal, WentSafe

SVARTEPER = Card(Rank.JACK, Suit.SPADES)
RANKS = [rank for rank in Rank if rank is not SVARTEPER.rank]
SUITS = (Suit.HEARTS, Suit.CLUBS)
FEWEST_PAIRS, MOST_PLAYERS = 5, 6


@dataclass(frozen=True)
class MaidRules(Rules):
    # No house rule here: the whole pack is dealt.
    hand: ClassVar[int] = 0  # type: ignore[misc]
    has_odd_jack = True

    pairs: int = house_rule(10, 5, 7, 12)
    deck: str = deck_rule()

    @property
    def ranks(self) -> list[Rank]:
        return RANKS[: self.pairs]

    @property
    def pack(self) -> Cards:
        return (*(Card(rank, suit) for suit in SUITS for rank in self.ranks), SVARTEPER)

    @property
    def score_unit(self) -> str:
        return "pairs"

    @property
    def may_end_at_once(self) -> bool:
        return True

    def moves_per_round(self, players: int) -> float:
        return self.pairs * (0.72 * players - 0.8)

    def shortcuts(self, players: int) -> Iterator[Mapping[str, Any]]:
        for pairs in reversed(range(_fewest_pairs(players), self.pairs)):
            yield {"pairs": pairs}

    def check(self, players: int) -> None:
        require("players", players, range(FEWEST_PLAYERS, MOST_PLAYERS + 1))
        require("pairs", self.pairs, range(_fewest_pairs(players), len(RANKS) + 1))


def _fewest_pairs(players: int) -> int:
    """Return the fewest pairs with which everybody is dealt at least two cards."""
    return max(FEWEST_PAIRS, players)


@dataclass(frozen=True, kw_only=True)
class MaidBoard(Board):
    rules: MaidRules
    #: In the order in which they were laid down.
    pairs: tuple[PairLaid, ...] = ()
    draws: int = 0

    @property
    def holders(self) -> list[Seat]:
        """The seats that are not yet safe."""
        return [seat for seat in self.seats if self.held[seat]]

    @property
    def loser(self) -> Seat | None:
        return self.holders[0] if self.over and len(self.holders) == 1 else None

    @property
    def face_down(self) -> tuple[Seat, int] | None:
        if self.turn is None:
            return None
        source = self.source_for(self.turn)
        return source, self.held[source]

    def source_for(self, seat: Seat) -> Seat:
        """Return whom that seat draws from: the nearest on its right who has cards."""
        return next((each for each in reversed(self.others(seat)) if self.held[each]), seat)

    def next_after(self, seat: Seat) -> Seat:
        return next((each for each in self.others(seat) if self.held[each]), seat)

    def dealt(self, hand: int) -> Self:
        """Return the board with the whole pack dealt. Those who are dealt to first get the rest."""
        board = super().dealt(hand)
        order, cards = board.clockwise_from(board.dealer), range(len(self.rules.pack))
        counts = {seat: len(cards[place :: len(order)]) for place, seat in enumerate(order)}
        return replace(board, held=tuple(counts.get(seat, 0) for seat in self.seats))

    def lost_by(self, loser: Seat) -> Self:
        held = put((0,) * len(self.held), loser, 1)
        winners = tuple(seat for seat in self.seats if seat != loser)
        return replace(self, held=held, turn=None, winners=winners)


class OldMaid(Game[MaidBoard]):
    id = "svarteper"
    rules_type = MaidRules
    is_played_blind = True

    def start(self, rules: MaidRules, players: int, dealer: Seat) -> State[MaidBoard]:
        rules.check(players)
        return State(MaidBoard.empty(players, rules=rules, dealer=dealer), ((),) * players)

    def deal(self, state: State[MaidBoard], deck: Cards) -> Outcome[MaidBoard]:
        dealt = replace(deal_cards(state.board.dealt(0), deck), seed=state.seed)
        for seat in dealt.board.clockwise_from(dealt.board.dealer):
            dealt = _with_pairs_laid(dealt, seat)
        if not all(dealt.hands):
            return Outcome(state)
        return Outcome(dealt, (Dealt(dealt.board.dealer), *dealt.board.pairs))

    def legal_moves(self, view: SeatView[MaidBoard]) -> list[Move]:
        offered = view.board.face_down if view.seat == view.board.turn else None
        return [Pull(place + 1) for place in range(offered[1])] if offered else []

    def apply(self, state: State[MaidBoard], move: Move) -> Outcome[MaidBoard]:
        board, seat = state.board, state.board.turn
        if seat is None or not isinstance(move, Pull):
            raise IllegalMove(Refusal.NOT_NOW)
        source = board.source_for(seat)
        theirs = state.hands[source]
        if not 1 <= move.position <= len(theirs):
            raise IllegalMove(Refusal.NO_SUCH_CARD)
        shuffled = Random(f"{state.seed} draw {board.draws}").sample(theirs, len(theirs))
        card = shuffled[move.position - 1]

        hands = put(state.hands, source, without(theirs, [card]))
        hands = put(hands, seat, sort([*hands[seat], card]))
        state = _with_pairs_laid(replace(state, hands=hands), seat)
        events: list[Event] = [Pulled(seat, source), *state.board.pairs[len(board.pairs) :]]
        events += [WentSafe(each) for each in (source, seat) if not state.hands[each]]
        board = replace(state.board, turn=state.board.next_after(seat), draws=board.draws + 1)
        if len(board.holders) == 1:
            loser, board = board.holders[0], board.lost_by(board.holders[0])
            events += [Lost(loser), GameOver(board.winners)]
        return Outcome(replace(state, board=board), tuple(events), drawn=card)

    def read_move(self, text: str) -> Move:
        match text.split():
            case ["draw", position]:
                return Pull(int(position))
        raise ValueError(f"{text!r:.40} is not a move")


def _with_pairs_laid(state: State[MaidBoard], seat: Seat) -> State[MaidBoard]:
    board, hand = state.board, state.hands[seat]
    ranks = [rank for rank in ranks_in(hand) if len(of_rank(hand, rank)) == len(SUITS)]
    hands = put(state.hands, seat, tuple(card for card in hand if card.rank not in ranks))
    board = replace(
        board,
        held=tuple(map(len, hands)),
        scores=add(board.scores, seat, len(ranks)),
        pairs=(*board.pairs, *(PairLaid(seat, rank) for rank in ranks)),
    )
    return replace(state, board=board, hands=hands)
