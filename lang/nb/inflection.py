"""Cards and numbers as words, with the right number and gender."""

import unicodedata
from collections.abc import Sequence
from itertools import product
from typing import Any, NamedTuple

from kortspill.engine.cards import Card, Deck, Rank
from kortspill.lang.nb.resources import read_yaml

WORDS = read_yaml("words.yaml")
_KINSHIP = frozenset(word for words in WORDS["kinship"].values() for word in words)


class RankForms(NamedTuple):
    name: str
    noun: str
    the: str
    plural: str
    the_plural: str


def animal(rank: Rank, deck: Deck) -> dict[str, Any]:
    """Return that rank's entry in animals.yaml."""
    words = read_yaml("animals.yaml")
    return dict(words["black_cat"] if deck.is_black_cat(rank) else words["animals"][rank.code])


def forms(rank: Rank, deck: Deck = Deck.USUAL) -> RankForms:
    if deck.has_animals or deck.is_black_cat(rank):
        return _animal_forms(animal(rank, deck)["said"])
    return RankForms(*WORDS["ranks"][rank.code])


def all_forms(deck: Deck = Deck.USUAL) -> list[tuple[Rank, RankForms]]:
    """Return the standard forms of each rank, then the other common ones."""
    if deck.has_animals:
        rows = ((rank, row) for rank in Rank for row in animal(rank, deck).get("heard", ()))
        others = [(rank, _animal_forms(row)) for rank, row in rows]
    else:
        others = [(Rank.from_code(c), RankForms(*row)) for c, *row in WORDS["other_rank_names"]]
    # The black cat's name is a game's too, and is taken for that.
    return [(rank, forms(rank, deck)) for rank in Rank if not deck.is_black_cat(rank)] + others


def is_neuter(rank: Rank, deck: Deck = Deck.USUAL) -> bool:
    return not deck.has_animals and rank.code in WORDS["neuter_ranks"]


def with_article(one: Rank | str, deck: Deck = Deck.USUAL) -> str:
    """Return a rank, or one of the nouns in words.yaml, with its article.

    >>> with_article(Rank.EIGHT), with_article("cards"), with_article(Rank.ACE, Deck.ANIMALS)
    ('en åtter', 'et kort', 'en skilpadde')
    """
    if isinstance(one, Rank):
        noun, neuter = forms(one, deck).noun, is_neuter(one, deck)
        if deck.is_black_cat(one):
            return noun
    else:
        noun, _, neuter = WORDS["nouns"][one]
    return f"{WORDS['article'][_gender(neuter)]} {noun}"


def card_name(card: Card, deck: Deck = Deck.USUAL) -> str:
    if deck.has_animals or deck.is_black_cat(card.rank):
        return forms(card.rank, deck).name
    return f"{WORDS['suits'][card.suit]} {forms(card.rank).name}"


def number(value: int, *, neuter: bool = False) -> str:
    """Spell out a number.

    >>> number(1, neuter=True), number(21), number(130)
    ('ett', 'tjueen', 'hundre og tretti')
    """
    if value < 0:
        return f"{WORDS['minus']} {number(-value, neuter=neuter)}"
    if value == 1:
        return str(WORDS["one"][_gender(neuter)])
    if value < 20:
        return str(WORDS["units"][value])
    if value < 100:
        tens, rest = divmod(value, 10)
        unit = WORDS["one"]["in_compounds"] if rest == 1 else WORDS["units"][rest]
        return str(WORDS["tens"][tens - 2] + (unit if rest else ""))
    size, word = (100, WORDS["hundred"]) if value < 1000 else (1000, WORDS["thousand"])
    many, rest = divmod(value, size)
    head: str = word if many == 1 else f"{number(many)} {word}"
    if not rest:
        return head
    return f"{head} {WORDS['and']} {number(rest)}" if rest < 100 else f"{head} {number(rest)}"


def spoken_forms(value: int) -> list[str]:
    """Return the everyday ways to say a number, the standard one first.

    >>> spoken_forms(25), spoken_forms(100)
    (['tjuefem', 'fem og tjue', 'fem og tyve'], ['hundre', 'ett hundre'])
    """

    def either(part: int) -> list[str]:
        word = WORDS["one"]["in_compounds"] if part == 1 else number(part)
        return [word, *filter(None, [WORDS["older_number_words"].get(part)])]

    if value in (100, 1000):
        return [number(value), f"{number(1, neuter=True)} {number(value)}"]
    if 100 < value < 1000 and (rest := value % 100) > 1:
        return [f"{number(value - rest)} {WORDS['and']} {each}" for each in spoken_forms(rest)]
    if 20 < value < 100 and (units := value % 10):
        pairs = product(either(units), either(value - units))
        return [number(value), *(f"{one} {WORDS['and']} {tens}" for one, tens in pairs)]
    return [number(1), number(1, neuter=True)] if value == 1 else either(value)


def count_of_rank(count: int, rank: Rank, deck: Deck = Deck.USUAL) -> str:
    """Spell out a number of cards of one rank.

    >>> count_of_rank(1, Rank.ACE), count_of_rank(0, Rank.QUEEN)
    ('ett ess', 'ingen damer')
    """
    words = forms(rank, deck)
    if count == 1 and deck.is_black_cat(rank):
        return words.noun
    amount = number(count, neuter=is_neuter(rank, deck)) if count else WORDS["none"]
    return f"{amount} {words.noun if count == 1 else words.plural}"


def count_of_noun(count: int, noun: str, *, digits: bool = False) -> str:
    singular, plural, neuter = WORDS["nouns"][noun]
    amount = count if digits else number(count, neuter=neuter) if count else WORDS["none"]
    return f"{amount} {singular if abs(count) == 1 else plural}"


def can_be_heard(name: str) -> bool:
    """Return whether the name is in Latin letters, the only ones that the ear can pronounce."""
    letters = [unicodedata.name(char, "") for char in name if char.isalnum()]
    return all(letter.startswith("LATIN") for letter in letters)


def names_a_grown_up(name: str) -> bool:
    return name.casefold().partition(" ")[0] in WORDS["kinship"]["grown_ups"]


def in_a_sentence(name: str) -> str:
    """Return a name as it is written inside a sentence.

    >>> in_a_sentence("MAMMA"), in_a_sentence("Ola og Tante Liv")
    ('mamma', 'Ola og tante Liv')
    """
    words = name.split(" ")
    return " ".join(
        word.lower() if before == WORDS["and"] and word.casefold() in _KINSHIP else word
        for before, word in zip([WORDS["and"], *words], words, strict=False)
    )


def genitive(name: str) -> str:
    return name + ("’" if name.lower().endswith(("s", "x", "z")) else "s")


def listing(items: Sequence[str], conjunction: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {WORDS[conjunction]} {items[-1]}"


def clauses(sentences: Sequence[str]) -> str:
    """Join sentences, none of which opens with a name.

    >>> clauses(["Ess er lavt.", "Alle har to liv."])
    'ess er lavt, og alle har to liv'
    """
    *others, last = (each[:1].lower() + each[1:].removesuffix(".") for each in sentences)
    return ", ".join([*others, f"{WORDS['and']} {last}"]) if others else last


def _animal_forms(row: Sequence[str]) -> RankForms:
    return RankForms(row[0], *row)


def _gender(neuter: bool) -> str:
    return "neuter" if neuter else "common"
