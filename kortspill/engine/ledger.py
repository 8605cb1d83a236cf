"""One game with real cards: its players and notes, which give saves, undo and redo."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Self

from kortspill.engine.cards import Cards
from kortspill.engine.contract import Board, Game, Rules
from kortspill.engine.events import Dealt, Event, Seat
from kortspill.engine.notes import Amendment, Insertion, Note, Written, parts_of
from kortspill.engine.players import Player, words_in
from kortspill.engine.tracker import Doubt, Tracker

LONGEST_TITLE = 40


def clean_title(text: str | None) -> str | None:
    """Return a game's name in a form that is safe to print, speak and store.

    >>> clean_title(" <b>500</b>\\x1b ")
    'b 500 b'
    """
    return " ".join(words_in(text or ""))[:LONGEST_TITLE].strip() or None


@dataclass(frozen=True)
class Noted:
    """A note that is in force, with its events and the state that it led to."""

    note: Note
    doubt: Doubt | None
    events: tuple[Event, ...]
    #: The state after the note.
    tracker: Tracker
    before: Board
    round: int

    def led_to(self, kind: type[Event]) -> bool:
        return any(isinstance(event, kind) for event in self.events)


@dataclass(frozen=True)
class Entry:
    """The notes that one utterance wrote."""

    written: Written
    noted: tuple[Noted, ...]
    #: The notes that an amendment replaced, kept for an undo.
    struck: tuple[Noted, ...]

    @property
    def last_note(self) -> Note | None:
        """The last note that it left standing. One that only struck has none."""
        return self.noted[-1].note if self.noted else None

    @property
    def brought_a_deal(self) -> bool:
        """Whether there is a deal to announce. One that an amendment only replayed is no news."""
        deals, before = (
            [event for noted in notes for event in noted.events if isinstance(event, Dealt)]
            for notes in (self.noted, self.struck)
        )
        return bool(deals) and deals != before

    @property
    def named(self) -> list[Seat]:
        """The seats that the utterance's own notes name."""
        notes = (part if isinstance(part, Note) else part.note for part in parts_of(self.written))
        return [seat for note in notes if note for seat in note.seats]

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
        title: str | None = None,
    ) -> None:
        """Start a game. By default the last player deals; the first begins. Raises `RuleError`."""
        self.first_dealer = len(players) - 1 if first_dealer is None else first_dealer
        self.game, self.first_rules, self.seed = game, rules, seed
        #: What the people call the game, where the table only keeps its score.
        self.title = clean_title(title)
        self.players = list(players)
        #: How many were there from the start.
        self.starters = len(players)
        #: Those who get a seat from the next `Joined` notes, since an undo took theirs.
        self.newcomers: list[Player] = []
        self.actions: list[Entry] = []
        #: Grows with every change, undo too.
        self.version = 0
        #: All that can be redone, in order, until something new is written.
        self.undone: tuple[Written, ...] = ()
        self._standing: list[Noted] = []
        self._tracker_type = tracker_type
        self._open(wins)

    def _open(self, wins: Sequence[int]) -> None:
        rules = self.first_rules
        board = self.game.start(rules, self.starters, self.first_dealer).board
        board = board.with_wins(wins[: self.starters])
        self._opening = self._tracker_type.opening(board.dealt(rules.hand))

    @property
    def wins(self) -> tuple[int, ...]:
        """Each player's score at the start, where the scores count games won."""
        return self._opening.board.scores + (0,) * (len(self.players) - self.starters)

    def reset_wins(self, wins: Sequence[int] = ()) -> None:
        """Take the wins of earlier games out of the scores, or replace them."""
        entries, undone = self.actions, self.undone
        self.actions, self._standing = [], []
        self._open(wins)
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
    def rules(self) -> Rules:
        return self.board.rules

    @property
    def standing(self) -> Sequence[Noted]:
        """The notes in force, oldest first."""
        return self._standing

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
        """Apply notes and amendments. Raises `IndexError` if an amended note is not there."""
        parts = parts_of(written)
        changes = [part for part in parts if not isinstance(part, Note)]
        depth = max((change.back + 1 for change in changes), default=0)
        if depth > len(self._standing):
            raise IndexError(depth - 1)
        before, struck = self.board, self._strike(depth)
        notes = [*_amended(struck, changes), *(part for part in parts if isinstance(part, Note))]
        self.actions.append(Entry(written, tuple(map(self._take, notes)), struck))
        self._seat_players(before)
        self.undone = ()
        self.version += 1
        return self.actions[-1]

    def undo(self) -> None:
        before, entry = self.board, self.actions.pop()
        self._strike(len(entry.noted))
        self._standing += entry.struck
        self._seat_players(before)
        self.undone = (entry.written, *self.undone)
        self.version += 1

    def before(self, index: int) -> Self:
        """Return a copy of the game as it stood before `actions[index]`."""
        earlier = copy(self)
        earlier.actions, earlier._standing = list(self.actions), list(self._standing)
        earlier.players, earlier.newcomers = list(self.players), list(self.newcomers)
        for _ in self.actions[index:]:
            earlier.undo()
        return earlier

    def _take(self, note: Note) -> Noted:
        before, events, doubt = self.tracker, list[Event](), None
        after, number = before, before.board.round
        # An amendment may name somebody who had not yet joined.
        if all(seat in before.board.seats for seat in note.seats):
            after, events = before.after(note)
            doubt, number = before.doubt(note), before.round_of(note)
        self._standing.append(Noted(note, doubt, tuple(events), after, before.board, number))
        return self._standing[-1]

    def _strike(self, count: int) -> tuple[Noted, ...]:
        start = len(self._standing) - count
        struck = tuple(self._standing[start:])
        del self._standing[start:]
        return struck

    def _seat_players(self, before: Board) -> None:
        """Let `players` follow the board in who has joined, left or come back since `before`."""
        everybody, board = self.players + self.newcomers, self.board
        for seat in board.away ^ before.away:
            everybody[seat] = replace(everybody[seat], away=seat in board.away)
        self.players[:] = [everybody[seat] for seat in board.seats]
        self.newcomers = everybody[len(board.seats) :]


def _amended(struck: Sequence[Noted], changes: Sequence[Amendment | Insertion]) -> Iterator[Note]:
    replacements = {each.back: each.note for each in changes if isinstance(each, Amendment)}
    for back, noted in zip(reversed(range(len(struck))), struck, strict=True):
        if note := replacements.get(back, noted.note):
            yield note
        yield from (c.note for c in changes if isinstance(c, Insertion) and c.back == back)
