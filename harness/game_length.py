"""Counting the moves in simulated games, to check each game's estimate of its own length."""

from statistics import fmean

from kortspill.dialogue.hosts.kit import kit_of
from kortspill.engine.bot import Level
from kortspill.engine.contract import Rules
from kortspill.engine.players import Player
from kortspill.engine.table import Table
from kortspill.registry import definition_of


def counted_moves(game: str, rules: Rules, players: int, games: int) -> float:
    """Return the mean number of moves in so many games between `normal` computer players."""
    seats = [Player(str(seat), Level.NORMAL) for seat in range(players)]

    def moves(seed: int) -> int:
        table = Table(definition_of(game).game, rules, seats, str(seed))
        while table.next_automatic_action(kit_of(game).bot, quick=False):
            pass
        return sum(action.move is not None for action in table.actions)

    return fmean(map(moves, range(games)))
