"""What the conversation needs of whoever runs a game, with the table's cards or with real ones."""

from abc import ABC, abstractmethod

from kortspill.dialogue.questions.meanings import Request
from kortspill.dialogue.room import Room
from kortspill.engine.events import Seat
from kortspill.engine.moves import Move
from kortspill.intents import Reading


class Host(ABC):
    """One lives for one response; all that lasts is in the room."""

    def __init__(self, room: Room) -> None:
        self.room = room

    @property
    @abstractmethod
    def speaker(self) -> Seat | None:
        """Who is taken to be talking: the person whose move or answer is awaited."""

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
    def expected(self) -> list[Reading]:
        """What would move the game on."""

    @abstractmethod
    def help_along(self, reading: Reading, *, after_silence: bool = False) -> None:
        """For someone who does not know what to do."""

    @abstractmethod
    def undo(self) -> bool:
        """Take back the latest move, if there is one."""

    @abstractmethod
    def tell_hand(self, reading: Reading) -> None: ...

    @abstractmethod
    def give_hint(self, reading: Reading) -> None: ...

    @abstractmethod
    def review(self) -> None:
        """After the game, name the move that mattered most."""

    @property
    def forced_move(self) -> Move | None:
        """What Enter would do."""
        return None
