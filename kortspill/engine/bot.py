"""The interface of a computer player. It gets one seat's view and public events, never a state."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Any, Protocol

from kortspill.engine.contract import SeatView
from kortspill.engine.events import Event
from kortspill.engine.moves import Move


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True)
class Advice:
    """A move and a true reason for it."""

    move: Move
    #: A language has the sentence `advice_<reason>`.
    reason: str
    #: What that sentence needs. Keys named `player` or `target` hold seats.
    facts: Mapping[str, object] = field(default_factory=dict)


class Bot(Protocol):
    """A game's computer player. `events` are this round's, and the viewer has a move to choose."""

    def choose(
        self, view: SeatView[Any], events: Sequence[Event], level: Level, rng: Random
    ) -> Move:
        """Choose a move at this level."""

    def advise(self, view: SeatView[Any], events: Sequence[Event], rng: Random) -> Advice:
        """Return the move that `Level.HARD` would make, with a reason for a person."""

    def regret(
        self, view: SeatView[Any], events: Sequence[Event], move: Move, rng: Random
    ) -> tuple[float, Advice]:
        """Return how much worse `move` was than the advice, by what the viewer could know.

        It is 0 for a move that was as good, and compares across the moves of one game.
        """
