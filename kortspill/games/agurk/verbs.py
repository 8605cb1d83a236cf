"""What players say to move in Agurk, and the topics that they ask and report about."""

from dataclasses import replace
from enum import auto
from typing import Self

from kortspill.commands.base import GameTopic, Pick, Trait, Verb, slot
from kortspill.engine.cards import Card, Rank, Suit


class PlayRank(Verb, intent="play", traits=Trait.NAMES_A_CARD | Trait.EVERY_TURN):
    """«Legg kongen»"""

    rank: Rank | None = slot()
    pick: Pick | None = slot()
    #: Suits do not matter, but of several kings this one is played.
    preferred_suit: Suit | None = None

    def with_card(self, card: Card) -> Self:
        return replace(self, rank=card.rank, preferred_suit=card.suit)

    def corrected_by(self, correction: Self) -> Self:
        """Take a new card whole: it keeps neither the old suit nor «det laveste»."""
        is_new = correction.names_a_card or correction.preferred_suit
        kept = replace(self, rank=None, pick=None, preferred_suit=None) if is_new else self
        return kept.updated_by(correction)

    def confirmation(self, players: int) -> tuple[str, dict[str, object]] | None:
        return ("did_you_play", {"rank": self.rank}) if self.rank else None

    def acknowledgement(self, before: Self) -> tuple[str, dict[str, object]] | None:
        return (
            ("mended_play", {"rank": self.rank}) if self.rank not in (None, before.rank) else None
        )


class AgurkTopic(GameTopic):
    # Of questions.
    ACE = auto()
    BEST = auto()
    BOOK = auto()
    DANISH = auto()
    LIMIT = auto()
    LIVES = auto()
    POINTS = auto()
    SWEDISH = auto()
    # Of reports, and some of questions too.
    ALSO = auto()
    LAST_TRICK = auto()
    OUT = auto()
    TRICK = auto()
