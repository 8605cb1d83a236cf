"""One game with real cards: its players and notes, which give saves, undo and redo."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Self

from kortspill.engine.cards import Cards
from kortspill.engine.contract import Board, Game, Rules
from kortspill.engine.events import Dealt, Event, Seat
from kortspill.engine.notes import Amendment, Note, Written
from kortspill.engine.players import Player
from kortspill.engine.tracker import Doubt, Tracker


@dataclass(frozen=True)
class Noted:
    """A note that is in force, with its events and the state that it led to."""

    note: Note
    doubt: Doubt | None
    events: tuple[Event, ...]
    #: The state after the note.
    tracker: Tracker
    before: Board

    def led_to(self, kind: type[Event]) -> bool:
        return any(isinstance(event, kind) for event in self.events)


@dataclass(frozen=True)
class Entry:
    """The notes that one utterance wrote."""

    written: Written
    noted: tuple[Noted, ...]
    #: The notes that an amendment replaced, kept for an undo.
    struck: tuple[Noted, ...]

    def led_to(self, kind: type[Event]) -> bool:
        return any(noted.led_to(kind) for noted in self.noted)


class Ledger:
    def __init__(
        self,
        game: Game[Board],
        tracker_type: type[Tracker],
        rules: Rules,
        players: Sequence[Player],
        seed: str,
        first_dealer: Seat | None = None,
        *,
        wins: Sequence[int] = (),
    ) -> None:
        """Start a game. By default the last player deals; the first begins. Raises `RuleError`."""
        self.first_dealer = len(players) - 1 if first_dealer is None else first_dealer
        self.game, self.rules, self.seed = game, rules, seed
        self.players = list(players)
        self.actions: list[Entry] = []
        #: Grows with every change, undo too.
        self.version = 0
        #: All that can be redone, in order, until something new is written.
        self.undone: tuple[Written, ...] = ()
        self._standing: list[Noted] = []
        self._tracker_type = tracker_type
        self._open(wins)

    def _open(self, wins: Sequence[int]) -> None:
        board = self.game.start(self.rules, len(self.players), self.first_dealer).board
        self._opening = self._tracker_type.opening(board.with_wins(wins).dealt(self.rules.hand))
        #: The scores at the start, where they count games won.
        self.wins = self._opening.board.scores

    def reset_wins(self) -> None:
        """Take the wins of earlier games out of the scores."""
        entries, undone = self.actions, self.undone
        self.actions, self._standing = [], []
        self._open(())
        for entry in entries:
            self.write(entry.written)
        self.undone = undone

    @property
    def tracker(self) -> Tracker:
        return self._standing[-1].tracker if self._standing else self._opening

    @property
    def board(self) -> Board:
        return self.tracker.board

    @property
    def has_begun(self) -> bool:
        return bool(self.actions or self.undone)

    def prepared_decks(self, *, again: bool) -> list[Cards]:
        return []

    def round_events(self) -> list[Event]:
        events: list[Event] = []
        for noted in reversed(self._standing):
            if noted.led_to(Dealt):
                break
            events[:0] = noted.events
        return events

    def backwards(self) -> Iterator[tuple[int, Noted]]:
        """Iterate over the notes in force, latest first, each with its `Amendment.back`."""
        return enumerate(reversed(self._standing))

    def latest(self, *kinds: type[Note]) -> tuple[int, Noted] | None:
        return next((each for each in self.backwards() if isinstance(each[1].note, kinds)), None)

    def write(self, written: Written) -> Entry:
        """Apply notes or an amendment. Raises `IndexError` if the amended note is not there."""
        struck: tuple[Noted, ...] = ()
        if isinstance(written, Amendment):
            if written.back >= len(self._standing):
                raise IndexError(written.back)
            struck = self._strike(written.back + 1)
            notes = (written.note, *(noted.note for noted in struck[1:]))
        else:
            notes = written if isinstance(written, tuple) else (written,)
        self.actions.append(Entry(written, tuple(map(self._take, notes)), struck))
        self.undone = ()
        self.version += 1
        return self.actions[-1]

    def undo(self) -> None:
        entry = self.actions.pop()
        self._strike(len(entry.noted))
        self._standing += entry.struck
        self.undone = (entry.written, *self.undone)
        self.version += 1

    def before(self, index: int) -> Self:
        """Return a copy of the game as it stood before `actions[index]`."""
        earlier = copy(self)
        earlier.actions, earlier._standing = list(self.actions), list(self._standing)
        for _ in self.actions[index:]:
            earlier.undo()
        return earlier

    def _take(self, note: Note) -> Noted:
        before = self.tracker
        after, events = before.after(note)
        self._standing.append(Noted(note, before.doubt(note), tuple(events), after, before.board))
        return self._standing[-1]

    def _strike(self, count: int) -> tuple[Noted, ...]:
        struck = tuple(self._standing[-count:])
        del self._standing[-count:]
        return struck
