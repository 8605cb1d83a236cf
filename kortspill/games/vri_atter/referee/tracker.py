"""Tracking the winners of Vri åtter. With real cards its moves are too quick to follow."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from kortspill.engine.contract import put
from kortspill.engine.events import Dealt, Event, GameOver, Seat
from kortspill.engine.notes import Note, ScoreIs
from kortspill.engine.tracker import Doubt
from kortspill.games.vri_atter.moves import WonGame
from kortspill.games.vri_atter.rules import EightsBoard


@dataclass(frozen=True)
class Won(Note):
    name = "won"
    player: Seat


@dataclass(frozen=True)
class WinKeeper:
    notes: ClassVar[Sequence[type[Note]]] = (Won, ScoreIs)

    board: EightsBoard

    @classmethod
    def opening(cls, board: EightsBoard) -> Self:
        return cls(board)

    def doubt(self, note: Note) -> Doubt | None:
        return None

    def after(self, note: Note) -> tuple["WinKeeper", list[Event]]:
        board = self.board
        match note:
            case Won(seat) if not board.over:
                board = replace(board, held=put(board.held, seat, 0)).won_by((seat,))
                if board.over:
                    return WinKeeper(board), [GameOver(board.winners)]
                board = board.dealt(board.rules.hand)
                return WinKeeper(board), [WonGame((seat,)), Dealt(board.dealer)]
            case ScoreIs(seat, count):
                return WinKeeper(replace(board, scores=put(board.scores, seat, count))), []
        return self, []
