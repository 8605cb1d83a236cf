"""Every game ends, under every house rule and however it is played."""

import json
from random import Random

import pytest

from kortspill import Conversation
from kortspill.dialogue.hosts.kit import kit_of
from kortspill.engine.bot import Level
from kortspill.engine.players import Player
from kortspill.engine.table import Table
from kortspill.games.vri_atter import rules as eights
from kortspill.games.vri_atter.moves import End
from kortspill.registry import GAMES, definition_of
from kortspill.storage import save_format
from tests.games.sampled_rules import sample_rules
from tests.games.spite import spin_out
from tests.tables import AGURK, EIGHTS, Talker

MOST_ACTIONS = 5000
STYLES = ["random", "spiteful", *Level]
#: Under which the computer players draw and replay one eight.
ENDLESS = {"rules": {"draws": 52}, "seed": 4}
FOUR_HARD = [f"{name}:hard" for name in "ABCD"]


def played(game, changes, players, style, seed):
    definition, kit, rng = definition_of(game), kit_of(game), Random(seed)
    seated = [Player(f"P{seat}") for seat in range(players)]
    table = Table(definition.game, definition.rules_type.of(changes), seated, str(seed))
    most_games = 1 + players * ((changes.get("wins") or 1) - 1)
    while not table.board.over and len(table.actions) < MOST_ACTIONS * most_games:
        if table.actor is None:
            table.deal()
        elif style == "random":
            table.play(rng.choice(table.legal_moves()))
        elif style == "spiteful":
            table.play(spin_out(table.legal_moves(), table.view(table.actor), rng))
        else:
            table.play(table.computer_move(kit.bot, style))
    return table


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("game", GAMES)
def test_a_game_ends_under_every_house_rule(game, style):
    rng, offered = Random(f"{game} {style}"), definition_of(game).rules_type.offered()
    rules = [{key: value} for key, values in offered.items() for value in values[1:]]
    for seed, rule in enumerate(rules + [{"draws": 52}] * 3 * (game == EIGHTS)):
        # The search in Agurk is slow with many cards and rounds.
        short = {"hand": 3, "limit": 5} if (game, style) == (AGURK, Level.HARD) else {}
        changes, players = sample_rules(game, rng, **short | rule)
        assert played(game, changes, players, style, seed).board.over, (changes, players, seed)


def test_the_smallest_hand_wins_when_the_turns_run_out():
    table = Talker(EIGHTS, FOUR_HARD, **ENDLESS)
    board = table.game.board
    assert (board.turns, board.winners) == (eights.MOST_TURNS, board.nearest_to_going_out)
    assert "ingen er gått ut. Da vinner den med færrest kort." in table.last.say
    assert "varte for lenge" in table("hvorfor vant han?").say


def test_people_are_not_asked_to_end_it_and_can_undo_past_the_end(monkeypatch):
    monkeypatch.setattr(eights, "MOST_TURNS", 2)
    table = Talker(EIGHTS, ["Kari", "Åse"], hands=["♠3 ♠4 ♠5", "♥9 ♥10 ♥J"], sea="♠2 ♠9")
    assert table("spar tre", "trekk", "spar ni").winners == ["Kari"]
    assert (table("angre").over, table.last.turn) == (False, "Åse")


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_save_that_went_past_the_limit_opens_whole(monkeypatch, is_finished):
    with monkeypatch.context() as unlimited:
        unlimited.setattr(eights, "MOST_TURNS", MOST_ACTIONS)
        table = played(EIGHTS, {}, 2, Level.EASY, 1)
    table = table if is_finished else table.before(len(table.actions) - 1)
    monkeypatch.setattr(eights, "MOST_TURNS", table.board.turns // 2)
    text = save_format.Writer().dumps(save_format.SavedGame(table))
    assert save_format.loads(text.encode()).table.actions == table.actions
    reopened = Conversation.loads(text)
    moves = json.loads(text)["moves"] + [str(End())] * (not is_finished)
    assert (json.loads(reopened.dumps())["moves"], reopened.opening.over) == (moves, True)
