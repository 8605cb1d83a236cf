"""Keeping the rounds and totals of a score sheet from the referee's notes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Self

from kortspill.engine.contract import add
from kortspill.engine.events import Event, GameOver, RoundEnded, Scored, Seat
from kortspill.engine.notes import ADJUSTMENTS, Adjustment, EndsAfter, GameIsOver, Note, RoundIsOver
from kortspill.engine.tracker import Tracker
from kortspill.games.poeng.rules import SheetBoard


@dataclass(frozen=True)
class Got(Note):
    """A player's number in the latest round."""

    name = "got"
    player: Seat
    points: int


@dataclass(frozen=True)
class NextRound(Note):
    """The line between two rounds. It is written down, so that no amendment can move it."""

    name = "round"


@dataclass(frozen=True)
class SheetTracker(Tracker):
    notes: ClassVar[Sequence[type[Note]]] = (*ADJUSTMENTS, Got, NextRound, RoundIsOver, GameIsOver)

    #: The latest round's board. It is never ended, so that whatever is mended can reopen the game.
    round: SheetBoard
    #: Those who have a number in that round.
    told: frozenset[Seat] = frozenset()
    #: Everybody had a number, or the people said that the round was over.
    is_whole: bool = False
    #: The people said that the game was over.
    is_final: bool = False

    @classmethod
    def opening(cls, board: SheetBoard) -> Self:
        return cls(board)

    @property
    def is_open(self) -> bool:
        """Whether a round has been partly told."""
        return bool(self.told) and not (self.is_whole or self.is_final)

    @property
    def lacking(self) -> list[Seat]:
        return [seat for seat in self.round.present if seat not in self.told]

    @cached_property
    def board(self) -> SheetBoard:
        board = self.round
        is_decided = board.has_reached_limit or (board.is_in_last_round and self.is_whole)
        if self.is_final or (is_decided and not self.is_open):
            return replace(board, winners=board.leaders)
        return board.dealt(0) if self.is_whole else board

    def round_of(self, note: Note) -> int:
        return self.round.round + (isinstance(note, NextRound) and bool(self.told))

    def after(self, note: Note) -> tuple["SheetTracker", list[Event]]:
        after = self._apply(note)
        events: list[Event] = [Scored(note.player, note.points)] if isinstance(note, Got) else []
        if after.told and not after.lacking:
            after = replace(after, is_whole=True)
        if after.is_whole and not self.is_whole:
            events.append(RoundEnded())
        if after.board.over and after.board.winners != self.board.winners:
            events.append(GameOver(after.board.winners))
        return after, events

    def _apply(self, note: Note) -> "SheetTracker":
        board = self.round
        match note:
            case Got(seat, points):
                board = replace(board, scores=add(board.scores, seat, points))
                return replace(self, round=board, told=self.told | {seat})
            case NextRound() if self.told:
                return SheetTracker(board.dealt(0))
            case RoundIsOver() if self.told:
                return replace(self, is_whole=True)
            case GameIsOver():
                return replace(self, is_final=True)
            case EndsAfter():
                return replace(self, round=replace(board, last_round=self.board.round + note.count))
            case Adjustment():
                return replace(self, round=note.applied_to(board))
        return self
