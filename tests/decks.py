"""Prepared deals, written as the hands that they give."""

from kortspill.engine.cards import Card, full_deck, without


def cards(text):
    return tuple(Card.from_code(code) for code in text.split())


def stacked(*hands, sea=""):
    """The deck that deals `hands` from the first seat on, with `sea` on top of the rest."""
    top = [card for layer in zip(*map(cards, hands), strict=True) for card in layer]
    top += cards(sea)
    return (*top, *without(full_deck(), top))
