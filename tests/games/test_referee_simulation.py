"""A few of the benchmark's games."""

from dataclasses import replace

import pytest

from harness.referee.agurk_table import EVERY_CARD, ONE_SENTENCE
from harness.referee.fish_table import AT_ONCE
from harness.referee.games import NOISE, TABLES, setting_for, table_for
from harness.referee.lies import LIES, is_noticed
from harness.referee.table import Setting
from tests.tables import AGURK, FISH


@pytest.mark.parametrize("seed", range(10))
def test_an_honest_table_is_followed_without_doubt_or_correction(seed):
    table = table_for(setting_for(seed)).play()
    assert table.is_right
    assert (table.doubts, table.corrections, table.recounts) == (0, 0, 0)


@pytest.mark.parametrize("seed", range(6))
def test_a_game_ends_right_although_talk_is_lost(seed):
    assert table_for(replace(setting_for(seed), noise=NOISE)).play().is_right


@pytest.mark.parametrize(
    ("game", "habit", "rules"),
    [
        (FISH, AT_ONCE, {"end": "all", "next": "asked"}),
        (FISH, AT_ONCE, {"end": "all", "book": 2, "lucky": "pass", "rounds": 2}),
        (AGURK, ONE_SENTENCE, {"tie": "all", "lives": 2, "limit": 12}),
        (AGURK, EVERY_CARD, {"tie": "all", "beat": "must", "follow": "previous", "limit": 12}),
    ],
)
def test_house_rules_are_followed_without_doubt_or_correction(game, habit, rules):
    table = table_for(Setting(game, 4, rules, habit, seed=1)).play()
    assert table.is_right
    assert (table.doubts, table.corrections, table.recounts) == (0, 0, 0)


@pytest.mark.parametrize("rules", [{}, {"book": 2}])
def test_it_calls_the_end_itself_when_books_are_announced_at_once(rules):
    table = table_for(Setting(FISH, 4, rules, AT_ONCE, seed=1)).play()
    real, told = table.state.board, table.dialogue.look().public.board
    assert (told.held, told.sea, told.books) == (real.held, real.sea, real.books)
    assert not table.dialogue.saved.table.tracker.is_called


@pytest.mark.parametrize(
    ("game", "habit", "lie"),
    [
        (game, habit, lie)
        for game, habit in [(FISH, AT_ONCE), (AGURK, EVERY_CARD)]
        for lie in LIES[TABLES[game]]
    ],
)
def test_a_provable_lie_is_noticed(game, habit, lie):
    outcomes = (is_noticed(table_for(Setting(game, 4, {}, habit, seed)), lie) for seed in range(20))
    assert next(outcome for outcome in outcomes if outcome is not None)
