"""Deal the hidden cards differently, keep all that was said, and every level plays the same."""

from itertools import islice
from random import Random

import pytest

from kortspill.dialogue.hosts.kit import kit_of
from kortspill.engine.bot import Level
from kortspill.engine.moves import IllegalMove
from kortspill.engine.table import Table
from tests.games.positions import TABLES, advice_at, computer_move, decisions, situation


def replayed(table, decks):
    twin = Table(table.game, table.rules, table.players, table.seed, decks, table.first_dealer)
    for action in table.actions:
        repeated = twin.play(action.move) if action.move else twin.deal()
        if repeated.events != action.events:
            return None
    return twin


def hands(table):
    return [[card.rank for card in table.view(seat).hand] for seat in table.board.seats]


def with_other_hidden_cards(table, rng):
    """The same game to the actor, in which someone else holds other ranks, if one is found."""
    for _ in range(15):
        deck = list(table.decks[-1])
        first, second = rng.randrange(sum(table.board.held)), rng.randrange(len(deck))
        deck[first], deck[second] = deck[second], deck[first]
        try:
            twin = replayed(table, [*table.decks[:-1], tuple(deck)])
        except IllegalMove:
            continue
        if (
            twin
            and twin.view(table.actor) == table.view(table.actor)
            and hands(twin) != hands(table)
        ):
            return twin
    return None


def all_it_thinks(table):
    regret = kit_of(table.game.id).bot.regret(*situation(table), table.legal_moves()[0], Random(0))
    return [computer_move(table, level) for level in Level], advice_at(table), regret


@pytest.mark.parametrize(("game_id", "changes", "players"), TABLES, ids=str)
def test_no_move_hint_or_regret_depends_on_hidden_cards(game_id, changes, players):
    rng = Random(0)
    pairs = (
        (table, twin)
        for seed in range(20)
        for table in islice(decisions(game_id, changes, players, seed), seed % 4, 60, 4)
        if len(table.legal_moves()) > 1 and (twin := with_other_hidden_cards(table, rng))
    )
    same = [all_it_thinks(table) == all_it_thinks(twin) for table, twin in islice(pairs, 8)]
    assert same == [True] * 8
