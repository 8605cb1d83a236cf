"""Explaining a hint in Hopp i havet. A reason states certainties, never estimates."""

from collections import Counter
from enum import StrEnum, auto

from kortspill.engine.bot import Advice
from kortspill.engine.contract import SeatView
from kortspill.games.hopp_i_havet.bots.memory import Memory
from kortspill.games.hopp_i_havet.moves import Ask
from kortspill.games.hopp_i_havet.rules import PAIR, FishBoard


class Reason(StrEnum):
    COMPLETES_PAIR = auto()
    COMPLETES_BOOK = auto()
    HOLDS_SEVERAL = auto()
    ASKED_BEFORE = auto()
    ONLY_ONE_LEFT = auto()
    ONE_SHORT = auto()
    ALREADY_KNOWN = auto()
    MOST_HELD = auto()
    KEEPS_SECRET = auto()
    NOT_ASKED_YET = auto()
    SOMEBODY_HAS_IT = auto()
    WORTH_A_TRY = auto()


def explain(ask: Ask, view: SeatView[FishBoard], memory: Memory) -> Advice:
    """Give the strongest true reason for `ask`."""
    target, rank, book = ask.target, ask.rank, view.board.rules.book
    hand = Counter(card.rank for card in view.hand)
    mine, theirs = hand[rank], memory.shown(target, rank)

    def because(why: Reason, **facts: object) -> Advice:
        return Advice(ask, why, facts)

    if mine + theirs == book:
        why = Reason.COMPLETES_PAIR if book == PAIR else Reason.COMPLETES_BOOK
        return because(why, target=target, rank=rank)
    if theirs > 1:
        return because(Reason.HOLDS_SEVERAL, target=target, rank=rank, count=theirs)
    if theirs:
        return because(Reason.ASKED_BEFORE, target=target, rank=rank)
    if view.board.is_dry and view.board.questions(view.seat, [rank]) == [ask]:
        return because(Reason.ONLY_ONE_LEFT, target=target, rank=rank)
    if book != PAIR and mine == book - 1:
        return because(Reason.ONE_SHORT, rank=rank, count=mine)
    if memory.shown(view.seat, rank):
        return because(Reason.ALREADY_KNOWN, rank=rank)
    if mine > 1 and mine == max(hand.values()):
        return because(Reason.MOST_HELD, rank=rank, count=mine)
    secrets = [each for each in hand if hand[each] > mine and not memory.shown(view.seat, each)]
    if secrets:
        secret = max(secrets, key=hand.__getitem__)
        return because(Reason.KEEPS_SECRET, rank=secret, count=hand[secret])
    if not any((asked.target, asked.rank) == (target, rank) for asked in memory.questions):
        return because(Reason.NOT_ASKED_YET, target=target, rank=rank)
    if view.board.is_dry:
        return because(Reason.SOMEBODY_HAS_IT, rank=rank)
    return because(Reason.WORTH_A_TRY)
