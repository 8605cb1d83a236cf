"""Tracking Hopp i havet from the referee's notes, gaps filled in, by `FishBoard`'s rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar, Self

from kortspill.engine.cards import Rank
from kortspill.engine.contract import add, put
from kortspill.engine.events import Counted, Dealt, Event, GameOver, RoundEnded, Seat
from kortspill.engine.notes import (
    Added,
    Adjustment,
    EndsAfter,
    GameIsOver,
    Holds,
    Joined,
    Left,
    Note,
    RoundIsOver,
    ScoreIs,
    TurnIs,
)
from kortspill.engine.tracker import Doubt, Tracker
from kortspill.games.hopp_i_havet.moves import (
    Ask,
    Asked,
    BookLaid,
    Drew,
    NothingToDraw,
    Refilled,
    SeaRanDry,
)
from kortspill.games.hopp_i_havet.referee.knowledge import Knowledge
from kortspill.games.hopp_i_havet.referee.notes import (
    NOTES,
    Answered,
    Book,
    Caught,
    DoubtReason,
    Questioned,
    SeaHolds,
)
from kortspill.games.hopp_i_havet.rules import PAIR, REFILL, FishBoard


@dataclass(frozen=True)
class FishTracker(Tracker):
    notes: ClassVar[Sequence[type[Note]]] = NOTES

    #: The round's board. It is never ended, so that a late book or a correction can still reach it.
    round: FishBoard
    #: The books of the rounds before it.
    earlier: tuple[int, ...]
    #: Books that a corrected hand size has already taken out of a hand, but nobody has announced.
    unannounced: tuple[int, ...]
    known: Knowledge = field(default_factory=Knowledge)
    last_move: Asked | Drew | None = None
    #: The refills that followed `last_move`.
    refills: tuple[Refilled, ...] = ()
    #: Something was missed. The counts are guesses, so only the table can end the round.
    has_lost_track: bool = False
    #: The table has said that the round, or the whole game, is over.
    is_called: bool = False
    is_final: bool = False

    @classmethod
    def opening(cls, board: FishBoard) -> Self:
        return cls(board, board.scores, unannounced=(0,) * len(board.seats))

    @property
    def turn(self) -> Seat:
        assert self.round.turn is not None
        return self.round.turn

    @property
    def seems_done(self) -> bool:
        return self.round.round_is_done and not self.round.is_mid_turn

    @property
    def is_done(self) -> bool:
        return self.is_called or (self.seems_done and not self.has_lost_track)

    @cached_property
    def board(self) -> FishBoard:
        if not self.is_done:
            return self.round
        board = replace(self.round, question=None, fishing_for=None).after_round()
        if self.is_final or board.is_time_up:
            return replace(board, winners=board.leaders)
        return board if board.over else board.dealt(board.rules.hand)

    def likely_asker(self, target: Seat | None) -> Seat:
        """Guess who is asking now. Most turns end in a miss, and nobody asks themselves."""
        board = self.round if self.board.over else self.board
        assert board.turn is not None
        in_turn, next_ = board.turn, _next_in_turn(board)
        order = (next_, in_turn) if board.is_mid_turn else (in_turn, next_)
        return next(seat for seat in order if seat != target)

    def likely_owner(self, rank: Rank | None) -> Seat:
        """Guess whose book is being announced."""
        if rank and self.round.rules.book != PAIR and len(holders := self.known.holders(rank)) == 1:
            return holders[0]
        return self.last_move.player if self.last_move else self.turn

    def round_of(self, note: Note) -> int:
        return self._round_of(note).round.round

    def doubt(self, note: Note) -> Doubt | None:
        return self._round_of(note)._caught_up(note)[0]._doubt(note)

    def after(self, note: Note) -> tuple["FishTracker", list[Event]]:
        before = self._round_of(note)
        ready, implied = before._caught_up(note)
        if ready._doubt(note):
            ready = replace(ready, known=Knowledge())
        after, told = ready._apply(note)
        after, followed = after._settled()
        events = implied + told + followed
        if after.round.is_dry and not (before.round.is_dry or after.seems_done):
            events.append(SeaRanDry())
        if after.is_done and not before.is_done:
            events.append(RoundEnded())
            if not after.board.over:
                events.append(Dealt(after.board.dealer))
        if after.board.over and after.board.winners != before.board.winners:
            events.append(GameOver(after.board.winners))
        return after, events

    def _settled(self) -> tuple["FishTracker", list[Event]]:
        """Apply the draws and refills that follow from the house rules without being told."""
        tracker, events = self, list[Event]()
        if self.round.fishing_for and self.round.rules.lucky == "pass":
            tracker, events = self._drawn(lucky=False)
        if tracker.has_lost_track or tracker.is_called:
            return tracker, events
        mover = tracker.last_move.player if tracker.last_move else tracker.turn
        while refill := tracker.round.next_refill(mover):
            tracker = tracker._updated(refill, tracker.round.after_refill(refill))
            tracker = replace(tracker, refills=(*tracker.refills, refill))
            events.append(refill)
        if tracker.round.is_dry and not tracker.round.is_mid_turn:
            tracker = replace(tracker, round=tracker.round.past_empty_hands())
        return tracker, events

    def _round_of(self, note: Note) -> "FishTracker":
        """Return the note's round: the next, if the note cannot belong to the finished one."""
        if not self.is_done or self.board.over:
            return self
        # A table that had to call the end itself is behind with its books, not ahead.
        is_dealt_book = isinstance(note, Book) and not self.is_called and self._doubt(note)
        is_new = is_dealt_book or isinstance(note, Questioned | Caught | TurnIs)
        return self.opening(self.board) if is_new else self

    def _caught_up(self, note: Note) -> tuple["FishTracker", list[Event]]:
        """Apply whatever must have happened, unheard, for `note` to come now."""
        board = self.round
        match note:
            case Questioned(asker):
                return self._at_turn_of(asker)
            case Caught() if not board.fishing_for and board.rules.lucky == "again":
                return self._lost_track(), []
            case TurnIs(seat) if board.fishing_for:
                return self._drawn(lucky=seat == self.turn)
            case Book(owner, rank) if (owner, rank) == (self.turn, board.fishing_for):
                return self._drawn(lucky=True)
            case SeaHolds(0) if board.fishing_for:
                return self._drawn(lucky=False)
        return self, []

    def _at_turn_of(self, asker: Seat) -> tuple["FishTracker", list[Event]]:
        """Move the turn to `asker`. Each player who is passed over must have drawn."""
        board, keeps_turn = self.round, asker == self.turn
        if asker in board.away:  # Whoever asks is back.
            return replace(self, round=replace(board, away=board.away - {asker}))._at_turn_of(asker)
        if board.fishing_for and asker in (self.turn, _next_in_turn(board)):
            drawn, events = self._drawn(lucky=keeps_turn)
            return drawn._lost_track() if drawn.is_done else drawn, events
        if keeps_turn and not (board.question or self.is_done):
            return self, []
        tracker, events = self._lost_track(), []
        while tracker.turn != asker and not tracker.round.is_dry:
            if board.rules.next == "asked":  # Then it may have gone straight there.
                tracker = replace(tracker, round=replace(tracker.round, sent_by=asker))
            tracker, drew = tracker._drawn(lucky=False)
            events += drew
        return replace(tracker, round=replace(tracker.round, turn=asker)), events

    def _doubt(self, note: Note) -> Doubt | None:
        board = self.round
        if doubt := self.known.doubt(note, board):
            return doubt
        match note:
            case Questioned(_, target) if board.is_passed_over(target) and not self.has_lost_track:
                return Doubt(DoubtReason.HAS_NO_CARDS, target)
            case Questioned(asker, target, rank) if (asker, Ask(target, rank)) in board.missed:
                return Doubt(DoubtReason.ALREADY_MISSED, target, rank)
            case Answered(count) if board.question:
                seat, needed = board.question.target, count
            case Book(seat) if not self.unannounced[seat]:
                needed = board.rules.book
            case _:
                return None
        is_short = board.held[seat] < needed and not self.has_lost_track
        return Doubt(DoubtReason.TOO_FEW_CARDS, seat) if is_short else None

    def _apply(self, note: Note) -> tuple["FishTracker", list[Event]]:
        board = self.round
        match note:
            case Questioned(asker, target, rank) if asker != target:
                return replace(self, round=replace(board, question=Ask(target, rank))), []
            case Answered(count) if board.question:
                asked = Asked(self.turn, board.question.target, board.question.rank, count)
                passed = [NothingToDraw(self.turn)] if board.is_dry and not count else []
                return self._moved(asked, board.after_answer(asked)), [asked, *passed]
            case Caught(lucky) if board.rules.lucky == "again" and not board.is_dry:
                return self._drawn(lucky=lucky)
            case Book(owner, rank):
                return self._laid(BookLaid(owner, rank)), [BookLaid(owner, rank)]
            case TurnIs(seat) if seat != self.turn:
                is_first = self.last_move is None and not self.has_lost_track
                dealer = board.seats[seat - 1] if is_first else board.dealer
                return self._corrected(replace(board, turn=seat, dealer=dealer, question=None)), []
            case Holds(seat, 0) if any(refill.player == seat for refill in self.refills):
                pass  # It was seen coming, and the new cards are counted.
            case Holds(seat, count):
                return self._holding(seat, count), []
            case SeaHolds(count):
                return self._counted(replace(board, sea=count), count), []
            case ScoreIs(seat) | Added(seat):
                after = ScoreIs(seat, max(note.applied_to(board).scores[seat], 0)).applied_to(board)
                counted = Counted(seat, after.scores[seat] - board.scores[seat])
                return replace(self, round=after), [counted]
            case EndsAfter(more):
                return replace(self, round=replace(board, last_round=self.board.round + more)), []
            case Joined():
                return self._joined(note), []
            case Left() if board.is_mid_turn:
                tracker = self._lost_track()
                return replace(tracker, round=note.applied_to(tracker.round)), []
            case Adjustment():
                return replace(self, round=note.applied_to(board)), []
            case RoundIsOver():
                return replace(self, is_called=True), []
            case GameIsOver():
                return replace(self, is_called=True, is_final=True), []
        return self, []

    def _joined(self, note: Joined) -> "FishTracker":
        """Seat a newcomer, whose hand comes from the sea, as far as that goes."""
        board = note.applied_to(self.round)
        sea = board.sea - board.rules.hand
        return replace(
            self,
            round=replace(board, sea=max(sea, 0)),
            earlier=(*self.earlier, note.points),
            unannounced=(*self.unannounced, 0),
            is_called=self.is_done,
            has_lost_track=self.has_lost_track or sea <= 0,
        )

    def _drawn(self, *, lucky: bool) -> tuple["FishTracker", list[Event]]:
        drew = Drew(self.turn, lucky)
        return self._moved(drew, self.round.after_draw(drew)), [drew]

    def _moved(self, move: Asked | Drew, board: FishBoard) -> "FishTracker":
        return replace(self._updated(move, board), last_move=move, refills=())

    def _laid(self, book: BookLaid) -> "FishTracker":
        board = self.round.after_book(book)
        if self._should_have_drawn_first(book.player, board):
            (other,) = self.refills
            board = board.after_refill(replace(other, count=-other.count))
            return replace(self._updated(book, board), refills=())
        if not self.unannounced[book.player]:
            return self._updated(book, board)
        tracker = self._updated(book, replace(board, held=self.round.held))
        return replace(tracker, unannounced=add(self.unannounced, book.player, -1))

    def _should_have_drawn_first(self, owner: Seat, board: FishBoard) -> bool:
        """Return whether a book shows that the asker's hand was emptied too, and was due first."""
        match self.last_move, self.refills:
            case Asked(asker, target), [Refilled(refilled)] if (asker, target) == (owner, refilled):
                return not board.held[owner] and board.sea < REFILL
        return False

    def _updated(self, event: Event, board: FishBoard) -> "FishTracker":
        """Take the board after an event. A negative count shows that something was missed."""
        tracker = replace(self, round=board, known=self.known.after(event, self.round))
        if min(board.sea, *board.held) >= 0:
            return tracker
        board = replace(board, sea=max(board.sea, 0), held=tuple(max(n, 0) for n in board.held))
        return replace(tracker, round=board, is_called=self.is_done, has_lost_track=True)

    def _lost_track(self) -> "FishTracker":
        """Forget what was known, and let play go on whatever the counts say."""
        board = replace(
            self.round, question=None, fishing_for=None, sent_by=None, missed=frozenset()
        )
        return FishTracker(board, self.earlier, self.unannounced, has_lost_track=True)

    def _holding(self, seat: Seat, count: int) -> "FishTracker":
        board = self.round
        books = max(board.held[seat] - count, 0) // board.rules.book
        tracker = self._counted(replace(board, held=put(board.held, seat, count)), count)
        return replace(tracker, unannounced=add(self.unannounced, seat, books))

    def _counted(self, board: FishBoard, count: int) -> "FishTracker":
        """Apply a stated count. «Havet er tomt» ends the round, and others may reopen it."""
        ends_it = count == 0 and not board.rules.plays_on
        is_called = ends_it or (self.is_called and board.round_is_done)
        is_final = self.is_final and is_called
        return replace(self._corrected(board), is_called=is_called, is_final=is_final)

    def _corrected(self, board: FishBoard) -> "FishTracker":
        return self if board == self.round else replace(self, round=board, known=Knowledge())


def _next_in_turn(board: FishBoard) -> Seat:
    """Return who is next if this turn ends in a miss."""
    assert board.turn is not None
    asked = board.question.target if board.question else board.sent_by
    turn = board.turn_after_miss(board.turn, asked)
    return next(iter(board.targets(board.turn)), turn) if board.is_passed_over(turn) else turn
