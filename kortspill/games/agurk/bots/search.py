"""Monte Carlo search for Agurk: vectorised rollouts of each card on sampled deals."""

from collections.abc import Sequence
from random import Random

import numpy as np

from kortspill.engine.cards import Rank
from kortspill.engine.contract import SeatView
from kortspill.engine.events import Event
from kortspill.games.agurk.bots.determinisation import STYLES, Deals, Floats, Ints, determinise
from kortspill.games.agurk.bots.styles import NO_CARD
from kortspill.games.agurk.rules import AgurkBoard, AgurkRules

#: About how far one round moves two players' scores apart.
SPREAD_PER_ROUND = 4
#: A player one point from the limit still has to lose a round; that is worth this many points.
WORTH_OF_THE_LAST_ROUND = 3
#: As a share of the limit: a new life starts from somebody else's score.
WORTH_OF_A_LIFE = 0.5
#: Keeps the play sensible when the game is already won or lost.
COST_OF_A_POINT = 1e-6


def win_chances(
    view: SeatView[AgurkBoard],
    events: Sequence[Event],
    ranks: Sequence[Rank],
    deals: int,
    rng: Random,
) -> Floats:
    """Estimate the viewer's chance of winning the game, by [rank played now, deal]."""
    guessed = determinise(view, events, deals, np.random.default_rng(rng.getrandbits(64)))
    # Every rank meets the same deals, so that luck cancels out when they are compared.
    repeated = Deals(np.tile(guessed.hands, len(ranks)), np.tile(guessed.styles, len(ranks)))
    penalties = rollout(view, repeated, np.repeat(ranks, deals))
    return _win_estimates(view, penalties).reshape(len(ranks), deals)


def rollout(view: SeatView[AgurkBoard], deals: Deals, opening: Ints) -> Ints:
    """Play each deal out from its `opening` rank, and return the penalties by [deal, seat].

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
    to_match = np.full(count, board.to_match or NO_CARD)
    last_cards = np.zeros((count, len(board.seats)), dtype=np.int64)
    taker = np.full(count, board.best.player if board.best else view.seat)
    already_played, is_opening = len(board.trick), True
    for held in range(len(view.hand), 0, -1):
        for position in range(already_played, players):
            player = turn * count + each_deal
            hand = hands[:held].take(player, axis=1)
            if held == 1:
                last_cards[each_deal, turn] = rank = last_trick_value[hand[0]]
            else:
                aims = np.array([style.aim(leading=position == 0, held=held) for style in STYLES])
                if is_opening:
                    rank, is_opening = opening, False
                else:
                    rank = _by_rule_of_thumb(hand, to_match, aims[styles[player]], board.rules)
                hands[: held - 1, player] = np.where(hand[:-1] < rank, hand[:-1], hand[1:])
            taker = np.where(rank >= best, turn, taker)
            best = np.maximum(best, rank)
            to_match = rank if board.rules.follow == "previous" else best
            turn = left_of[turn]
        if held > 1:
            turn, already_played = taker, 0
            best = to_match = np.full(count, NO_CARD)
    if board.rules.tie == "all":
        scores = last_cards == best[:, None]
    else:
        scores = np.array(board.seats) == taker[:, None]
    penalties: Ints = scores * best[:, None]
    return penalties


def _by_rule_of_thumb(hand: Ints, to_match: Ints, aim: Ints, rules: AgurkRules) -> Ints:
    """Apply `styles.by_rule_of_thumb` to sorted hands, by [place, deal]."""
    top = len(hand) - 1 - ((hand[-1] == Rank.ACE) if rules.ace == "low" else 0)
    below_aim = (hand < np.maximum(to_match, aim)).sum(axis=0)
    rank: Ints = hand[np.minimum(np.maximum(below_aim, 1), top), np.arange(len(to_match))]
    if rules.beat == "must":
        rank = np.where(rank < to_match, hand[-1], rank)
    return np.where((to_match <= rank) & (to_match != Rank.ACE), rank, hand[0])


def _win_estimates(view: SeatView[AgurkBoard], penalties: Ints) -> Floats:
    """Estimate the viewer's chance of winning, after each row of penalties by seat."""
    board, rules = view.board, view.board.rules
    scores = np.array(board.scores) + penalties
    behind = scores - scores.min(axis=-1, keepdims=True)
    if rules.rounds is None:
        strength = _points_to_spare(board, scores) ** 2
    elif rounds_left := rules.rounds - board.round:
        strength = np.exp(-behind / (SPREAD_PER_ROUND * rounds_left**0.5))
    else:
        strength = behind == 0
    chances: Floats = strength[..., view.seat] / strength.sum(axis=-1)
    return chances - COST_OF_A_POINT * penalties[..., view.seat]


def _points_to_spare(board: AgurkBoard, scores: Ints) -> Floats:
    """Return the points that each player can take before they are out, by [deal, seat]."""
    limit, lives = board.rules.limit, np.array([board.lives_of(seat) for seat in board.seats])
    is_below = scores < limit
    fresh = np.where(is_below, scores, 0).max(axis=-1, keepdims=True)
    lives = lives - ~is_below
    this_life = limit - np.where(is_below, scores, fresh) + WORTH_OF_THE_LAST_ROUND
    to_spare = np.where(lives > 0, this_life + (lives - 1) * limit * WORTH_OF_A_LIFE, 0)
    # When all go out at once, the fewest points win.
    last_scores = np.where([seat in board.out for seat in board.seats], np.inf, scores)
    is_best = last_scores == last_scores.min(axis=-1, keepdims=True)
    return np.where(to_spare.any(axis=-1, keepdims=True), to_spare, is_best)
