"""Cards and numbers as words, with the right number and gender."""

import unicodedata
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from kortspill.engine.cards import Card, Rank
from kortspill.lang.nb.resources import read_yaml

WORDS = read_yaml("words.yaml")
_KINSHIP = frozenset(word for words in WORDS["kinship"].values() for word in words)


class RankForms(NamedTuple):
    name: str
    noun: str
    the: str
    plural: str
    the_plural: str


def forms(rank: Rank) -> RankForms:
    return RankForms(*WORDS["ranks"][rank.code])


def all_forms() -> list[tuple[Rank, RankForms]]:
    """Return the standard forms of each rank, then the other common ones."""
    others = [(Rank.from_code(code), RankForms(*row)) for code, *row in WORDS["other_rank_names"]]
    return [(rank, forms(rank)) for rank in Rank] + others


def is_neuter(rank: Rank) -> bool:
    return rank.code in WORDS["neuter_ranks"]


def with_article(one: Rank | str) -> str:
    """Return a rank, or one of the nouns in words.yaml, with its article.

    >>> with_article(Rank.EIGHT), with_article("cards")
    ('en åtter', 'et kort')
    """
    if isinstance(one, Rank):
        noun, neuter = forms(one).noun, is_neuter(one)
    else:
        noun, _, neuter = WORDS["nouns"][one]
    return f"{WORDS['article'][_gender(neuter)]} {noun}"


def card_name(card: Card) -> str:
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


def count_of_rank(count: int, rank: Rank) -> str:
    """Spell out a number of cards of one rank.

    >>> count_of_rank(1, Rank.ACE), count_of_rank(0, Rank.QUEEN)
    ('ett ess', 'ingen damer')
    """
    amount = number(count, neuter=is_neuter(rank)) if count else WORDS["none"]
    return f"{amount} {forms(rank).noun if count == 1 else forms(rank).plural}"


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


def _gender(neuter: bool) -> str:
    return "neuter" if neuter else "common"
