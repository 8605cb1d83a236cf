"""What the table says after one utterance, before a shell shows or speaks it."""

from dataclasses import dataclass

from kortspill.engine.events import Event
from kortspill.lang.nb.phrasebook import Text


@dataclass(frozen=True)
class Line:
    text: Text
    #: The only person who may get it; None for the whole table.
    owner: str | None = None
    #: Not worth speaking where there is a screen: a hand that is drawn, a card that was called.
    is_reminder: bool = False


@dataclass(frozen=True)
class Undone:
    """Not a game's event, but a front end that follows events must know."""


@dataclass(frozen=True)
class Response:
    lines: tuple[Line, ...] = ()
    events: tuple[Event | Undone, ...] = ()
