"""A game's first lesson, and what waits while it is taken."""

from collections.abc import Sequence
from dataclasses import dataclass

from kortspill.dialogue.script import Line
from kortspill.dialogue.secrecy import Secrecy
from kortspill.engine.cards import Card
from kortspill.engine.contract import Rules
from kortspill.engine.ledger import Ledger
from kortspill.engine.moves import Move
from kortspill.engine.table import Table
from kortspill.lang.nb.phrasebook import Phrase
from kortspill.storage.save_format import SavedGame


@dataclass(frozen=True)
class Exercise:
    """One move of a lesson. Its wordings may name the partner, as `other`."""

    #: A card stands for the blind pick that draws it.
    move: Move | Card
    #: What the pupil is told to do. The partner's moves have none.
    task: Sequence[Phrase] = ()
    outcome: Sequence[Phrase] = ()


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """A short game between a pupil and a computer partner, with set cards and set moves."""

    goal: Phrase
    rules: Rules
    #: The codes of the pupil's cards, the partner's, and the top of the stock.
    hand: str
    partners_hand: str
    stock: str = ""
    exercises: Sequence[Exercise]


@dataclass(frozen=True)
class Practice:
    """A lesson in progress."""

    lesson: Lesson
    #: The game that was on the table. It alone is saved, and counts.
    left: SavedGame | None
    secrecy: Secrecy
    #: What was to be said as that game opened, if the lesson came first.
    opening: Sequence[Line] = ()

    @property
    def game_in_play(self) -> Table | Ledger | None:
        return self.left.table if self.left and not self.left.table.board.over else None
