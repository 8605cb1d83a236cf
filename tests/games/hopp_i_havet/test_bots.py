from collections import Counter
from random import Random

import pytest

from kortspill.engine.bot import Advice, Level
from kortspill.engine.cards import Rank
from kortspill.games.hopp_i_havet.bots import strategy as bot
from kortspill.games.hopp_i_havet.bots.memory import Memory, Odds
from kortspill.games.hopp_i_havet.moves import Ask
from tests.games.positions import (
    FISH,
    FISH_TABLES,
    advice_at,
    ask,
    dealt,
    decisions,
    situation,
)

JACKS = Ask(1, Rank.JACK)


@pytest.fixture
def table():
    """The second seat has just asked the third for jacks, and the first is in turn with one."""
    table = dealt(FISH, "♠J ♠2 ♠3 ♠4", "♥J ♥5 ♥6 ♥7", "♦8 ♦9 ♦10 ♦Q", sea="♣K ♣A ♦A")
    ask(table, 2, "2")
    ask(table, 2, "J")
    ask(table, 1, "8")
    return table


def times_chosen(move, table, level):
    return sum(bot.choose(*situation(table), level, Random(seed)) == move for seed in range(100))


def test_only_easy_forgets_who_asked(table):
    assert times_chosen(JACKS, table, Level.HARD) == 100
    assert times_chosen(JACKS, table, Level.NORMAL) == 100
    assert 25 < times_chosen(JACKS, table, Level.EASY) < 70


def test_the_hint_says_who_asked(table):
    assert advice_at(table) == Advice(JACKS, "asked_before", {"target": 1, "rank": Rank.JACK})


@pytest.mark.parametrize("level", Level)
def test_nobody_asks_again_for_what_was_just_handed_over(level):
    table = dealt(FISH, "♠J ♦J ♠3 ♠4", "♥J ♥5 ♥6 ♥7")
    ask(table, 1, "J")
    assert times_chosen(JACKS, table, level) == 0


def test_letting_a_sure_hit_go_is_regretted(table):
    loss, advice = bot.regret(*situation(table), Ask(2, Rank.TWO), Random(0))
    assert 0.4 < loss <= 0.5
    assert advice.move == JACKS


def test_an_opening_guess_is_not_regretted():
    table = dealt(FISH, "♠J ♦J ♠3 ♠4", "♥J ♥5 ♥6 ♥7")
    assert not any(
        bot.regret(*situation(table), move, Random(0))[0] for move in table.legal_moves()
    )


def test_a_pair_that_was_laid_is_no_longer_held():
    table = dealt(FISH, "♠J ♠2 ♠3 ♠4", "♥J ♥5 ♥6 ♥7", book=2)
    ask(table, 1, "J")
    assert Memory(table.board, table.round_events()).shown(0, Rank.JACK) == 0


@pytest.mark.parametrize("setup", FISH_TABLES, ids=str)
def test_what_is_remembered_is_really_held(setup):
    for table in (table for seed in range(5) for table in decisions(*setup, seed)):
        for seat, hand in enumerate(Memory(table.board, table.round_events()).hands):
            real = Counter(card.rank for card in table.view(seat).hand)
            assert Counter(hand.shown) <= real
            assert hand.hidden + sum(hand.shown.values()) == real.total()


def test_the_odds_tell_likely_hits_from_unlikely_ones():
    hits = {"unlikely": [], "likely": []}
    for table in (table for seed in range(10) for table in decisions(FISH, {}, 3, seed)):
        view, events = situation(table)
        odds = Odds(view, Memory(view.board, events))
        for move in table.legal_moves():
            held = any(card.rank == move.rank for card in table.view(move.target).hand)
            if (chance := odds.of_any(move.target, move.rank)) < 0.15:
                hits["unlikely"].append(held)
            elif 0.35 < chance < 1:
                hits["likely"].append(held)
    rate = {kind: sum(found) / len(found) for kind, found in hits.items()}
    assert rate["unlikely"] < 0.15 < 0.35 < rate["likely"]
