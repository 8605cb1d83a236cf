"""The commands about a child's stickers and opponents, and about last time."""

from kortspill.commands.base import Command, Trait, slot

_ASKED_ANY_TIME = Trait.LEAVES_A_QUESTION_OPEN | Trait.ONLY_IF_SURE | Trait.HEEDED_IN_A_PAUSE


class ShowStickers(Command, intent="stickers", traits=_ASKED_ANY_TIME | Trait.CARD_TALK):
    """«Vis klistremerkene mine»"""

    player: str | None = slot()
    #: The one that was tapped.
    sticker: str | None = None


class ListOpponents(Command, intent="opponents", traits=_ASKED_ANY_TIME | Trait.DIGRESSION):
    """«Hvem kan jeg spille mot?»"""


class LastTime(Command, intent="last_time", traits=_ASKED_ANY_TIME | Trait.DIGRESSION):
    """«Hva spilte vi forrige gang?»"""
