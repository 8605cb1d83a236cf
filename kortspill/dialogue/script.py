"""What happens and what is said, in order."""

from dataclasses import dataclass, replace

from kortspill.engine.cards import Card
from kortspill.engine.contract import Board
from kortspill.engine.events import Event
from kortspill.lang.nb.phrasebook import Text


@dataclass(frozen=True)
class Line:
    text: Text
    #: The only person who may get it; None for the whole table.
    owner: str | None = None
    #: Not worth speaking where there is a screen: a hand that is drawn, a card that was called.
    is_reminder: bool = False
    #: What it is about, for a screen to draw.
    picture: Card | None = None

    def reaches(self, *names: str) -> bool:
        return self.owner is None or self.owner in names


@dataclass(frozen=True)
class Step:
    """An event and its words. A sentence that sums up several goes with the last of them."""

    #: None for words alone, such as a prompt or an answer.
    event: Event | None
    lines: tuple[Line, ...]
    #: After the move that the event is part of, for a screen that shows one move at a time.
    board: Board | None = None


class Script:
    """The steps of a response, while it is being written."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._starts: list[tuple[int, Step]] = [(0, Step(None, ()))]

    def begin_step(self, event: Event | None = None, board: Board | None = None) -> None:
        self._starts.append((len(self.lines), Step(event, (), board)))

    def illustrate(self, card: Card) -> None:
        self.lines[-1] = replace(self.lines[-1], picture=card)

    def cut(self, start: int) -> None:
        """Unsay the lines from there on. What happened stands."""
        del self.lines[start:]
        self._starts = [(min(at, start), step) for at, step in self._starts]

    def cut_prompt(self) -> None:
        """Unsay the closing step, if it is words alone that were set apart: a prompt."""
        start, step = self._starts[-1]
        if step.event is None and len(self._starts) > 1:
            self.cut(start)

    @property
    def steps(self) -> tuple[Step, ...]:
        ends = [*(start for start, _ in self._starts[1:]), len(self.lines)]
        steps = (
            replace(step, lines=tuple(self.lines[start:end]))
            for (start, step), end in zip(self._starts, ends, strict=True)
        )
        return tuple(step for step in steps if step.event or step.lines)
