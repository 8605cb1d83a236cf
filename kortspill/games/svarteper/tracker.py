"""Tracking Svarteper with real cards: who is safe, and who lost. The draws are secret."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from kortspill.engine.contract import put
from kortspill.engine.events import Event, GameOver, Seat
from kortspill.engine.notes import ADJUSTMENTS, Adjustment, Joined, Note
from kortspill.engine.tracker import Tracker
from kortspill.games.svarteper.moves import Lost, WentSafe
from kortspill.games.svarteper.rules import MaidBoard


@dataclass(frozen=True)
class IsSafe(Note):
    name = "safe"
    player: Seat


@dataclass(frozen=True)
class HasLost(Note):
    name = "lost"
    player: Seat


@dataclass(frozen=True)
class MaidTracker(Tracker):
    notes: ClassVar[Sequence[type[Note]]] = (IsSafe, HasLost, *ADJUSTMENTS)

    board: MaidBoard

    @classmethod
    def opening(cls, board: MaidBoard) -> Self:
        return cls(board)

    def after(self, note: Note) -> tuple["MaidTracker", list[Event]]:
        board = self.board
        match note:
            case Joined():
                # They have taken some cards, or they would be safe from the start.
                board = note.applied_to(board)
                held = 0 if board.over else 1
                return MaidTracker(replace(board, held=(*board.held[:-1], held))), []
            case Adjustment():
                return MaidTracker(note.applied_to(board)), []
            case HasLost(seat) if not board.over:
                return _lost(board, seat, [])
            case IsSafe(seat) if board.held[seat] and not board.over:
                board = replace(board, held=put(board.held, seat, 0))
                if len(board.holders) == 1:
                    return _lost(board, board.holders[0], [WentSafe(seat)])
                return MaidTracker(board), [WentSafe(seat)]
        return self, []


def _lost(board: MaidBoard, loser: Seat, events: list[Event]) -> tuple[MaidTracker, list[Event]]:
    board = board.lost_by(loser)
    return MaidTracker(board), [*events, Lost(loser), GameOver(board.winners)]
