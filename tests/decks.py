"""Prepared deals, written as the hands that they give."""

import re

from kortspill.engine.cards import Card, full_deck, without
from kortspill.lang.nb.inflection import WORDS, all_forms

_NAMES = [*(form for _, forms in all_forms() for form in forms[1:]), *WORDS["suits"].values()]
#: What a table with the animal deck never says.
USUAL_CARD = re.compile(
    rf"[♠♥♦♣]|(?<!vri )\b({'|'.join(_NAMES)}|verdi\w*|farge\w*)\b", re.IGNORECASE
)


def cards(text):
    return tuple(Card.from_code(code) for code in text.split())


def stacked(*hands, sea=""):
    """The deck that deals `hands` from the first seat on, with `sea` on top of the rest."""
    top = [card for layer in zip(*map(cards, hands), strict=True) for card in layer]
    top += cards(sea)
    return (*top, *without(full_deck(), top))
