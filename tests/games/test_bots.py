"""What must hold for every computer player, under every set of house rules."""

import subprocess
import sys
from itertools import islice
from random import Random

import pytest

from kortspill.dialogue.hosts.kit import kit_of
from kortspill.engine.bot import Level
from tests.games.positions import AGURK, TABLES, computer_move, decisions, situation


@pytest.mark.parametrize(("game_id", "changes", "players"), TABLES, ids=str)
def test_every_level_makes_legal_moves_that_a_seed_repeats(game_id, changes, players):
    for table in islice(decisions(game_id, changes, players, seed=1), 0, None, 2):
        for level in Level:
            move = computer_move(table, level)
            assert move in table.legal_moves()
            assert move == computer_move(table, level)


@pytest.mark.parametrize(("hand", "players"), [(260, 2), (7, 70), (26, 20)])
def test_the_largest_agurk_tables(hand, players):
    changes = {"decks": 10, "hand": hand, "rounds": 1}
    for table in islice(decisions(AGURK, changes, players, seed=1), 0, None, 23):
        assert all(computer_move(table, level) in table.legal_moves() for level in Level)


@pytest.mark.parametrize(("game_id", "changes", "players"), TABLES, ids=str)
def test_the_hint_is_the_hard_move_and_is_never_regretted(game_id, changes, players):
    bot, rng = kit_of(game_id).bot, Random(2)
    for table in islice(decisions(game_id, changes, players, seed=2), 0, None, 2):
        view, events = situation(table)
        advice = bot.advise(view, events, Random(3))
        assert advice.move == bot.choose(view, events, Level.HARD, Random(3))
        assert bot.regret(view, events, advice.move, Random(3)) == (0, advice)
        loss, best = bot.regret(view, events, rng.choice(table.legal_moves()), Random(3))
        assert 0 <= loss <= 1.001
        assert best == advice


def test_only_hard_agurk_needs_numpy():
    script = """
import sys
from kortspill.engine.arena import Arena, at_level
from kortspill.engine.bot import Level
from kortspill.registry import GAMES, definition_of
from kortspill.dialogue.hosts.kit import kit_of

def play(game, *levels):
    definition, kit = definition_of(game), kit_of(game)
    entrants = [at_level(kit.bot, level) for level in levels]
    Arena(definition.game, definition.rules_type(), entrants, 0).play(0)
    print("numpy" in sys.modules)

play("hopp-i-havet", *Level)
play("agurk", Level.EASY, Level.NORMAL)
play("agurk", Level.EASY, Level.HARD)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.split() == ["False", "False", "True"]
