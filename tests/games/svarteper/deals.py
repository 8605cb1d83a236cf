"""Prepared games of Svarteper."""

from itertools import zip_longest

from tests.decks import cards
from tests.tables import MAID, Talker

#: Five pairs among three. Nobody is dealt one, and the second holds Svarteper.
NO_PAIRS = ["♥2 ♥3 ♥4 ♥5", "♣2 ♣3 ♥6 ♠J", "♣4 ♣5 ♣6"]


def deck_of(hands):
    layers = zip_longest(*map(cards, hands))
    return tuple(card for layer in layers for card in layer if card)


def dealt(players, hands=NO_PAIRS, *, rules=None, **options):
    """The hands are dealt as they stand, and the first player begins."""
    deck = deck_of(hands)
    rules = {"pairs": len(deck) // 2, **(rules or {})}
    return Talker(MAID, players, decks=[deck], rules=rules, **options)


def finish(table):
    while not table.last.over:
        table("trekk")
    return table.last
