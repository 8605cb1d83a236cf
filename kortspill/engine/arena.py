"""Playing many games between computer players, to measure their strength."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import sqrt
from random import Random
from typing import Any, NamedTuple, Self

from kortspill.engine.bot import Bot, Level
from kortspill.engine.contract import Game, Rules, SeatView
from kortspill.engine.events import Event
from kortspill.engine.moves import Move
from kortspill.engine.players import Player
from kortspill.engine.table import Table

#: Chooses among several legal moves. It must be picklable, to reach the other processes.
Strategy = Callable[[SeatView[Any], Sequence[Event], Random], Move]

Z_95 = 1.96
#: So that the progress bar moves evenly and no process is left with a long tail of games.
BATCHES_PER_WORKER = 50


def at_level(bot: Bot, level: Level) -> Strategy:
    return partial(_choose, bot.choose, level)


def _choose(
    choose: Callable[..., Move],
    level: Level,
    view: SeatView[Any],
    events: Sequence[Event],
    rng: Random,
) -> Move:
    return choose(view, events, level, rng)


@dataclass(frozen=True)
class Arena:
    game: Game[Any]
    rules: Rules
    entrants: Sequence[Strategy]
    seed: int

    def play(self, number: int) -> list[float]:
        """Play game `number`, and return each entrant's part of the win. The seats rotate."""
        count, seed = len(self.entrants), f"{self.seed} game {number}"
        entrant_at = [(seat - number) % count for seat in range(count)]
        players = [Player(str(entrant)) for entrant in entrant_at]
        table, rng = Table(self.game, self.rules, players, seed), Random(seed)
        while not table.board.over:
            if table.actor is None:
                table.deal()
            elif len(moves := table.legal_moves()) == 1:
                table.play(moves[0])
            else:
                strategy = self.entrants[entrant_at[table.actor]]
                table.play(strategy(table.view(table.actor), table.round_events(), rng))
        winners = [entrant_at[seat] for seat in table.board.winners]
        return [(entrant in winners) / len(winners) for entrant in range(count)]

    def results(self, games: int, workers: int = 1) -> Iterator[list[float]]:
        """Yield each game's result in order, the same for any number of workers."""
        if workers == 1:
            yield from map(self.play, range(games))
            return
        batch = max(1, games // (workers * BATCHES_PER_WORKER))
        # Ctrl-C is left to this process, which ends the others as it leaves the block.
        ignore_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
        with multiprocessing.get_context("spawn").Pool(workers, ignore_ctrl_c) as pool:
            yield from pool.imap(self.play, range(games), batch)


class WinShare(NamedTuple):
    """A share of the wins with its 95% interval.

    >>> str(WinShare.of([1, 0, 0.5, 1] * 25))
    '62.5% (52.7 to 71.4)'
    """

    mean: float
    low: float
    high: float

    @classmethod
    def of(cls, wins: Sequence[float]) -> Self:
        """Estimate the share by Wilson's interval, which errs on the wide side for split wins."""
        mean, pull = sum(wins) / len(wins), Z_95**2 / len(wins)
        centre = (mean + pull / 2) / (1 + pull)
        radius = sqrt(pull * (mean * (1 - mean) + pull / 4)) / (1 + pull)
        return cls(mean, max(0, centre - radius), min(1, centre + radius))

    def __str__(self) -> str:
        return f"{self.mean:.1%} ({100 * self.low:.1f} to {100 * self.high:.1f})"
