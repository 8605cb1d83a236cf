"""Mending a ledger: finding the numbers that a correction is about, and the amendments it takes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from kortspill.engine.cards import Rank
from kortspill.engine.events import Seat
from kortspill.engine.ledger import Ledger, Noted
from kortspill.engine.notes import Added, Adjustment, Amendment, Insertion, Note, ScoreIs

Changes = tuple[Amendment | Insertion, ...]
#: Makes the note for one player's number, in a game where each has their own in every round.
OwnNote = Callable[[Seat, int], Note | None]


@dataclass(frozen=True)
class Correction:
    """What people say is right, and what was wrong. What they leave unsaid stands."""

    #: Counted from 1, or back from -1.
    round: int | None = None
    strike: bool = False
    player: Seat | None = None
    rank: Rank | None = None
    count: int | None = None
    #: Several players' numbers anew.
    numbers: Mapping[Seat, int] = field(default_factory=dict)
    wrong_player: Seat | None = None
    wrong_rank: Rank | None = None
    wrong_count: int | None = None

    @property
    def has_value(self) -> bool:
        return self.rank is not None or self.count is not None

    @property
    def has_wrong_value(self) -> bool:
        return self.wrong_rank is not None or self.wrong_count is not None

    @property
    def says_what_is_right(self) -> bool:
        return self.strike or self.player is not None or self.has_value or bool(self.numbers)

    @property
    def points_back(self) -> bool:
        """Whether it says which entry it is about, and so need not be about the latest."""
        return self.round is not None or self.wrong_player is not None or self.has_wrong_value


@dataclass(frozen=True)
class Mark:
    """One player's entry on the sheet: a last trick, a book, a win or a number."""

    back: int
    #: None for an adjustment.
    round: int | None
    player: Seat
    #: The note that made it, or one that comes to the same and is easier to amend.
    note: Note
    count: int

    @property
    def rank(self) -> Rank | None:
        return getattr(self.note, "rank", None)

    def has(self, rank: Rank | None, count: int | None) -> bool:
        """Return whether it has that card and number. People leave out a subtraction's sign."""
        return rank in (None, self.rank) and count in (None, self.count, abs(self.count))

    def amended(self, correction: Correction) -> Note | None:
        """Return its note as corrected, or None if nothing is left of it."""
        note, count = self.note, correction.count
        players = getattr(note, "players", (self.player,))
        is_one_of_them = correction.wrong_player is not None or correction.strike
        if correction.strike or correction.player is not None:
            kept = [seat for seat in players if seat != self.player and is_one_of_them]
            players = (*dict.fromkeys(kept + ([] if correction.strike else [correction.player])),)
        if not players:
            return None
        if isinstance(note, Added) and note.points < 0 and count:
            count = -abs(count)
        said = {"player": players[0], "players": players, "rank": correction.rank, "points": count}
        changes: dict[str, Any] = {key: said.get(key) for key in vars(note)}
        return replace(note, **{key: new for key, new in changes.items() if new is not None})


def marks_in(ledger: Ledger, summary: Callable[[Noted], Note]) -> list[Mark]:
    """List the sheet's entries, latest first. `summary` gives the note to amend for each."""
    marks = []
    for back, noted in ledger.backwards():
        if isinstance(note := noted.note, Added | ScoreIs):
            marks.append(Mark(back, None, note.player, note, note.points))
        else:
            scores = filter(None, (event.score for event in reversed(noted.events)))
            marks += [Mark(back, noted.round, seat, summary(noted), n) for seat, n in scores]
    return marks


def changes_for(
    ledger: Ledger, marks: Sequence[Mark], correction: Correction, own_note: OwnNote
) -> Changes:
    """Return the amendments that a correction takes: none, if nothing on the sheet fits it."""
    is_whole_round = correction.strike and not (
        correction.player is not None
        or correction.wrong_player is not None
        or correction.has_wrong_value
        or correction.has_value
    )
    if is_whole_round and correction.round is None:
        return (Amendment(marks[0].back),) if marks else ()
    if correction.round is not None:
        marks = _in_round(ledger, marks, correction)
    if not marks:
        return ()
    if is_whole_round:
        return _without_round(ledger, marks[0])
    if correction.numbers:
        changes = _numbers_anew(marks, correction.numbers, own_note)
    else:
        changes = _one_entry_mended(marks, _as_what_is_wrong(correction), own_note)
    return changes if all(_names_only_those_seated(ledger, each) for each in changes) else ()


