"""The function that every handler registers with, by the type of its command."""

from functools import singledispatch

from kortspill.commands.base import Command
from kortspill.dialogue.turn import Turn


@singledispatch
def handle(command: Command, turn: Turn) -> None:
    """Carry out the command, and say what was done."""
    raise NotImplementedError(f"{type(command).__name__} has no handler")
