"""Explaining a hint in Agurk. A reason states certainties, never estimates."""

from collections.abc import Sequence
from enum import StrEnum, auto

from kortspill.engine.bot import Advice
from kortspill.engine.cards import Rank, Suit
from kortspill.engine.contract import SeatView
from kortspill.engine.events import Event
from kortspill.games.agurk.moves import Play, Played
from kortspill.games.agurk.rules import AgurkBoard


class Reason(StrEnum):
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
    """Give the strongest true reason for playing `rank`."""
    board, hand = view.board, [card.rank for card in view.hand]
    playable, lowest, highest = board.playable(view.hand), hand[0], hand[-1]
    others_follow = len(board.trick) + 1 < len(board.still_in)

    def because(why: Reason, **facts: object) -> Advice:
        return Advice(Play(rank), why, facts)

    if len(playable) == 1:
        return because(Reason.ONLY_MOVE)
    if board.rules.ace == "low" and rank != highest == Rank.ACE:
        return because(Reason.KEEP_LOW_ACE)
    if len(hand) == 2 and rank == highest:
        return because(Reason.KEEP_FOR_LAST, rank=lowest)
    binds_all = board.rules.follow == "highest"
    if others_follow and rank == Rank.ACE:
        return because(Reason.ACE_STRIPS if binds_all else Reason.STRIPS_THE_NEXT)
    if others_follow and rank != lowest and _has_seen_all_from(rank, view, events):
        return because(Reason.NOBODY_CAN_FOLLOW if binds_all else Reason.STRIPS_THE_NEXT)
    if rank == highest:
        return because(Reason.SHED_HIGH)
    if rank == lowest and hand.count(rank) > 1:
        return because(Reason.SPARE_TWIN, rank=rank, count=hand.count(rank))
    if rank == lowest:
        return because(Reason.SAVE_HIGH, rank=highest)
    if not board.trick:
        return because(Reason.FROM_THE_MIDDLE, rank=highest)
    if rank == min(each for each in playable if each != lowest):
        return because(Reason.JUST_ENOUGH, rank=highest)
    return because(Reason.SPARE_LOWEST, rank=lowest)


def _has_seen_all_from(rank: Rank, view: SeatView[AgurkBoard], events: Sequence[Event]) -> bool:
    """Return whether every card of `rank` or higher is played, or in the viewer's hand."""
    seen = [*view.hand, *(event.card for event in events if isinstance(event, Played))]
    in_play = (Rank.ACE - rank + 1) * len(Suit) * view.board.rules.decks
    return sum(card.rank >= rank for card in seen) == in_play
