"""The computer player of Vri åtter. No level draws while a card fits, or forgets to call.

`easy` plays any card. `normal` spares its eights and keeps to its longest suit. `hard` also
remembers what the others could not follow, and weighs that against its own next turn. Where
the house rules have them, both get rid of a barred eight in time, and `hard` times its penalties.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from kortspill.engine.bot import Advice, Level
from kortspill.engine.contract import SeatView
from kortspill.engine.events import Event
from kortspill.engine.moves import Move
from kortspill.games.vri_atter.bots.memory import Memory
from kortspill.games.vri_atter.bots.reasons import explain, plain_cards_after, strands_an_eight
from kortspill.games.vri_atter.moves import Call, Draw, Pass, Play
from kortspill.games.vri_atter.rules import WILD, EightsBoard, ways_to_play

EightsView = SeatView[EightsBoard]


class Features(NamedTuple):
    """The features of a play, or their weights. The next turn matters more in a small hand."""

    spends_an_eight: float
    can_follow_itself: float
    suits_left: float
    #: The part of the unseen cards that has the suit to follow.
    suit_unseen: float
    #: The chance that the next player must draw: in all, and if they hold one card or two.
    blocks: float
    blocks_last_card: float
    blocks_last_two: float


#: The unit is chance of winning. Fitted by `python -m kortspill.models.learn.vri_atter`.
WEIGHTS = Features(-0.42, 0.27, -0.08, -0.14, 0.1, 0.51, 0.09)
#: Guessed, on the same scale: a turn that rids one of nothing, and three cards for not calling.
COST_OF_WAITING, COST_OF_FORGETTING = 0.15, 0.4
#: Guessed too: being left with a barred eight, and no longer having a penalty card for when the
#: next player is about to go out.
COST_OF_STRANDING, COST_OF_SPENDING_A_PENALTY = 0.3, 0.08
SMALLEST_REGRET = 0.05


def choose(view: EightsView, events: Sequence[Event], level: Level, rng: Random) -> Move:
    board = view.board
    if not (cards := board.playable(view.hand)):
        return Draw() if board.draws_left else Pass()
    if board.is_call_due:
        return Call()
    if level is Level.EASY:
        return rng.choice(ways_to_play(rng.choice(cards), view))
    if level is Level.NORMAL:
        return max(plays(view), key=lambda play: _by_rule_of_thumb(play, view))
    values = _action_values(view, events)
    return max(values, key=values.__getitem__)


def advise(view: EightsView, events: Sequence[Event], rng: Random) -> Advice:
    return explain(choose(view, events, Level.HARD, rng), view, Memory(view, events))


def regret(
    view: EightsView, events: Sequence[Event], move: Move, rng: Random
) -> tuple[float, Advice]:
    """Return the chance of winning that `move` gave up, and the advice."""
    if isinstance(move, Play) and move.calls:
        view = replace(view, board=replace(view.board, has_called=True))
    advice = advise(view, events, rng)
    if move == advice.move:
        return 0, advice
    if not isinstance(move, Play):
        return COST_OF_WAITING, advice
    if view.board.is_call_due:
        return COST_OF_FORGETTING, advice
    values = _action_values(view, events)
    loss = max(values.values()) - values[move]
    return min(loss, 1) if loss >= SMALLEST_REGRET else 0, advice


def plays(view: EightsView) -> list[Play]:
    return [play for card in view.board.playable(view.hand) for play in ways_to_play(card, view)]


def features(play: Play, view: EightsView, memory: Memory) -> Features:
    board, suit = view.board, play.turn_to or play.card.suit
    suits_left = {card.suit for card in plain_cards_after(play, view)}
    penalty, following = board.rules.penalty_of(play.card), board.left_of(view.seat)
    blocks = 1 if penalty else memory.chance_of_being_stuck(following, suit, play.card.rank)
    return Features(
        spends_an_eight=(play.card.rank == WILD) / len(view.hand),
        can_follow_itself=(suit in suits_left) / max(1, len(view.hand) - 1),
        suits_left=len(suits_left),
        suit_unseen=sum(card.suit == suit for card in memory.unseen) / len(memory.unseen),
        blocks=blocks,
        blocks_last_card=blocks * (board.held[following] == 1),
        blocks_last_two=blocks * (board.held[following] == 2),
    )


def _action_values(view: EightsView, events: Sequence[Event]) -> dict[Play, float]:
    memory = Memory(view, events)
    return {
        play: sum(w * each for w, each in zip(WEIGHTS, features(play, view, memory), strict=True))
        - COST_OF_STRANDING * strands_an_eight(play, view)
        - COST_OF_SPENDING_A_PENALTY * _wastes_a_penalty(play, view)
        for play in plays(view)
    }


def _wastes_a_penalty(play: Play, view: EightsView) -> bool:
    board = view.board
    return bool(board.rules.penalty_of(play.card)) and board.held[board.left_of(view.seat)] > 2


def _by_rule_of_thumb(play: Play, view: EightsView) -> tuple[bool, bool, int]:
    suit = play.turn_to or play.card.suit
    of_the_suit = sum(card.suit == suit for card in plain_cards_after(play, view))
    return not strands_an_eight(play, view), play.card.rank != WILD, of_the_suit
