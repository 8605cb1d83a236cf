"""What players say to move in Vri åtter, and the topics that they ask and report about."""

from dataclasses import replace
from enum import auto
from typing import Self

from kortspill.commands.base import CommonSlot, GameTopic, Pick, Trait, Verb, slot
from kortspill.engine.cards import Card, Cards, Rank, Suit, full_deck
from kortspill.games.vri_atter.rules import WILD


class EightsTopic(GameTopic):
    CALL = auto()
    CANNOT = auto()
    DRAW = auto()
    DRAWING = auto()
    EIGHTS = auto()
    LATEST = auto()
    SEA = auto()
    WON = auto()


class PlayCard(Verb, intent="play", traits=Trait.NAMES_A_CARD | Trait.EVERY_TURN):
    """«Legg spar åtte, og vri til hjerter». Any of its slots may stand alone."""

    rank: Rank | None = slot()
    pick: Pick | None = slot()
    suit: Suit | None = slot()
    #: The suit that the next player is to follow.
    turn_to: Suit | None = slot()
    #: «Olsen» was said with it.
    calls: bool = False

    @property
    def rank_named(self) -> Rank | None:
        """The rank, also where only «vri til spar» shows that it is an eight."""
        return self.rank or (WILD if self.turn_to else None)

    def cards_named(self, among: Cards | None = None) -> Cards:
        """Return the cards that fit what was said, of those or of the whole deck."""
        cards, rank = full_deck() if among is None else among, self.rank_named
        return tuple(c for c in cards if rank in (None, c.rank) and self.suit in (None, c.suit))

    def with_card(self, card: Card) -> Self:
        return replace(self, rank=card.rank, suit=card.suit, pick=None)

    def corrected_by(self, correction: Self) -> Self:
        """Take a new card whole, and a suit alone after an eight as the one to follow."""
        if self.turn_to and correction.slots.keys() == {"suit"}:
            return replace(self, turn_to=correction.suit)
        is_new = correction.rank or correction.suit or correction.pick
        kept = replace(self, rank=None, pick=None, suit=None, turn_to=None) if is_new else self
        return kept.updated_by(correction)

    def likely_next(self, players: int) -> CommonSlot | None:
        return CommonSlot.RANK if self.slots.keys() == {"suit"} else None

    def confirmation(self, players: int) -> tuple[str, dict[str, object]] | None:
        if self.rank and self.suit:
            key = "did_you_turn" if self.turn_to else "did_you_play_card"
            return key, {"card": Card(self.rank, self.suit), "suit": self.turn_to}
        return ("did_you_play", {"rank": self.rank}) if self.rank and not self.turn_to else None

    def acknowledgement(self, before: Self) -> tuple[str, dict[str, object]] | None:
        is_new_rank = self.rank not in (None, before.rank) and not self.suit
        return ("mended_play", {"rank": self.rank}) if is_new_rank else None


class DrawOne(Verb, intent="draw", traits=Trait.COSTLY | Trait.CARD_TALK):
    """«Trekk», or with the topic `CANNOT` «jeg kan ikke legge»."""

    topic: GameTopic | None = None


class PassTurn(Verb, intent="pass", traits=Trait.COSTLY | Trait.CARD_TALK):
    """«Pass»"""


class CallLastCard(Verb, intent="call", traits=Trait.AN_ORDER):
    """«Olsen»"""
