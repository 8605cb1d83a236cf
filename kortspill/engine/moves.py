"""What a player can do, and why it may be refused. Each game has kinds of its own."""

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

    @abstractmethod
    def __str__(self) -> str:
        """As a line of a save, for `Game.read_move`."""


class IllegalMove(Exception):
    def __init__(self, reason: Enum) -> None:
        super().__init__(reason.name)
        self.reason = reason
