"""What the parser returns: a command, and how it came to it."""

from dataclasses import dataclass
from enum import StrEnum, auto

from kortspill.commands.base import Command
from kortspill.commands.common import NOTHING


class Stage(StrEnum):
    """The parser's stages, in order."""

    TEMPLATE = auto()
    NORMALISATION = auto()
    CUES = auto()
    CLASSIFIER = auto()
    SLOTS = auto()
    NEGATION = auto()
    SET_UP = auto()
    TAGGER = auto()


@dataclass(frozen=True)
class Parse:
    command: Command
    #: The last stage that changed the intent.
    stage: Stage
    #: The meaningful words that the command does not account for, as they were written.
    unexplained: tuple[str, ...] = ()

    @property
    def is_whole(self) -> bool:
        """Whether templates or cues found a command, and account for every word."""
        is_cued = self.stage in (Stage.TEMPLATE, Stage.CUES, Stage.SET_UP)
        return is_cued and self.command != NOTHING and not self.unexplained
