"""The script of a response: its events and lines, in order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from kortspill.engine.cards import Card
from kortspill.engine.contract import Board
from kortspill.engine.events import Event
from kortspill.engine.players import Player, PlayerId
from kortspill.lang.nb.characters import Character
from kortspill.lang.nb.phrasebook import Text

Mood = StrEnum("Mood", "CALM GLAD SAD AMAZED")


class Passage(NamedTuple):
    """Words to be said in one voice."""

    text: str
    #: A multiple of the table's own.
    pitch: float = 1.0


@dataclass(frozen=True)
class StickerSheet:
    """Some of a person's stickers, for a screen to draw."""

    owner: PlayerId
    stickers: tuple[str, ...]
    #: They are all that the person has, and not just new ones.
    is_album: bool = False


@dataclass(frozen=True)
class Line:
    text: Text
    #: The only person who may get it; None for the whole table.
    owner: PlayerId | None = None
    #: Not worth speaking where there is a screen: a hand that is drawn, a card that was called.
    is_reminder: bool = False
    #: What it is about, for a screen to draw.
    picture: Card | None = None
    sheet: StickerSheet | None = None
    #: Who says what follows its colon: «Petter spør: Har du konger?»
    speaker: Character | None = None
    #: Only a remark has one. Before its colon is just the name, for those who get no voice.
    mood: Mood | None = None

    @property
    def passages(self) -> list[Passage]:
        lead_in, colon, words = self.text.spoken.partition(": ")
        if not (self.speaker and colon):
            return [Passage(self.text.spoken)]
        quoted = Passage(words, self.speaker.pitch)
        return [quoted] if self.mood else [Passage(f"{lead_in}:"), quoted]

    def reaches(self, *people: PlayerId) -> bool:
        return self.owner is None or self.owner in people


@dataclass(frozen=True)
class Step:
    """An event and its words. A sentence that sums up several goes with the last of them."""

    #: None for words alone, such as a prompt or an answer.
    event: Event | None
    lines: tuple[Line, ...]
    #: The board after the event's move, for a screen that shows one move at a time. A move
    #: that is skipped has none.
    board: Board | None = None
    #: If its game has since been put away: who sat in the seats that the event names.
    former_players: tuple[Player, ...] = ()
    #: It asks for the next move or answer, so it is stale once that has come.
    is_prompt: bool = False


class Script:
    """The steps of a response, while it is being written."""

    def __init__(self) -> None:
        self._lines: list[Line] = []
        self._starts: list[tuple[int, Step]] = [(0, Step(None, ()))]
        #: How many of the lines are for the whole table.
        self.public_lines = 0

    @property
    def lines(self) -> Sequence[Line]:
        return self._lines

    def add(self, *lines: Line) -> None:
        self._lines += lines
        self.public_lines += _count_public(lines)

    def begin_step(self, event: Event | None = None, board: Board | None = None) -> None:
        self._starts.append((len(self._lines), Step(event, (), board, is_prompt=event is None)))

    @property
    def position(self) -> tuple[int, int]:
        """The number of lines and of steps so far, for `insert`."""
        return len(self._lines), len(self._starts)

    def insert(self, position: tuple[int, int], line: Line) -> None:
        """Insert a line before all that has been added since `position`."""
        lines, steps = position
        self._lines.insert(lines, line)
        self.public_lines += _count_public([line])
        self._starts[steps:] = [(start + 1, step) for start, step in self._starts[steps:]]

    def illustrate(self, card: Card) -> None:
        self._lines[-1] = replace(self._lines[-1], picture=card)

    def show_stickers(self, sheet: StickerSheet) -> None:
        self._lines[-1] = replace(self._lines[-1], sheet=sheet)

    def attribute(self, speaker: Character | None, mood: Mood | None = None) -> None:
        self._lines[-1] = replace(self._lines[-1], speaker=speaker, mood=mood)

    def cut(self, start: int) -> None:
        """Remove the lines from `start` on. The events stay."""
        self.public_lines -= _count_public(self._lines[start:])
        del self._lines[start:]
        self._starts = [(min(at, start), step) for at, step in self._starts]

    def cut_prompt(self) -> None:
        """Remove the last step if it is a prompt: lines in a step of their own, with no event."""
        start, step = self._starts[-1]
        if step.is_prompt:
            self.cut(start)

    def put_game_away(self, players: Iterable[Player]) -> None:
        """Mark the steps so far as another game's, so that nothing draws them on the next."""
        seated = tuple(players)
        self._starts = [
            (start, replace(step, board=None, former_players=step.former_players or seated))
            if step.event
            else (start, step)
            for start, step in self._starts
        ]

    @property
    def steps(self) -> tuple[Step, ...]:
        ends = [*(start for start, _ in self._starts[1:]), len(self._lines)]
        steps = (
            replace(step, lines=tuple(self._lines[start:end]))
            for (start, step), end in zip(self._starts, ends, strict=True)
        )
        return tuple(step for step in steps if step.event or step.lines)


def _count_public(lines: Iterable[Line]) -> int:
    return sum(line.owner is None for line in lines)
