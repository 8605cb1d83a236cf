"""The commands for what a young child says, and for the sounds that go with a child's game."""

from enum import StrEnum
from typing import Self

from kortspill.commands.base import Pick, Trait, Verb, slot
from kortspill.commands.common import SmallTalk, Switch
from kortspill.engine.cards import Rank


class Describe(Verb, intent="describe", traits=Trait.NAMES_A_CARD | Trait.LEAVES_A_QUESTION_OPEN):
    """«Den røde med krone»: the game's move with a card of one's own that looks so."""

    #: These two are the language's own words.
    adjective: str | None = slot()
    feature: str | None = slot()
    rank: Rank | None = slot()
    #: By size.
    pick: Pick | None = slot()

    def corrected_by(self, correction: Self) -> Self:
        return correction


class Exclaim(SmallTalk, intent="exclaim"):
    """«Jippi, jeg vant!»"""

    Topic = StrEnum("Topic", "GLAD WON CALLS POINTS STUCK")
    topic: Topic | None = None


class SoundEffects(Switch, intent="sound_effects", traits=Trait.DIGRESSION | Trait.ONLY_IF_SURE):
    """«Slå på lydene»"""
