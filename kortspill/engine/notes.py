"""Notes: the facts that players tell a referee. The players are right, so none is refused."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar

from kortspill.engine.contract import FEWEST_PLAYERS, AnyBoard, add, put
from kortspill.engine.events import Seat


@dataclass(frozen=True)
class Note:
    """One fact about a game. `notation` lists the fields that it can have."""

    #: The word that opens its line in a save.
    name: ClassVar[str]

    @property
    def seats(self) -> list[Seat]:
        """The seats that it names."""
        named = vars(self)
        singles = (named[key] for key in ("player", "target") if key in named)
        return [*singles, *named.get("players", ())]


@dataclass(frozen=True)
class TurnIs(Note):
    name = "turn"
    player: Seat


@dataclass(frozen=True)
class Holds(Note):
    name = "cards"
    player: Seat
    count: int


@dataclass(frozen=True)
class RoundIsOver(Note):
    name = "round-over"


@dataclass(frozen=True)
class GameIsOver(Note):
    name = "game-over"


class Adjustment(Note, ABC):
    """A change beside the play. It is alike in all games, whose trackers work out what follows."""

    @abstractmethod
    def applied_to(self, board: AnyBoard) -> AnyBoard: ...


@dataclass(frozen=True)
class ScoreIs(Adjustment):
    name = "score"
    player: Seat
    points: int

    def applied_to(self, board: AnyBoard) -> AnyBoard:
        return replace(board, scores=put(board.scores, self.player, self.points))


@dataclass(frozen=True)
class Added(Adjustment):
    name = "add"
    player: Seat
    points: int

    def applied_to(self, board: AnyBoard) -> AnyBoard:
        return replace(board, scores=add(board.scores, self.player, self.points))


@dataclass(frozen=True)
class Joined(Adjustment):
    """A newcomer takes a new last seat, with a starting score."""

    name = "join"
    points: int

    def applied_to(self, board: AnyBoard) -> AnyBoard:
        held = (*board.held, board.rules.hand)
        return replace(board, held=held, scores=(*board.scores, self.points))


@dataclass(frozen=True)
class Left(Adjustment):
    name = "leave"
    players: tuple[Seat, ...]

    def applied_to(self, board: AnyBoard) -> AnyBoard:
        after = replace(board, away=board.away.union(self.players))
        if len(after.present) < FEWEST_PLAYERS:
            return board
        if after.turn is not None and after.turn in after.away:
            return replace(after, turn=after.left_of(after.turn))
        return after


@dataclass(frozen=True)
class CameBack(Adjustment):
    name = "back"
    players: tuple[Seat, ...]

    def applied_to(self, board: AnyBoard) -> AnyBoard:
        return replace(board, away=board.away.difference(self.players))


@dataclass(frozen=True)
class RuleIs(Adjustment):
    """One of the `ENDING_RULES` has changed."""

    name = "rule"
    key: str
    value: int | str | None

    def applied_to(self, board: AnyBoard) -> AnyBoard:
        return replace(board, rules=board.rules.changed({self.key: self.value}))


@dataclass(frozen=True)
class EndsAfter(Adjustment):
    """The game is to end when the board's round is over, and `count` more."""

    name = "end-after"
    count: int

    def applied_to(self, board: AnyBoard) -> AnyBoard:
        return replace(board, last_round=board.round + self.count)


ADJUSTMENTS = (ScoreIs, Added, Joined, Left, CameBack, RuleIs, EndsAfter)
COMMON_NOTES = (TurnIs, Holds, GameIsOver, *ADJUSTMENTS)


@dataclass(frozen=True)
class Amendment:
    """A replacement for an earlier note that was wrong. Without a `note`, that one is struck."""

    #: Counted back from the latest note that stands, which is 0.
    back: int
    note: Note | None = None


@dataclass(frozen=True)
class Insertion:
    """A note that was left out, and belongs right after an earlier one."""

    back: int
    note: Note


#: What one utterance can amount to. Each `back` is counted before any of it is applied.
Written = Note | Amendment | Insertion | tuple[Note | Amendment | Insertion, ...]


def parts_of(written: Written) -> tuple[Note | Amendment | Insertion, ...]:
    return written if isinstance(written, tuple) else (written,)
