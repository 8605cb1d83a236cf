"""The interface of a host, which runs a game with the table's own cards or with real ones."""

from abc import ABC, abstractmethod
from typing import Any

from kortspill.commands.base import Command
from kortspill.dialogue.hosts.commentator import Commentator
from kortspill.dialogue.public_state import Offer
from kortspill.dialogue.turn import Turn
from kortspill.engine.events import Seat
from kortspill.engine.moves import Move


class Host(ABC):
    """The runner of a game, made for one turn. All lasting state is in the session."""

    def __init__(self, turn: Turn, commentator: Commentator[Any]) -> None:
        self.turn, self.commentator = turn, commentator

    @abstractmethod
    def begin(self) -> None:
        """Open a new game."""

    @abstractmethod
    def go_on(self) -> None:
        """Make the deals and moves that need no person, and then prompt."""

    @abstractmethod
    def prompt(self) -> None:
        """Say whose move it is, and what is wanted of them."""

    @abstractmethod
    def make_move(self, command: Command) -> None:
        """Act on a move, or on a «ja» or «nei» that may be one. A refusal changes nothing."""

    @abstractmethod
    def moves(self, seat: Seat) -> list[Offer]:
        """Return the moves that are awaited from that seat."""

    @abstractmethod
    def expected(self) -> list[Command]:
        """Return every command that would move the game on, for speech recognition."""

    @abstractmethod
    def undo(self) -> None:
        """Take back the latest move. The caller has checked that there is one."""

    @abstractmethod
    def redo(self) -> None:
        """Bring back what the latest undo took. The caller has checked that there is some."""

    @abstractmethod
    def end_after(self, last_round: int) -> None:
        """Let the game end after that round, and its leaders win."""

    @abstractmethod
    def say_help(self) -> None:
        """Say what can be said in this game."""

    @property
    def forced_move(self) -> Move | None:
        """The move that Enter makes, if there is no other or none better."""
        return None

    def may_move(self, seat: Seat, command: Command) -> bool:
        return self.turn.table.board.actor in (seat, None)

    def say_whose_turn(self) -> None:
        turn, board = self.turn, self.turn.table.board
        if board.turn is not None:
            turn.say("turn", player=turn.person(board.turn))
        if not turn.public_question and (board.is_mid_turn or board.turn is None):
            self.prompt()

    def say_whom_we_wait_for(self) -> None:
        turn, board = self.turn, self.turn.table.board
        if turn.speaker is not None and board.actor is not None:
            key = "wait_for_turn" if board.actor == board.turn else "wait_for_answer"
            turn.address(turn.speaker, key, player=turn.person(board.actor))
