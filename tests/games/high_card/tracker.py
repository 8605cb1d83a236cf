from dataclasses import dataclass, replace

from kortspill.engine.contract import Board
from kortspill.engine.events import GameOver
from kortspill.engine.notes import ADJUSTMENTS, Adjustment, GameIsOver
from kortspill.engine.tracker import Tracker


@dataclass(frozen=True)
class HighCardTracker(Tracker):
    notes = (GameIsOver, *ADJUSTMENTS)

    board: Board

    @classmethod
    def opening(cls, board):
        return cls(board)

    def after(self, note):
        board = self.board
        match note:
            case Adjustment():
                return HighCardTracker(note.applied_to(board)), []
            case GameIsOver():
                board = replace(board, turn=None, winners=board.leaders)
                return HighCardTracker(board), [GameOver(board.winners)]
        return self, []
