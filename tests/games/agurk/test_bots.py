from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np
import pytest

from kortspill.engine.bot import Advice, Level
from kortspill.engine.cards import Card, Rank, Suit
from kortspill.engine.contract import State
from kortspill.games.agurk.bots import strategy as bot
from kortspill.games.agurk.bots.determinisation import EMPTY, STYLES, determinise
from kortspill.games.agurk.bots.search import rollout
from kortspill.games.agurk.bots.styles import by_rule_of_thumb
from kortspill.games.agurk.moves import Penalised, Play, Played
from tests.games.positions import (
    AGURK,
    AGURK_TABLES,
    computer_move,
    dealt,
    decisions,
    play,
    situation,
)


def guesses(table, count):
    return determinise(*situation(table), count, np.random.default_rng(0))


def played_by_the_real_rules(table, deals, index, opening):
    hands = tuple(
        tuple(Card(Rank(rank), Suit.SPADES) for rank in hand if rank != EMPTY)
        for hand in deals.hands[:, :, index].T
    )
    step = table.game.apply(State(table.board, hands), opening)
    while (seat := step.state.board.turn) is not None:
        rank = by_rule_of_thumb(step.state.view(seat), STYLES[deals.styles[seat, index]])
        step = table.game.apply(step.state, Play(rank))
    points = {e.player: e.points for e in step.events if isinstance(e, Penalised)}
    return [points.get(seat, 0) for seat in table.board.seats]


@pytest.mark.parametrize("setup", AGURK_TABLES, ids=str)
def test_the_search_plays_by_the_real_rules(setup):
    for table in islice(decisions(*setup, seed=0), 0, None, 3):
        if table.board.is_last_trick:
            continue
        deals, opening = guesses(table, 4), table.legal_moves()[-1]
        penalties = rollout(table.view(table.actor), deals, np.full(4, opening.rank))
        expected = [played_by_the_real_rules(table, deals, index, opening) for index in range(4)]
        assert penalties.tolist() == expected


@pytest.mark.parametrize("setup", AGURK_TABLES, ids=str)
def test_a_guessed_deal_uses_only_cards_that_are_left(setup):
    for table in islice(decisions(*setup, seed=1), 0, None, 3):
        hands = guesses(table, 20).hands
        played = [event.card.rank for event in table.round_events() if isinstance(event, Played)]
        assert set(map(tuple, (hands != EMPTY).sum(axis=0).T)) == {table.board.held}
        for rank in Rank:
            copies = (hands == rank).sum(axis=(0, 1)) + played.count(rank)
            assert copies.max() <= 4 * table.rules.decks


def test_whoever_went_under_holds_nothing_lower():
    table = dealt(AGURK, "♠K ♠2 ♠5 ♠7", "♥9 ♥10 ♥J ♥Q")
    play(table, "K 9")
    assert guesses(table, 200).hands[:, 1].min() == Rank.NINE


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
@pytest.mark.parametrize(("ace", "shed"), [("high", Rank.ACE), ("low", Rank.NINE)])
def test_the_card_that_is_low_in_the_last_trick_is_kept(level, ace, shed):
    table = dealt(AGURK, "♠9 ♠A", "♥5 ♥6", ace=ace)
    assert computer_move(table, level) == Play(shed)


def test_keeping_the_king_for_the_last_trick_is_regretted_most_near_the_limit():
    view, events = situation(dealt(AGURK, "♠3 ♠K", "♥5 ♥6"))
    losses = []
    for scores in [(0, 0), (25, 25)]:
        later = replace(view, board=replace(view.board, scores=scores))
        loss, advice = bot.regret(later, events, Play(Rank.THREE), Random(0))
        assert advice == Advice(Play(Rank.KING), "keep_for_last", {"rank": Rank.THREE})
        losses.append(loss)
    assert 0.1 < losses[0] < losses[1]


def test_hard_plays_on_sensibly_when_it_cannot_lose():
    view, events = situation(dealt(AGURK, "♠3 ♠K", "♥5 ♥6", rounds=1))
    safe = replace(view, board=replace(view.board, scores=(0, 100)))
    assert bot.choose(safe, events, Level.HARD, Random(0)) == Play(Rank.KING)
