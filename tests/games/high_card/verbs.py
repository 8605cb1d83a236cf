from enum import StrEnum

from kortspill.commands.base import Trait, Verb, slot
from kortspill.engine.cards import Rank


class Manner(StrEnum):
    PROUDLY = "proudly"
    SHYLY = "shyly"


class ShowCard(Verb, intent="show", traits=Trait.NAMES_A_CARD | Trait.EVERY_TURN):
    """«Vis fram kongen forsiktig»"""

    rank: Rank | None = slot()
    manner: Manner | None = slot()
