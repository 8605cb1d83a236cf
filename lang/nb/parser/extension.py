"""Where a game whose words need code plugs it in: `EXTENSION` in its folder's parsing.py."""

from collections.abc import Callable
from functools import cache
from importlib import import_module

from kortspill.commands.base import Command
from kortspill.lang.nb.parser.moves import MoveReader
from kortspill.lang.nb.parser.result import Parse
from kortspill.lang.nb.parser.text.words import Word
from kortspill.lang.nb.resources import game_module


class Extension:
    """The defaults, for a game that has only data files."""

    move_reader = MoveReader

    def normalise(self, words: list[Word]) -> list[Word]:
        """Return the words, with what they mean only in this game."""
        return words

    def parse(self, text: str, parse: Callable[[str], Parse]) -> Parse | None:
        """Parse text that is no template, or return None to leave it to the fallback parser."""
        return None

    def continues(self, first: Command, second: Command) -> bool:
        """Return whether two sentences in a row make one move."""
        return False


@cache
def extension_of(game: str | None) -> Extension:
    module = game and game_module(game, "parsing")
    return import_module(module).EXTENSION if module else Extension()
