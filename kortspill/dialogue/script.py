"""What happens and what is said, in order."""

from dataclasses import dataclass
from itertools import pairwise

from kortspill.engine.events import Event
from kortspill.lang.nb.phrasebook import Text


@dataclass(frozen=True)
class Line:
    text: Text
    #: The only person who may get it; None for the whole table.
    owner: str | None = None
    #: Not worth speaking where there is a screen: a hand that is drawn, a card that was called.
    is_reminder: bool = False

    def reaches(self, *names: str) -> bool:
        return self.owner is None or self.owner in names


@dataclass(frozen=True)
class Step:
    """An event and its words. A sentence that sums up several goes with the last of them."""

    #: None for words alone, such as a prompt or an answer.
    event: Event | None
    lines: tuple[Line, ...]


class Script:
    """The steps of a response, while it is being written."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._starts: list[tuple[int, Event | None]] = [(0, None)]

    def begin_step(self, event: Event | None = None) -> None:
        self._starts.append((len(self.lines), event))

    @property
    def steps(self) -> tuple[Step, ...]:
        spans = pairwise([*self._starts, (len(self.lines), None)])
        steps = (Step(event, tuple(self.lines[start:end])) for (start, event), (end, _) in spans)
        return tuple(step for step in steps if step.event or step.lines)
