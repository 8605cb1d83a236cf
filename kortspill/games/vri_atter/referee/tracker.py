"""Tracking the winners of Vri åtter. With real cards its moves are too quick to follow."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from kortspill.engine.contract import put
from kortspill.engine.events import Counted, Dealt, Event, GameOver, Seat
from kortspill.engine.notes import ADJUSTMENTS, Adjustment, GameIsOver, Note
from kortspill.engine.tracker import Tracker
from kortspill.games.vri_atter.moves import WonGame
from kortspill.games.vri_atter.rules import EightsBoard


@dataclass(frozen=True)
class Won(Note):
    name = "won"
    player: Seat


@dataclass(frozen=True)
class WinKeeper(Tracker):
    notes: ClassVar[Sequence[type[Note]]] = (Won, GameIsOver, *ADJUSTMENTS)

    board: EightsBoard

    @classmethod
    def opening(cls, board: EightsBoard) -> Self:
        return cls(board)

    def after(self, note: Note) -> tuple["WinKeeper", list[Event]]:
        board = self.board
        match note:
            case Won(seat) if not board.over:
                board = replace(board, held=put(board.held, seat, 0)).won_by((seat,))
                if board.is_time_up:
                    board = _won_by_leaders(board)
                if board.over:
                    won = [] if board.winners == (seat,) else [WonGame((seat,))]
                    return WinKeeper(board), [Counted(seat, 1), *won, GameOver(board.winners)]
                board = board.dealt(board.rules.hand)
                return WinKeeper(board), [Counted(seat, 1), WonGame((seat,)), Dealt(board.dealer)]
            case GameIsOver() if not board.over:
                board = _won_by_leaders(board)
            case Adjustment():
                after = note.applied_to(board)
                after = replace(after, scores=tuple(max(wins, 0) for wins in after.scores))
                board = _match_rescored(after, was_won=_is_match_won(board))
        has_new_winners = board.over and board.winners != self.board.winners
        return WinKeeper(board), [GameOver(board.winners)] if has_new_winners else []


def _won_by_leaders(board: EightsBoard) -> EightsBoard:
    return replace(board, turn=None, winners=board.leaders)


def _is_match_won(board: EightsBoard) -> bool:
    return board.rules.wins is not None and max(board.scores) >= board.rules.wins


def _match_rescored(board: EightsBoard, *, was_won: bool) -> EightsBoard:
    if _is_match_won(board):
        return _won_by_leaders(board)
    return replace(board, winners=()).dealt(board.rules.hand) if was_won else board
