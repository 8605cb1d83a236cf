"""Tracking Agurk from the referee's notes, by the rules of `AgurkBoard`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from kortspill.engine.cards import Card, Rank, Suit
from kortspill.engine.contract import put
from kortspill.engine.events import Dealt, Event, GameOver, Seat
from kortspill.engine.notes import Adjustment, GameIsOver, Holds, Note, TurnIs
from kortspill.engine.tracker import Doubt, Tracker
from kortspill.games.agurk.moves import Played, TrickTaken, WentOut
from kortspill.games.agurk.referee.notes import NOTES, CalledCard, DoubtReason, LastTrick, TookTrick
from kortspill.games.agurk.rules import AgurkBoard

#: Suits are not called, and never matter.
ANY_SUIT = Suit.SPADES

Tracked = tuple["AgurkTracker", list[Event]]


@dataclass(frozen=True)
class AgurkTracker(Tracker):
    notes: ClassVar[Sequence[type[Note]]] = NOTES

    board: AgurkBoard
    #: This round's called cards since the last correction, each with the board it was played on.
    calls: tuple[tuple[AgurkBoard, Played], ...] = ()
    #: Cards went by unheard, so the rest of the round's calls tell nothing.
    has_lost_track: bool = False

    @classmethod
    def opening(cls, board: AgurkBoard) -> Self:
        return cls(board)

    @property
    def is_fresh(self) -> bool:
        """Whether nothing has been heard of this round."""
        board = self.board
        return not (board.trick or self.has_lost_track) and board.most_held == board.rules.hand

    def doubt(self, note: Note) -> Doubt | None:
        match note:
            case LastTrick(players) if gone := self.board.out.intersection(players):
                return Doubt(DoubtReason.IS_OUT, min(gone))
            case CalledCard(player, rank) if self._is_in_step(player):
                return self._doubt_call(player, rank)
        return None

    def after(self, note: Note) -> Tracked:
        board = self.board
        match note:
            case Adjustment():
                return self._after_adjustment(note.applied_to(board))
            case _ if board.over:
                pass
            case CalledCard(player, rank):
                return self._after_call(player, rank)
            case LastTrick(players, rank) if board.out.isdisjoint(players):
                return _next_round(*board.after_last_trick(players, rank))
            case TookTrick(player) if player not in board.out:
                return self._after_trick(player)
            case TurnIs(seat) if seat not in board.out and seat != board.turn:
                return self._at_turn_of(seat), []
            case Holds(seat, count) if seat not in board.out:
                return replace(self, board=replace(board, held=put(board.held, seat, count))), []
            case GameIsOver():
                over = replace(board, turn=None, trick=(), winners=board.leaders)
                return _next_round(over, [GameOver(over.winners)])
        return self, []

    def _is_in_step(self, player: Seat) -> bool:
        """Return whether the player can be next: anyone may lead, but a trick's order is fixed."""
        board = self.board
        is_next = player == board.turn or not board.trick
        return is_next and board.held[player] > 0 and not self.has_lost_track

    def _doubt_call(self, player: Seat, rank: Rank) -> Doubt | None:
        seen = sum(played.card.rank == rank for _, played in self.calls)
        if seen >= len(Suit) * self.board.rules.decks:
            return Doubt(DoubtReason.TOO_MANY, rank=rank)
        for board, played in self.calls:
            hand_then = (played.card, Card(rank, ANY_SUIT))
            if played.player == player and played.card.rank not in board.playable(hand_then):
                why = (
                    DoubtReason.WENT_UNDER
                    if rank < played.card.rank
                    else DoubtReason.COULD_HAVE_BEATEN
                )
                return Doubt(why, player, played.card.rank)
        return None

    def _after_call(self, player: Seat, rank: Rank) -> Tracked:
        if not self._is_in_step(player):
            return AgurkTracker(replace(self.board, trick=()), has_lost_track=True), []
        played = Played(player, Card(rank, ANY_SUIT))
        board, events = self.board.after_play(played)
        if board.turn is None:
            return _next_round(board, events)
        is_consistent = (self.board.trick or player == self.board.turn) and not self._doubt_call(
            player, rank
        )
        earlier = self.calls if is_consistent else ()
        return AgurkTracker(board, (*earlier, (self.board, played))), events

    def _after_trick(self, taker: Seat) -> Tracked:
        """End a trick, and make the hands equally large, whatever was heard of it."""
        board = self.board
        if not board.trick and taker == board.turn:
            return self, []
        left = min(board.held[seat] for seat in board.clockwise_from(taker))
        held = tuple(min(count, left) for count in board.held)
        board = replace(board, trick=(), turn=taker, held=held)
        return AgurkTracker(board, has_lost_track=self.has_lost_track), [TrickTaken(taker)]

    def _at_turn_of(self, seat: Seat) -> "AgurkTracker":
        board = replace(self.board, turn=seat, trick=())
        if self.is_fresh:
            return AgurkTracker(replace(board, dealer=board.clockwise_from(seat)[-2]))
        return AgurkTracker(board, has_lost_track=self.has_lost_track or bool(self.board.trick))

    def _after_adjustment(self, board: AgurkBoard) -> Tracked:
        if board.present != self.board.present and not (self.is_fresh or board.over):
            return AgurkTracker(replace(board, trick=()), has_lost_track=True), []
        if board.rules.rounds and board.round > board.rules.rounds and not board.over:
            over = replace(board, turn=None, trick=(), winners=board.leaders)
            return _next_round(over, [GameOver(over.winners)])
        return self._after_score(board)

    def _after_score(self, board: AgurkBoard) -> Tracked:
        """Apply a new score or limit, which decides who is out and whether the game is over."""
        before = self.board
        board, lives = board.after_spare_lives(board.still_in)
        out = frozenset(seat for seat in board.seats if board.rules.is_at_limit(board.scores[seat]))
        if len(out) == len(board.seats):
            out -= set(replace(board, out=frozenset()).leaders)
        if out == before.out and not before.over:
            return replace(self, board=board), [*lives]
        events: list[Event] = [*lives, *map(WentOut, sorted(out - before.out))]
        board = replace(board, out=out, trick=(), turn=None, winners=())
        if len(board.present) <= 1 or out == before.out:
            board = replace(board, winners=board.leaders)
            if board.winners != before.winners:
                events.append(GameOver(board.winners))
        elif not before.over:
            board = _before_the_deal(board)
        return _next_round(board, events)


def _next_round(board: AgurkBoard, events: list[Event]) -> Tracked:
    if board.is_time_up:
        board = replace(board, winners=board.leaders)
        events = [*events, GameOver(board.winners)]
    if board.over:
        return AgurkTracker(replace(board, held=(0,) * len(board.held))), events
    board = board.dealt(board.rules.hand)
    return AgurkTracker(board), [*events, Dealt(board.dealer)]


def _before_the_deal(board: AgurkBoard) -> AgurkBoard:
    """Step back so that this round is dealt again, by the same dealer if they are still in."""
    if board.round == 1:
        return replace(board, round=0)
    return replace(board, round=board.round - 1, dealer=board.seats[board.dealer - 1])
