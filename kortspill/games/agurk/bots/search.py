"""Try each card in Agurk on many guessed deals, all played out side by side."""

from collections.abc import Sequence
from random import Random

import numpy as np

from kortspill.engine.cards import Rank
from kortspill.engine.contract import SeatView
from kortspill.engine.events import Event
from kortspill.games.agurk.bots.guess import STYLES, Deals, Floats, Ints, guess_deals
from kortspill.games.agurk.bots.styles import HIGHEST, NO_CARD
from kortspill.games.agurk.rules import AgurkBoard

#: About how far one round moves two players' scores apart.
SPREAD_PER_ROUND = 4
#: A player one point from the limit still has to lose a round; that is worth this many points.
LAST_LEGS = 3
#: Keeps the play sensible when the game is already won or lost.
COST_OF_A_POINT = 1e-6


def win_chances(
    view: SeatView[AgurkBoard],
    events: Sequence[Event],
    ranks: Sequence[Rank],
    deals: int,
    rng: Random,
) -> Floats:
    """The viewer's chance of winning the game, by [rank played now, guessed deal]."""
    guessed = guess_deals(view, events, deals, np.random.default_rng(rng.getrandbits(64)))
    # Every rank meets the same deals, so that luck cancels out when they are compared.
    repeated = Deals(np.tile(guessed.hands, len(ranks)), np.tile(guessed.styles, len(ranks)))
    taker, points = play_out(view, repeated, np.repeat(ranks, deals))
    return _prospects(view)[taker, points].reshape(len(ranks), deals)


def play_out(view: SeatView[AgurkBoard], deals: Deals, opening: Ints) -> tuple[Ints, Ints]:
    """Who takes the last trick of each deal, and for how many points, after its `opening` rank.

    The viewer is in turn, and holds at least two cards.
    """
    board, count = view.board, len(opening)
    # With seat and deal on one axis, a single index finds each deal's player in turn.
    hands, styles = deals.hands.reshape(len(view.hand), -1).copy(), deals.styles.ravel()
    each_deal = np.arange(count)
    left_of = np.array([board.left_of(seat) for seat in board.seats])
    last_trick_value = np.array([0, 0, *map(board.rules.last_trick_value, Rank)])
    players = len(board.still_in)

    turn = np.full(count, view.seat)
    best = np.full(count, board.best.card.rank if board.best else NO_CARD)
    taker = np.full(count, board.best.player if board.best else view.seat)
    already_played, is_opening = len(board.trick), True
    for held in range(len(view.hand), 0, -1):
        for position in range(already_played, players):
            player = turn * count + each_deal
            hand = hands[:held].take(player, axis=1)
            if held == 1:
                rank = last_trick_value[hand[0]]
            else:
                aims = np.array([style.aim(leading=position == 0, held=held) for style in STYLES])
                if is_opening:
                    rank, is_opening = opening, False
                else:
                    rank = _by_rule_of_thumb(hand, best, aims[styles[player]], board.rules.ace)
                hands[: held - 1, player] = np.where(hand[:-1] < rank, hand[:-1], hand[1:])
            taker = np.where(rank >= best, turn, taker)
            best = np.maximum(best, rank)
            turn = left_of[turn]
        if held > 1:
            turn, best, already_played = taker, np.full(count, NO_CARD), 0
    return taker, best


def _by_rule_of_thumb(hand: Ints, best: Ints, aim: Ints, ace: str) -> Ints:
    """`agurk_styles.by_rule_of_thumb` for sorted hands by [place, deal]."""
    top = len(hand) - 1 - ((hand[-1] == Rank.ACE) if ace == "low" else 0)
    below_aim = (hand < np.maximum(best, aim)).sum(axis=0)
    rank: Ints = hand[np.minimum(np.maximum(below_aim, 1), top), np.arange(len(best))]
    return np.where((best <= rank) & (best != Rank.ACE), rank, hand[0])


def _prospects(view: SeatView[AgurkBoard]) -> Floats:
    """Roughly the viewer's chance of winning, by [who takes the last trick, for how many]."""
    board, rules = view.board, view.board.rules
    penalties = np.eye(len(board.seats))[:, None, :] * np.arange(HIGHEST)[:, None]
    scores = np.array(board.scores) + penalties
    behind = scores - scores.min(axis=-1, keepdims=True)
    if rules.rounds is None:
        strength = np.where(scores < rules.limit, rules.limit - scores + LAST_LEGS, 0) ** 2
    elif rounds_left := rules.rounds - board.round:
        strength = np.exp(-behind / (SPREAD_PER_ROUND * rounds_left**0.5))
    else:
        strength = behind == 0
    chances: Floats = strength[..., view.seat] / strength.sum(axis=-1)
    return chances - COST_OF_A_POINT * penalties[..., view.seat]
