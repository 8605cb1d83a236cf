"""Tables for the bots' tests: whole random games, and prepared positions."""

from random import Random

from kortspill.dialogue.hosts.kit import kit_of
from kortspill.engine.bot import Level
from kortspill.engine.cards import Rank
from kortspill.engine.players import Player
from kortspill.engine.table import Table
from kortspill.games.agurk.moves import Play
from kortspill.games.hopp_i_havet.moves import AnswerQuestion, Ask, Draw
from kortspill.registry import definition_of
from tests.decks import stacked

FISH, AGURK, EIGHTS = "hopp-i-havet", "agurk", "vri-atter"

FISH_TABLES = [
    (FISH, {}, 2),
    (FISH, {}, 4),
    (FISH, {"hand": 3, "rounds": 3}, 5),
    (FISH, {"hand": 25}, 2),
    (FISH, {"book": 2}, 2),
    (FISH, {"book": 2, "hand": 10, "rounds": 2}, 4),
    (FISH, {"end": "all", "hand": 9}, 4),
    (FISH, {"end": "all", "book": 2, "lucky": "pass", "next": "asked"}, 3),
]
AGURK_TABLES = [
    (AGURK, {"limit": 15}, 2),
    (AGURK, {"limit": 5}, 4),
    (AGURK, {"ace": "low", "limit": 3}, 3),
    (AGURK, {"hand": 2, "limit": 1}, 7),
    (AGURK, {"hand": 17, "rounds": 2}, 3),
    (AGURK, {"decks": 2, "rounds": 1}, 9),
    (AGURK, {"beat": "must", "ace": "low", "lives": 2, "limit": 4}, 3),
    (AGURK, {"follow": "previous", "tie": "all", "limit": 6}, 4),
]
EIGHTS_TABLES = [
    (EIGHTS, {}, 2),
    (EIGHTS, {"hand": 3, "draws": 1, "call": "on"}, 6),
    (EIGHTS, {"hand": 15}, 3),
]
MAID_TABLES = [("svarteper", {}, 4)]
TABLES = FISH_TABLES + AGURK_TABLES + EIGHTS_TABLES + MAID_TABLES


def new_table(game_id, changes, players, seed=0, decks=()):
    game = definition_of(game_id).game
    seats = [Player(f"P{seat}") for seat in range(players)]
    return Table(game, game.rules_type.of(changes), seats, str(seed), decks)


def computer_move(table, level):
    return table.computer_move(kit_of(table.game.id).bot, level)


def advice_at(table):
    return table.advice(kit_of(table.game.id).bot)


def decisions(game_id, changes, players, seed):
    """The table before each question or card of a loosely played game."""
    table, rng = new_table(game_id, changes, players, seed), Random(seed)
    while not table.board.over:
        if table.actor is None:
            table.deal()
            continue
        moves = table.legal_moves()
        if moves[0].is_decision:
            yield table
        table.play(rng.choice(moves) if rng.random() < 0.5 else computer_move(table, Level.NORMAL))


def dealt(game_id, *hands, sea="", **changes):
    """The first seat is in turn."""
    changes = {"hand": len(hands[0].split()), **changes}
    table = new_table(game_id, changes, len(hands), decks=[stacked(*hands, sea=sea)])
    table.deal()
    return table


def ask(table, target, rank):
    """A question, its answer and any draw."""
    table.play(Ask(target, Rank.from_code(rank)))
    table.play(AnswerQuestion())
    if table.legal_moves() == [Draw()]:
        table.play(Draw())


def play(table, ranks):
    for rank in ranks.split():
        table.play(Play(Rank.from_code(rank)))


def situation(table):
    return table.view(table.actor), table.round_events()
