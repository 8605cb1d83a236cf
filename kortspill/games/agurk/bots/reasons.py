"""Why a card in Agurk is a good one. A reason states certainties, never estimates."""

from collections.abc import Sequence
from enum import StrEnum, auto

from kortspill.engine.bot import Advice
from kortspill.engine.cards import Rank, Suit
from kortspill.engine.contract import SeatView
from kortspill.engine.events import Event
from kortspill.games.agurk.moves import Play, Played
from kortspill.games.agurk.rules import AgurkBoard


class Why(StrEnum):
    ONLY_MOVE = auto()
    KEEP_LOW_ACE = auto()
    KEEP_FOR_LAST = auto()
    ACE_STRIPS = auto()
    STRIPS_THE_NEXT = auto()
    NOBODY_CAN_FOLLOW = auto()
    SHED_HIGH = auto()
    SPARE_TWIN = auto()
    SAVE_HIGH = auto()
    JUST_ENOUGH = auto()
    SPARE_LOWEST = auto()
    FROM_THE_MIDDLE = auto()


def explain(rank: Rank, view: SeatView[AgurkBoard], events: Sequence[Event]) -> Advice:
    """The strongest thing that can truly be said for playing `rank`."""
    board, hand = view.board, [card.rank for card in view.hand]
    playable, lowest, highest = board.playable(view.hand), hand[0], hand[-1]
    others_follow = len(board.trick) + 1 < len(board.still_in)

    def because(why: Why, **facts: object) -> Advice:
        return Advice(Play(rank), why, facts)

    if len(playable) == 1:
        return because(Why.ONLY_MOVE)
    if board.rules.ace == "low" and rank != highest == Rank.ACE:
        return because(Why.KEEP_LOW_ACE)
    if len(hand) == 2 and rank == highest:
        return because(Why.KEEP_FOR_LAST, rank=lowest)
    binds_all = board.rules.follow == "highest"
    if others_follow and rank == Rank.ACE:
        return because(Why.ACE_STRIPS if binds_all else Why.STRIPS_THE_NEXT)
    if others_follow and rank != lowest and _has_seen_all_from(rank, view, events):
        return because(Why.NOBODY_CAN_FOLLOW if binds_all else Why.STRIPS_THE_NEXT)
    if rank == highest:
        return because(Why.SHED_HIGH)
    if rank == lowest and hand.count(rank) > 1:
        return because(Why.SPARE_TWIN, rank=rank, count=hand.count(rank))
    if rank == lowest:
        return because(Why.SAVE_HIGH, rank=highest)
    if not board.trick:
        return because(Why.FROM_THE_MIDDLE, rank=highest)
    if rank == min(each for each in playable if each != lowest):
        return because(Why.JUST_ENOUGH, rank=highest)
    return because(Why.SPARE_LOWEST, rank=lowest)


def _has_seen_all_from(rank: Rank, view: SeatView[AgurkBoard], events: Sequence[Event]) -> bool:
    """Is every card of `rank` or higher played already, or in the viewer's hand?"""
    seen = [*view.hand, *(event.card for event in events if isinstance(event, Played))]
    in_play = (Rank.ACE - rank + 1) * len(Suit) * view.board.rules.decks
    return sum(card.rank >= rank for card in seen) == in_play
