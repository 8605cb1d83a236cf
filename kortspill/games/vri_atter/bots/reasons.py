"""Explaining a hint in Vri åtter. A reason states certainties, never estimates."""

from collections import Counter
from enum import StrEnum, auto

from kortspill.engine.bot import Advice
from kortspill.engine.cards import Cards
from kortspill.engine.contract import SeatView
from kortspill.engine.moves import Move
from kortspill.games.vri_atter.bots.memory import Memory
from kortspill.games.vri_atter.moves import Call, Play
from kortspill.games.vri_atter.rules import WILD, EightsBoard


class Reason(StrEnum):
    NOTHING_FITS = auto()
    LONE_EIGHT = auto()
    MUST_CALL = auto()
    GOES_OUT = auto()
    ONLY_CARD = auto()
    PENALISES = auto()
    EIGHT_NOT_LAST = auto()
    THEY_DREW = auto()
    LONGEST_SUIT = auto()
    FEW_LEFT = auto()
    KEEPS_EIGHT = auto()
    MORE_OF_SUIT = auto()
    LAST_OF_SUIT = auto()


def explain(move: Move, view: SeatView[EightsBoard], memory: Memory) -> Advice:
    """Give the strongest true reason for `move`."""
    rules = view.board.rules
    if rules.bars(view.hand):
        return Advice(move, Reason.LONE_EIGHT)
    if not isinstance(move, Play):
        return Advice(move, Reason.MUST_CALL if move == Call() else Reason.NOTHING_FITS)
    suit, following = move.turn_to or move.card.suit, view.board.left_of(view.seat)
    left = Counter(card.suit for card in plain_cards_after(move, view))

    def because(why: Reason, **facts: object) -> Advice:
        return Advice(move, why, {"suit": suit, **facts})

    if len(view.hand) == 1:
        return because(Reason.GOES_OUT)
    if len(view.board.playable(view.hand)) == 1 and not move.turn_to:
        return because(Reason.ONLY_CARD)
    if rules.penalty_of(move.card):
        return because(Reason.PENALISES, target=following)
    if move.turn_to and rules.last_eight == "not" and left.total() == 1:
        return because(Reason.EIGHT_NOT_LAST)
    if memory.stuck_on.get(following) == suit:
        return because(Reason.THEY_DREW, target=following)
    if move.turn_to and left[suit] == max(left.values(), default=1):
        return because(Reason.LONGEST_SUIT)
    if move.turn_to:
        return because(Reason.FEW_LEFT, count=sum(card.suit == suit for card in memory.unseen))
    if view.count(WILD):
        return because(Reason.KEEPS_EIGHT)
    return because(Reason.MORE_OF_SUIT if left[suit] else Reason.LAST_OF_SUIT)


def strands_an_eight(play: Play, view: SeatView[EightsBoard]) -> bool:
    """Return whether a play leaves nothing but eights, where one may not go out on them."""
    is_barred = view.board.rules.last_eight == "not"
    return is_barred and len(view.hand) > 1 and not plain_cards_after(play, view)


def plain_cards_after(play: Play, view: SeatView[EightsBoard]) -> Cards:
    """Return the hand after a play, less its eights, whose suit does not matter."""
    return tuple(card for card in view.hand if card != play.card and card.rank != WILD)
