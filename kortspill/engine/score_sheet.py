"""The score sheet: what each player got in each round of any game, with dealt or real cards."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from kortspill.engine.contract import add
from kortspill.engine.events import Event
from kortspill.engine.ledger import Ledger
from kortspill.engine.table import Table

#: One round, by seat. None where nothing was written.
Row = tuple[int | None, ...]


@dataclass(frozen=True)
class ScoreSheet:
    #: From the first round to the latest in which anybody scored, which may still be in play.
    rounds: tuple[Row, ...]
    #: What belongs to no round: starting scores, points added or taken away, and earlier wins.
    other: tuple[int, ...]
    totals: tuple[int, ...]


def sheet_of(game: Table | Ledger) -> ScoreSheet:
    totals = other = game.board.scores
    rows: list[list[int | None]] = []
    for number, events in _events_by_round(game):
        for seat, points in filter(None, (event.score for event in events)):
            rows += [[None] * len(totals) for _ in range(len(rows), number)]
            rows[number - 1][seat] = (rows[number - 1][seat] or 0) + points
            other = add(other, seat, -points)
    return ScoreSheet(tuple(map(tuple, rows)), other, totals)


def _events_by_round(game: Table | Ledger) -> Iterator[tuple[int, Iterable[Event]]]:
    if isinstance(game, Ledger):
        return ((noted.round, noted.events) for noted in game.standing)
    return ((action.board.round, action.events) for action in game.actions)
