"""How long a game takes, rules that fit the time, and an agreed last round."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.game_length import counted_moves
from kortspill.engine import duration
from kortspill.engine.events import GameOver
from kortspill.engine.players import Player
from kortspill.engine.table import Table
from kortspill.registry import definition_of
from kortspill.storage import save_format
from tests.games.sampled_rules import sample_rules
from tests.tables import AGURK, EIGHTS, FISH, MAID

DEALT_GAMES = [FISH, AGURK, EIGHTS, MAID]
SEEDS = st.integers(0, 10**6)


def people(count):
    return [Player(f"P{seat}") for seat in range(count)]


def sampled_table(game, seed, **fixed):
    changes, players = sample_rules(game, Random(seed), **fixed)
    definition = definition_of(game)
    return Table(definition.game, definition.rules_type.of(changes), people(players), str(seed))


def play(table, rng, most=5000):
    for _ in range(most):
        if table.board.needs_deal:
            table.deal()
        elif not table.board.over:
            table.play(rng.choice(table.legal_moves()), said=True)


@pytest.mark.parametrize("game", DEALT_GAMES)
def test_the_estimate_is_near_the_moves_in_simulated_games(game):
    rules = definition_of(game).rules_type()
    assert rules.expected_moves(3) == pytest.approx(counted_moves(game, rules, 3, 10), rel=0.3)


def test_ten_minutes_of_agurk_for_four_is_three_rounds():
    usual = definition_of(AGURK).rules_type()
    assert duration.minutes_of(usual, people(4)) == 36
    assert duration.fitted(usual, people(4), 10) == type(usual)(rounds=3)
    assert duration.fitted(usual, people(4), 60) == usual


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.sampled_from(DEALT_GAMES), SEEDS, st.integers(1, 90))
def test_fitted_rules_can_be_played_and_fit_unless_none_do(game, seed, minutes):
    table = sampled_table(game, seed)
    rules, shortest = (duration.fitted(table.rules, table.players, m) for m in (minutes, 0))
    rules.check(len(table.players))
    taken = duration.minutes_of(rules, table.players)
    assert taken <= duration.minutes_of(table.rules, table.players)
    assert taken <= max(minutes, duration.minutes_of(shortest, table.players))


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.sampled_from([FISH, AGURK]), SEEDS, st.integers(1, 60), st.integers(0, 1))
def test_an_agreed_last_round_ends_the_game_and_is_saved(game, seed, moves, more):
    table, rng = sampled_table(game, seed, rounds=100), Random(seed)
    play(table, rng, moves)
    last = table.board.round_in_play + more
    table.end_after(last)
    play(table, rng)
    assert (table.board.round, table.board.winners) == (last, table.board.leaders)
    assert table.actions[-1].events[-1] == GameOver(table.board.winners)
    text = save_format.Writer().dumps(save_format.SavedGame(table))
    assert save_format.loads(text.encode()).table.actions == table.actions
