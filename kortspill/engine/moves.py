"""The base class of moves, and the error for an illegal one. Each game has its own kinds."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar


@dataclass(frozen=True)
class Move(ABC):
    #: Players choose between such moves, so undo stops at them and hints are about them.
    is_decision: ClassVar[bool] = True
    #: It only prepares the player's next move, so the two are undone and redone as one.
    is_prelude: ClassVar[bool] = False
    #: When it is the only legal move, the table may make it for the player.
    can_be_forced: ClassVar[bool] = True
    #: It takes one of several hidden cards. Once made, it stands: after an undo, any move from
    #: that position is this one, or the mover could pick again.
    is_blind: ClassVar[bool] = False

    @abstractmethod
    def __str__(self) -> str:
        """Return the move as a line of a save, for `Game.read_move`."""


@dataclass(frozen=True)
class EndAfter(Move):
    """An agreement to end the game after that round. It is the whole table's, in any game."""

    is_decision = False
    prefix: ClassVar[str] = "end after round "

    round: int

    def __str__(self) -> str:
        return f"{self.prefix}{self.round}"


class IllegalMove(Exception):
    def __init__(self, reason: Enum) -> None:
        super().__init__(reason.name)
        self.reason = reason
