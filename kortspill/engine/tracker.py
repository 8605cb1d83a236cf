"""Trackers follow a game with real cards, from the referee's notes alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Protocol, Self

from kortspill.engine.cards import Rank
from kortspill.engine.contract import Board, put
from kortspill.engine.events import Event, GameOver, Seat
from kortspill.engine.notes import COMMON_NOTES, GameIsOver, Holds, Note, ScoreIs, TurnIs


@dataclass(frozen=True)
class Doubt:
    """The reason that a note cannot be true, if all the earlier ones were."""

    #: A language has the sentence `doubt_<why>`.
    why: str
    player: Seat | None = None
    rank: Rank | None = None


class Tracker(Protocol):
    """The immutable state of a game with real cards, as the notes so far give it."""

    #: The kinds that it can be told.
    notes: ClassVar[Sequence[type[Note]]]

    @classmethod
    def opening(cls, board: Any) -> Self:
        """Start tracking from the board after the first deal."""

    @property
    def board(self) -> Board: ...

    def doubt(self, note: Note) -> Doubt | None: ...

    def after(self, note: Note) -> tuple["Tracker", list[Event]]:
        """Apply a note, and return the new state and its events. A senseless one does nothing."""


@dataclass(frozen=True)
class Scorekeeper:
    """A tracker that follows no moves, and takes the players' word for how things stand."""

    notes: ClassVar[Sequence[type[Note]]] = COMMON_NOTES

    board: Board

    @classmethod
    def opening(cls, board: Board) -> Self:
        return cls(board)

    def doubt(self, note: Note) -> Doubt | None:
        return None

    def after(self, note: Note) -> tuple["Scorekeeper", list[Event]]:
        board = self.board
        match note:
            case TurnIs(seat) if not board.over:
                board = replace(board, turn=seat)
            case Holds(seat, count):
                board = replace(board, held=put(board.held, seat, count))
            case ScoreIs(seat, count):
                board = replace(board, scores=put(board.scores, seat, count))
        if board.over or isinstance(note, GameIsOver):
            board = replace(board, turn=None, winners=board.leaders)
        is_news = board.winners != self.board.winners
        return Scorekeeper(board), [GameOver(board.winners)] if is_news else []
