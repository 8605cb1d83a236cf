"""One game with real cards: its players and notes. That is all a save or an undo needs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from kortspill.engine.cards import Cards
from kortspill.engine.contract import Board, Game, Rules
from kortspill.engine.events import Dealt, Event
from kortspill.engine.notes import Amendment, Note, Written
from kortspill.engine.players import Player
from kortspill.engine.tracker import Doubt, Tracker
from kortspill.games.agurk.referee.tracker import AgurkTracker
from kortspill.games.agurk.rules import Agurk
from kortspill.games.hopp_i_havet.referee.tracker import FishTracker
from kortspill.games.hopp_i_havet.rules import HoppIHavet

TRACKERS: dict[str, Callable[[Any], Tracker]] = {
    HoppIHavet.id: FishTracker.opening,
    Agurk.id: AgurkTracker,
}


@dataclass(frozen=True)
class Noted:
    """A note that stands, and what came of it."""

    note: Note
    doubt: Doubt | None
    events: tuple[Event, ...]
    #: Afterwards.
    tracker: Tracker

    def led_to(self, kind: type) -> bool:
        return any(isinstance(event, kind) for event in self.events)


@dataclass(frozen=True)
class Entry:
    """What one utterance wrote."""

    note: Written
    steps: tuple[Noted, ...]
    #: Those that an amendment replaced, kept for an undo.
    struck: tuple[Noted, ...]

    def led_to(self, kind: type) -> bool:
        return any(step.led_to(kind) for step in self.steps)


class Ledger:
    def __init__(
        self, game: Game[Board], rules: Rules, players: Sequence[Player], seed: str
    ) -> None:
        """The last player named deals, so the first begins. Raises `RuleError`."""
        self.game, self.rules, self.seed = game, rules, seed
        self.players = list(players)
        self.actions: list[Entry] = []
        self._steps: list[Noted] = []
        board = game.start(rules, len(players), dealer=len(players) - 1).board
        self._opening = TRACKERS[game.id](board.dealt(rules.hand))

    @property
    def tracker(self) -> Tracker:
        return self._steps[-1].tracker if self._steps else self._opening

    @property
    def board(self) -> Board:
        return self.tracker.board

    @property
    def has_begun(self) -> bool:
        return bool(self.actions)

    def prepared_decks(self, *, again: bool) -> list[Cards]:
        return []

    def round_events(self) -> list[Event]:
        events: list[Event] = []
        for step in reversed(self._steps):
            if step.led_to(Dealt):
                break
            events[:0] = step.events
        return events

    def backwards(self) -> Iterator[tuple[int, Noted]]:
        """The steps that stand, latest first, each with its `Amendment.back`."""
        return enumerate(reversed(self._steps))

    def write(self, written: Written) -> Entry:
        """Raises `IndexError` for an amendment of a note that is not there."""
        struck: tuple[Noted, ...] = ()
        if isinstance(written, Amendment):
            if written.back >= len(self._steps):
                raise IndexError(written.back)
            struck = self._strike(written.back + 1)
            notes = (written.note, *(step.note for step in struck[1:]))
        else:
            notes = written if isinstance(written, tuple) else (written,)
        self.actions.append(Entry(written, tuple(map(self._take, notes)), struck))
        return self.actions[-1]

    def undo(self) -> None:
        entry = self.actions.pop()
        self._strike(len(entry.steps))
        self._steps += entry.struck

    def _take(self, note: Note) -> Noted:
        before = self.tracker
        after, events = before.after(note)
        self._steps.append(Noted(note, before.doubt(note), tuple(events), after))
        return self._steps[-1]

    def _strike(self, count: int) -> tuple[Noted, ...]:
        struck = tuple(self._steps[-count:])
        del self._steps[-count:]
        return struck
