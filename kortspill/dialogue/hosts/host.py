"""What the conversation needs of whoever runs a game, with the table's cards or with real ones."""

from abc import ABC, abstractmethod

from kortspill.dialogue.questions.meanings import Request
from kortspill.dialogue.room import Room
from kortspill.engine.events import Seat
from kortspill.engine.moves import Move
from kortspill.intents import Reading
from kortspill.lang.nb.phrasebook import Phrase


class Host(ABC):
    """One lives for one response; all that lasts is in the room."""

    def __init__(self, room: Room) -> None:
        self.room = room

    @abstractmethod
    def begin(self) -> None:
        """Open a new game."""

    @abstractmethod
    def go_on(self) -> None:
        """Do what needs no person, and then prompt."""

    @abstractmethod
    def prompt(self) -> None:
        """Say whose move it is, and what is wanted of them."""

    @abstractmethod
    def make_move(self, request: Request) -> None:
        """Act on a move, or on a «ja» or «nei» that may be one. A refusal changes nothing."""

    @abstractmethod
    def moves(self, seat: Seat) -> list[Phrase]:
        """A sentence for each move that is awaited from that seat."""

    @abstractmethod
    def expected(self) -> list[Reading]:
        """Every way in which the game may be moved on, for the ear."""

    @abstractmethod
    def undo(self) -> None:
        """Take back the latest move. There is one."""

    @abstractmethod
    def redo(self) -> None:
        """Bring back what the latest undo took. There is something."""

    @abstractmethod
    def say_help(self) -> None:
        """What can be said in this game."""

    @property
    def forced_move(self) -> Move | None:
        """What Enter would do."""
        return None

    def may_move(self, seat: Seat, reading: Reading) -> bool:
        return self.room.table.board.actor in (seat, None)

    def say_whose_turn(self) -> None:
        room, board = self.room, self.room.table.board
        if board.turn is not None:
            room.say("turn", player=room.person(board.turn))
        if not room.question and (board.is_mid_turn or board.turn is None):
            self.prompt()

    def say_whom_we_wait_for(self) -> None:
        room, board = self.room, self.room.table.board
        if room.speaker is not None and board.actor is not None:
            key = "wait_for_turn" if board.actor == board.turn else "wait_for_answer"
            room.address(room.speaker, key, player=room.person(board.actor))
