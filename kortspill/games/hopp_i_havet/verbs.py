"""What players say to move in Hopp i havet, and the topics that they ask and report about."""

from enum import auto
from typing import Self

from kortspill.commands.base import CommonSlot, GameTopic, Trait, Verb, slot
from kortspill.engine.cards import Rank
from kortspill.engine.contract import FEWEST_PLAYERS


class AskFor(Verb, intent="ask", traits=Trait.NAMES_A_CARD | Trait.EVERY_TURN):
    """«Petter, har du noen knekter?»"""

    player: str | None = slot()
    rank: Rank | None = slot()

    def likely_next(self, players: int) -> CommonSlot | None:
        return CommonSlot.PLAYER if self.player is None and players > FEWEST_PLAYERS else None

    def confirmation(self, players: int) -> tuple[str, dict[str, object]] | None:
        if self.rank is None:
            return None
        key = "did_you_ask_whom" if self.player and players > FEWEST_PLAYERS else "did_you_ask"
        return key, {"target": self.player, "rank": self.rank}

    def acknowledgement(self, before: Self) -> tuple[str, dict[str, object]] | None:
        if self.rank is None or (self.rank, self.player) == (before.rank, before.player):
            return None
        key = "mended_player" if self.rank == before.rank else "mended_ask"
        return key, {"name": self.player, "rank": self.rank}


class Give(Verb, intent="give", traits=Trait.EVERY_TURN):
    """«Vær så god»"""

    count: int | None = slot()


class GoFish(Verb, intent="go_fish", traits=Trait.AN_ORDER | Trait.EVERY_TURN | Trait.CARD_TALK):
    """«Hopp i havet»"""

    @property
    def amount(self) -> int | None:
        return self.count if self.player or self.rank else self.count or 0


class DrawCard(Verb, intent="draw", traits=Trait.COSTLY | Trait.CARD_TALK):
    """«Trekk»"""


class FishTopic(GameTopic):
    # Of questions.
    AGAIN = auto()
    BOOKS = auto()
    DRAW = auto()
    FISHING = auto()
    GIFT = auto()
    HISTORY = auto()
    POINTS = auto()
    TRICK = auto()
    # Of reports, and some of questions too.
    ASKER = auto()
    BOOK = auto()
    CAUGHT = auto()
    QUESTION = auto()
    SEA = auto()
    TARGET = auto()
