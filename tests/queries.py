"""Putting a `Query` to a table, without the parser."""

from kortspill.commands.common import Help
from kortspill.commands.query import NamedCard, Query
from kortspill.commands.scores import Points
from kortspill.engine.cards import Rank, Suit
from kortspill.utterance import Heard
from tests.tables import said


def named(text):
    """«♠K», «♠» or «K»."""
    suit = Suit(text[0]) if text[0] in list(Suit) else None
    code = text[bool(suit) :]
    return NamedCard(Rank.from_code(code) if code else None, suit)


def query(topic, *players, **parts):
    """A topic that ends in «?» is asked for a yes or no."""
    cards = {key: named(parts.pop(key)) for key in ("card", "on") if key in parts}
    return Query(topic.rstrip("?"), topic.endswith("?"), players, **cards, **parts)


def put(table, asked, *, kind=Help, sender=None):
    heard = Heard("spørsmål", kind(query=asked))
    return table.keep(table.dialogue.hear(heard, player=sender))


def write_round(table, **points):
    table.keep(table.dialogue.hear(Heard("poeng", Points(entries=tuple(points.items())))))
    return table


def answer_to(table, asked, **how):
    """All that is said, less an open question that is asked again."""
    question = table.question
    again = " ".join(line.text.spoken for line in question.lines) if question else ""
    return said(put(table, asked, **how)).strip().removesuffix(again).strip()
