"""The words in looks.yaml for how a card looks, and the cards that they fit."""

from functools import cache

from kortspill.commands.base import Pick, Value
from kortspill.commands.child import Describe
from kortspill.engine.cards import Card, Cards, Deck, of_rank
from kortspill.lang.nb.resources import read_yaml

FILE = "looks.yaml"


def look_lists(deck: Deck) -> dict[str, list[tuple[str, Value]]]:
    """Return the lists for the templates: each word, with the one that stands for it."""
    return {
        f"look_{kind}": [(word, row[0]) for row in rows for word in row]
        for kind, rows in _looks(deck).items()
    }


def described(said: Describe, among: Cards, deck: Deck) -> Cards:
    """Return those of the cards that fit all that was said.

    >>> hand = tuple(map(Card.from_code, ["♥3", "♠Q", "♦K"]))
    >>> [str(card) for card in described(Describe(feature="krone"), hand, Deck.USUAL)]
    ['♠Q', '♦K']
    """
    codes = {row[0]: each for rows in _looks(deck).values() for row, each in rows.items()}
    wanted = [codes.get(word, ()) for word in (said.adjective, said.feature) if word]

    def fits(card: Card) -> bool:
        has_looks = all(card.rank.code in each or card.suit in each for each in wanted)
        return has_looks and said.rank in (None, card.rank)

    def size(card: Card) -> int:
        by_size: list[str] = read_yaml(FILE)["animals_from_the_smallest"].split()
        return by_size.index(card.rank.code) if deck.has_animals else card.rank

    cards = tuple(filter(fits, among))
    if not (cards and said.pick):
        return cards
    return of_rank(cards, (min if said.pick is Pick.LOWEST else max)(cards, key=size).rank)


def without_padding(words: str) -> str:
    """Drop the words at either end that add nothing.

    >>> without_padding("eh den med krone da")
    'den med krone'
    """
    padding, said = read_yaml(FILE)["padding"].split(), words.split()
    meant = [at for at, word in enumerate(said) if word not in padding]
    return " ".join(said[meant[0] : meant[-1] + 1]) if meant else ""


@cache
def _looks(deck: Deck) -> dict[str, dict[tuple[str, ...], list[str]]]:
    kinds = read_yaml(FILE)["animals" if deck.has_animals else "usual"]
    return {
        kind: {tuple(words.split(", ")): codes.split() for words, codes in rows.items()}
        for kind, rows in kinds.items()
    }
