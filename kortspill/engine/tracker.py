"""The interface of a tracker, which follows a game with real cards from the referee's notes."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Self

from kortspill.engine.cards import Rank
from kortspill.engine.contract import Board
from kortspill.engine.events import Event, Seat
from kortspill.engine.notes import Note


@dataclass(frozen=True)
class Doubt:
    """The reason that a note cannot be true, if all the earlier ones were."""

    #: A language has the sentence `doubt_<why>`.
    why: str
    player: Seat | None = None
    rank: Rank | None = None


class Tracker(ABC):
    """The immutable state of a game with real cards, as the notes so far give it."""

    #: The kinds of note that it accepts.
    notes: ClassVar[Sequence[type[Note]]]

    @classmethod
    @abstractmethod
    def opening(cls, board: Any) -> Self:
        """Start tracking from the board after the first deal."""

    if TYPE_CHECKING:  # A subclass may have it as a field.

        @property
        def board(self) -> Board: ...

    def round_of(self, note: Note) -> int:
        """Return the round that the note would belong to."""
        return self.board.round

    def doubt(self, note: Note) -> Doubt | None:
        return None

    @abstractmethod
    def after(self, note: Note) -> tuple["Tracker", list[Event]]:
        """Apply a note, and return the new state and its events. A senseless one does nothing."""
