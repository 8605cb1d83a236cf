"""Why a question in Hopp i havet is a good one. A reason states certainties, never estimates."""

from collections import Counter
from enum import StrEnum, auto

from kortspill.engine.bot import Advice
from kortspill.engine.contract import SeatView
from kortspill.games.hopp_i_havet.bots.memory import Memory
from kortspill.games.hopp_i_havet.moves import Ask
from kortspill.games.hopp_i_havet.rules import PAIR, FishBoard


class Why(StrEnum):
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
    """The strongest thing that can truly be said for `ask`."""
    target, rank, book = ask.target, ask.rank, view.board.rules.book
    hand = Counter(card.rank for card in view.hand)
    mine, theirs = hand[rank], memory.shown(target, rank)

    def because(why: Why, **facts: object) -> Advice:
        return Advice(ask, why, facts)

    if mine + theirs == book:
        why = Why.COMPLETES_PAIR if book == PAIR else Why.COMPLETES_BOOK
        return because(why, target=target, rank=rank)
    if theirs > 1:
        return because(Why.HOLDS_SEVERAL, target=target, rank=rank, count=theirs)
    if theirs:
        return because(Why.ASKED_BEFORE, target=target, rank=rank)
    if view.board.is_dry and view.board.questions(view.seat, [rank]) == [ask]:
        return because(Why.ONLY_ONE_LEFT, target=target, rank=rank)
    if book != PAIR and mine == book - 1:
        return because(Why.ONE_SHORT, rank=rank, count=mine)
    if memory.shown(view.seat, rank):
        return because(Why.ALREADY_KNOWN, rank=rank)
    if mine > 1 and mine == max(hand.values()):
        return because(Why.MOST_HELD, rank=rank, count=mine)
    secrets = [each for each in hand if hand[each] > mine and not memory.shown(view.seat, each)]
    if secrets:
        secret = max(secrets, key=hand.__getitem__)
        return because(Why.KEEPS_SECRET, rank=secret, count=hand[secret])
    if not any((asked.target, asked.rank) == (target, rank) for asked in memory.questions):
        return because(Why.NOT_ASKED_YET, target=target, rank=rank)
    if view.board.is_dry:
        return because(Why.SOMEBODY_HAS_IT, rank=rank)
    return because(Why.WORTH_A_TRY)
