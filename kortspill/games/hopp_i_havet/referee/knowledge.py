"""What is certain about the hands in Hopp i havet, to anyone who has listened.

It must hold even when books are announced late, so a pair may have left a hand unmentioned.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kortspill.engine.cards import Rank, Suit
from kortspill.engine.events import Event, Seat
from kortspill.engine.notes import Note
from kortspill.engine.tracker import Doubt
from kortspill.games.hopp_i_havet.moves import Asked, BookLaid, Drew, Refilled
from kortspill.games.hopp_i_havet.referee.notes import (
    Answered,
    Book,
    Caught,
    DoubtReason,
    Questioned,
)
from kortspill.games.hopp_i_havet.rules import PAIR, FishBoard

COPIES = len(Suit)


@dataclass(frozen=True)
class Knowledge:
    #: The fewest cards of a rank that a player can hold.
    least: Mapping[tuple[Seat, Rank], int] = field(default_factory=dict)
    lacking: frozenset[tuple[Seat, Rank]] = frozenset()

    def after(self, event: Event, board: FishBoard) -> "Knowledge":
        """Update with an event, given the board that it happened on."""
        least, lacking = dict(self.least), self.lacking
        size = board.rules.book
        match event:
            case Asked(player, target, rank, got):
                least[player, rank] = max(self._least(player, rank), 1) + got
                least[target, rank] = 0
                lacking = lacking - {(player, rank)} | {(target, rank)}
            case Drew(player, lucky=True) if board.fishing_for:
                least[player, board.fishing_for] = self._least(player, board.fishing_for) + 1
            case Drew(player) | Refilled(player):
                lacking = frozenset(each for each in lacking if each[0] != player)
                if size == PAIR:
                    least = {each: count for each, count in least.items() if each[0] != player}
            case BookLaid(player, rank):
                least[player, rank] = max(self._least(player, rank) - size, 0)
        if size == PAIR:
            least = {each: count for each, count in least.items() if count < PAIR}
        return Knowledge(least, lacking)

    def holders(self, rank: Rank) -> list[Seat]:
        return [seat for (seat, held), count in self.least.items() if held == rank and count]

    def doubt(self, note: Note, board: FishBoard) -> Doubt | None:
        match note:
            case Questioned(player, _, rank):
                return self._doubt_lack(player, rank) or self._doubt_count(board, player, rank, 1)
            case Answered(count) if board.question and board.turn is not None:
                return self._doubt_answer(
                    board, Asked(board.turn, board.question.target, board.question.rank, count)
                )
            case Caught(lucky=True) if board.fishing_for:
                if self._unplaced(board, board.fishing_for) < 1:
                    return Doubt(DoubtReason.TOO_MANY, rank=board.fishing_for)
            case Book():
                return self._doubt_book(board, note)
        return None

    def _doubt_answer(self, board: FishBoard, asked: Asked) -> Doubt | None:
        target, rank, got = asked.target, asked.rank, asked.got
        if got < self._least(target, rank):
            return Doubt(DoubtReason.HAD_MORE if got else DoubtReason.HAD_SOME, target, rank)
        if not got:
            return None
        # The question itself shows that the asker has one.
        only_now_known = int(not self._least(asked.player, rank))
        return self._doubt_lack(target, rank) or self._doubt_count(
            board, target, rank, got + only_now_known
        )

    def _doubt_book(self, board: FishBoard, book: Book) -> Doubt | None:
        player, rank, size = book.player, book.rank, board.rules.book
        if size == COPIES:
            for laid in board.books:
                if laid.rank == rank:
                    return Doubt(DoubtReason.HAS_THE_BOOK, laid.player, rank)
            for holder in self.holders(rank):
                if holder != player:
                    return Doubt(DoubtReason.HAD_SOME, holder, rank)
        return self._doubt_count(board, player, rank, size)

    def _doubt_lack(self, player: Seat, rank: Rank) -> Doubt | None:
        return Doubt(DoubtReason.HAD_NONE, player, rank) if (player, rank) in self.lacking else None

    def _doubt_count(self, board: FishBoard, player: Seat, rank: Rank, count: int) -> Doubt | None:
        most = self._least(player, rank) + self._unplaced(board, rank)
        return Doubt(DoubtReason.TOO_MANY, rank=rank) if count > most else None

    def _unplaced(self, board: FishBoard, rank: Rank) -> int:
        laid = board.rules.book * sum(book.rank == rank for book in board.books)
        return COPIES - laid - sum(self._least(seat, rank) for seat in board.seats)

    def _least(self, player: Seat, rank: Rank) -> int:
        return self.least.get((player, rank), 0)