def _as_what_is_wrong(correction: Correction) -> Correction:
    """In «stryk Olas konge» all that is said tells which entry is wrong."""
    if not correction.strike:
        return correction
    said = {key: getattr(correction, key) for key in ("player", "rank", "count")}
    wrong = {f"wrong_{key}": value for key, value in said.items() if value is not None}
    return replace(correction, player=None, rank=None, count=None, **wrong)


def _names_only_those_seated(ledger: Ledger, change: Amendment | Insertion) -> bool:
    seats = ledger.standing[-1 - change.back].before.seats
    return change.note is None or all(seat in seats for seat in change.note.seats)


def _in_round(ledger: Ledger, marks: Sequence[Mark], correction: Correction) -> list[Mark]:
    number = correction.round or 0
    if number < 0:
        latest = next((mark.round for mark in marks if mark.round), 0)
        about = correction.player if correction.wrong_player is None else correction.wrong_player
        # While a round is being told, «forrige runde» can be that one or the one before.
        is_open = latest == ledger.board.round and not ledger.board.over
        players = {mark.player for mark in marks if mark.round == latest}
        is_before = is_open and latest > 1 and about not in (None, *players)
        number += latest + 1 - is_before
    return [mark for mark in marks if mark.round == number]


def _without_round(ledger: Ledger, mark: Mark) -> Changes:
    return tuple(
        Amendment(back)
        for back, noted in ledger.backwards()
        if noted.round == mark.round
        and (not isinstance(noted.note, Adjustment) or any(each.score for each in noted.events))
    )


def _numbers_anew(marks: Sequence[Mark], numbers: Mapping[Seat, int], own_note: OwnNote) -> Changes:
    """Replace those players' numbers in the latest of the rounds, and put in any that it lacks."""
    latest = _beside(marks[0], marks)
    changes: list[Amendment | Insertion] = []
    for seat, count in numbers.items():
        if mark := next((each for each in latest if each.player == seat), None):
            changes.append(Amendment(mark.back, mark.amended(Correction(count=count))))
        elif marks[0].round is None:
            changes.append(Insertion(marks[0].back, ScoreIs(seat, count)))
        elif note := own_note(seat, count):
            changes.append(Insertion(marks[0].back, note))
        else:
            return ()
    return tuple(changes)


def _one_entry_mended(marks: Sequence[Mark], correction: Correction, own_note: OwnNote) -> Changes:
    player, count = correction.player, correction.count
    fitting = [
        mark
        for mark in marks
        if correction.wrong_player in (None, mark.player)
        and mark.has(correction.wrong_rank, correction.wrong_count)
        and _can_take(mark, correction)
    ]
    if not fitting:
        return ()
    mark, is_each_own = fitting[0], own_note(fitting[0].player, 0) is not None
    theirs = (each for each in fitting if each.player == player)
    if correction.wrong_player is not None:
        alike = (each for each in fitting if each.has(correction.rank, count))
        mark = next(alike, mark) if player not in (None, correction.wrong_player) else mark
    elif correction.has_wrong_value and player is not None:
        if not (found := next(theirs, None if is_each_own else mark)):
            return ()
        mark = found
    elif is_each_own and player is not None and count is not None:
        # «Nora fikk ti», «nei, Ola fikk ti» moves the number. Any other number is Ola's own.
        is_moved = not (correction.round or _of(player, _beside(mark, marks))) and (
            mark.count == count
        )
        mark = mark if is_moved else next(theirs, mark)
        if not is_moved and mark.player != player:
            return _numbers_anew(marks, {player: count}, own_note)
    changes = [Amendment(mark.back, mark.amended(correction))]
    # Each has one number in a round, so a number that moves to somebody who has one is swapped.
    other = _of(player, _beside(mark, marks)) if is_each_own and mark.round else None
    if other and other is not mark:
        changes.append(Amendment(other.back, other.amended(Correction(player=mark.player))))
    return tuple(changes)


def _can_take(mark: Mark, correction: Correction) -> bool:
    """Return whether the mark has a card to replace by a card, or a number by a number."""
    has_number = hasattr(mark.note, "points") and correction.count is not None
    return bool(not correction.has_value or (mark.rank and correction.rank) or has_number)


def _beside(mark: Mark, marks: Sequence[Mark]) -> list[Mark]:
    """Return the marks of the same round; or, beside an adjustment, those made right before it."""
    if mark.round:
        return [each for each in marks if each.round == mark.round]
    older = marks[marks.index(mark) :]
    return list(older[: next((n for n, each in enumerate(older) if each.round), len(older))])


def _of(player: Seat | None, marks: Iterable[Mark]) -> Mark | None:
    return next((mark for mark in marks if mark.player == player), None)
