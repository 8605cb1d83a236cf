"""The commands of a set-up screen. Each changes one choice for the next game, and deals nothing."""

from kortspill.commands.base import Command, Trait
from kortspill.commands.common import SetUp
from kortspill.engine.bot import Level

_BESIDE_THE_GAME = Trait.PREPARES | Trait.LEAVES_A_QUESTION_OPEN | Trait.HEEDED_IN_A_PAUSE


class DraftCommand(Command, traits=_BESIDE_THE_GAME):
    """Only a tap gives one. What is said reaches the same choices as a `SetUp`."""


class OpenDraft(DraftCommand, intent="open_draft"):
    """Begin to set up the next game, while this one stays on the table."""


class CloseDraft(DraftCommand, intent="close_draft"):
    """Go back to the game on the table."""


class ChooseGame(DraftCommand, intent="choose_game"):
    game: str


class ChooseRules(DraftCommand, intent="choose_rules"):
    game: str
    rules: SetUp


class ChooseCards(DraftCommand, intent="choose_cards"):
    real_cards: bool


class SitDown(DraftCommand, intent="sit_down"):
    """Seat a player beside the others, or change the seat that they have."""

    name: str
    #: None for a person.
    level: Level | None = None
    #: None leaves it as the household knows it.
    child: bool | None = None


class StandUp(DraftCommand, intent="stand_up"):
    name: str
