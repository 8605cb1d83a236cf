"""The part of a referee that writes notes, reads them back, and asks if one cannot be true."""

from collections.abc import Iterable
from typing import Any, Generic, Self, TypeVar, cast

from kortspill.commands.common import Undo
from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.commentator import Commentator
from kortspill.dialogue.hosts.host import Host
from kortspill.dialogue.questions.asking import asking
from kortspill.dialogue.questions.kinds import YesOrNo
from kortspill.dialogue.rule_menu import rule_in_words
from kortspill.dialogue.turn import Turn
from kortspill.engine.contract import Board
from kortspill.engine.events import Event, Redone, Seat, Undone
from kortspill.engine.ledger import Entry, Ledger, Noted
from kortspill.engine.marks import Changes
from kortspill.engine.notes import (
    Added,
    Adjustment,
    Amendment,
    EndsAfter,
    Holds,
    Joined,
    Left,
    Note,
    RuleIs,
    ScoreIs,
    TurnIs,
    Written,
    parts_of,
)
from kortspill.engine.tracker import Doubt, Tracker
from kortspill.lang.nb.phrasebook import Amount, Phrase

T = TypeVar("T", bound=Tracker, covariant=True)


class NoteTaker(Host, Generic[T]):
    """A host that writes down whatever it is told, one entry an utterance."""

    def __init__(self, turn: Turn, commentator: Commentator[Any], ledger: Ledger) -> None:
        super().__init__(turn, commentator)
        self.ledger = ledger

    def at(self, turn: Turn) -> Self:
        """Return this referee for a later turn, in which one of its questions is answered."""
        assert isinstance(turn.table, Ledger)
        return type(self)(turn, type(self.commentator)(turn), turn.table)

    @property
    def tracker(self) -> T:
        return cast(T, self.ledger.tracker)

    # What a game may override.

    def read_back(self, noted: Noted) -> None:
        """Read back what was understood of a note, without asking."""
        turn, board = self.turn, noted.tracker.board
        match noted.note:
            case Holds(seat, count) if count:
                results.announce_cards_held(turn, seat, count)
            case Joined(points):
                start = Amount(points, board.rules.score_unit) if points else 0
                turn.say("sheet_joined", player=turn.person(board.seats[-1]), start=start)
            case Left(seats):
                names = [turn.seats.name_of(seat) for seat in seats]
                turn.say("left", deed=Phrase("pass_over", {"names": names}))
            case RuleIs(key, value):
                rule = rule_in_words(key, value)
                turn.say(rule.key, **rule.facts)
            case EndsAfter():
                results.announce_last_round(turn, board)

    def read_back_amended(self, entry: Entry, before: Board) -> None:
        """Read back what an amendment changed: by default, the totals."""
        announce_changes(self.turn, before, entry.named)

    def narrate(self, event: Event, noted: Noted) -> None:
        """Announce an event that a note led to."""

    def follow_up(self, entry: Entry) -> None:
        """Say what comes next, if the table needs telling."""
        if self.ledger.board.over:
            self.commentator.announce_final_scores()
            results.announce_end(self.turn)
        elif entry.brought_a_deal:
            results.announce_deal(self.turn, self.ledger.board)
            self.prompt()
        elif isinstance(entry.last_note, TurnIs):
            self.prompt()

    # Writing.

    def note(self, written: Written | None) -> None:
        if written:
            self._follow(self.write(written, aloud=True))

    def amend(self, changes: Changes) -> None:
        """Write amendments, and read back the totals that they change."""
        standing = self.ledger.standing
        if all(c == Amendment(c.back, standing[-1 - c.back].note) for c in changes):
            self.turn.say("sheet_already_so")
        else:
            self.turn.say("sheet_mended" if any(c.note for c in changes) else "sheet_struck")
            self._follow(self._write_amended(changes))

    def _write_amended(self, changes: Written) -> Entry:
        before = self.ledger.board
        entry = self.write(changes)
        self.read_back_amended(entry, before)
        return entry

    def _follow(self, entry: Entry) -> None:
        if doubt := next((noted.doubt for noted in entry.noted if noted.doubt), None):
            self._raise(doubt)
        elif not self.turn.question:
            self.follow_up(entry)

    def write(self, written: Written, *, aloud: bool = False) -> Entry:
        board, entry = self.ledger.board, self.ledger.write(written)
        is_adjusted = all(isinstance(noted.note, Adjustment) for noted in entry.noted)
        before, after = (
            [event for noted in notes for event in noted.events]
            for notes in (entry.struck, entry.noted)
        )
        if before and before != after:
            self.turn.happened(Undone())
        for noted in entry.noted:
            if aloud:
                self.read_back(noted)
            for event in noted.events:
                if before != after:
                    self.turn.happened(event)
                if aloud and not is_adjusted:
                    self.narrate(event, noted)
        if aloud and is_adjusted:
            scored = (
                noted.note for noted in entry.noted if isinstance(noted.note, ScoreIs | Added)
            )
            announce_changes(self.turn, board, (note.seats[0] for note in scored))
        return entry

    def undo(self) -> None:
        self.ledger.undo()
        self.turn.happened(Undone())
        self.turn.say("referee_undone")
        self.prompt()

    def redo(self) -> None:
        written, *rest = self.ledger.undone
        self.turn.happened(Redone())
        self.turn.say("referee_redone")
        is_mended = not isinstance(parts_of(written)[0], Note)
        entry = self._write_amended(written) if is_mended else self.write(written, aloud=True)
        self.ledger.undone = tuple(rest)
        self.follow_up(entry)

    def _raise(self, doubt: Doubt) -> None:
        turn = self.turn
        player = None if doubt.player is None else turn.person(doubt.player)
        with asking(turn, YesOrNo(lambda answer: self.at(answer)._let_it_stand(), Undo())):
            turn.say(f"doubt_{doubt.why}", player=player, rank=doubt.rank)
            turn.say("referee_did_i_hear_right")

    def _let_it_stand(self) -> None:
        self.turn.say("understood")
        self.follow_up(self.ledger.actions[-1])


def announce_changes(turn: Turn, before: Board, also: Iterable[Seat] = ()) -> None:
    """Say each total that differs from `before`, or is of `also`, and who is out or back in."""
    board = turn.table.board
    changed = [seat for seat in before.seats if before.scores[seat] != board.scores[seat]]
    for seat in dict.fromkeys([*also, *changed]):
        turn.say("sheet_total", player=turn.person(seat), amount=results.score_of(board, seat))
    for seat in sorted(board.out ^ before.out):
        turn.say("score_out" if seat in board.out else "sheet_back_in", player=turn.person(seat))
    if before.over and not board.over:
        turn.say("sheet_not_over")
