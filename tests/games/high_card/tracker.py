from dataclasses import dataclass, replace

from kortspill.engine.contract import Board, put
from kortspill.engine.events import GameOver
from kortspill.engine.notes import GameIsOver, ScoreIs


@dataclass(frozen=True)
class HighCardTracker:
    notes = (ScoreIs, GameIsOver)

    board: Board

    @classmethod
    def opening(cls, board):
        return cls(board)

    def doubt(self, note):
        return None

    def after(self, note):
        board = self.board
        match note:
            case ScoreIs(seat, count):
                return HighCardTracker(replace(board, scores=put(board.scores, seat, count))), []
            case GameIsOver():
                board = replace(board, turn=None, winners=board.leaders)
                return HighCardTracker(board), [GameOver(board.winners)]
        return self, []
