"""How long a game takes, and how to make it fit the time. docs/rules.md has the method."""

from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import takewhile
from statistics import fmean

from kortspill.engine.contract import FEWEST_PLAYERS, Rules
from kortspill.engine.ledger import Ledger
from kortspill.engine.players import Player
from kortspill.engine.table import Table

#: The seconds that a move takes, with the table's words about it. They are assumed, not measured.
ADULT_S, CHILD_S, COMPUTER_S = 6, 9, 3
#: A round that has outlasted the average is taken to have this much of it left.
LEAST_OF_A_ROUND_LEFT = 0.1


def is_known(rules: Rules) -> bool:
    """Return whether the game's length can be told. It cannot where only the score is kept."""
    return rules.moves_per_round(FEWEST_PLAYERS) > 0


def minutes_of(rules: Rules, players: Sequence[Player]) -> int:
    """Return about how many minutes a whole game takes."""
    return _whole(rules.expected_moves(len(players)) * _minutes_a_move(players))


def minutes_left(table: Table | Ledger) -> int:
    """Return about how many minutes are left of a game that is not over."""
    board, rules = table.board, table.rules
    last = min(rules.expected_rounds(len(table.players)), board.final_round or float("inf"))
    rounds = max(last - board.round, 0) + _share_of_round_left(table)
    return min(_whole(rounds * _round_minutes(table)), minutes_of(rules, table.players))


def fitted(
    rules: Rules, players: Sequence[Player], minutes: int, kept: Container[str] = ()
) -> Rules:
    """Return the rules with the mildest changes that fit the time, or else the shortest there are.

    The rules that are named in `kept` are not changed.
    """
    for changes in rules.shortcuts(len(players)):
        if not is_known(rules) or minutes_of(rules, players) <= minutes:
            break
        rules = replace(rules, **{key: v for key, v in changes.items() if key not in kept})
    return rules


def last_round_within(table: Table | Ledger, minutes: int) -> int:
    """Return the last round that there is time for, which is at least the one in play."""
    rounds = minutes / _round_minutes(table) - _share_of_round_left(table)
    return table.board.round_in_play + max(int(rounds), 0)


def _share_of_round_left(table: Table | Ledger) -> float:
    if isinstance(table, Ledger):
        return 1  # A referee is seldom told of the moves.
    moves = sum(1 for _ in takewhile(lambda action: action.move, reversed(table.actions)))
    return max(1 - moves / _round_moves(table), LEAST_OF_A_ROUND_LEFT)


def _round_moves(table: Table | Ledger) -> float:
    return table.rules.moves_per_round(len(table.board.still_in))


def _round_minutes(table: Table | Ledger) -> float:
    return _round_moves(table) * _minutes_a_move(table.players)


def _minutes_a_move(players: Sequence[Player]) -> float:
    return fmean(map(_seconds_a_move, players)) / 60


def _seconds_a_move(player: Player) -> int:
    if not player.is_present:
        return COMPUTER_S
    return CHILD_S if player.child else ADULT_S


def _whole(minutes: float) -> int:
    return max(round(minutes), 1)
