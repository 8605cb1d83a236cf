"""The vocabulary at a table with the animal deck, where animals are cards and suits are not."""

from collections.abc import Iterator, Sequence
from functools import cache

from kortspill.engine.cards import Deck, Rank
from kortspill.lang.nb.inflection import animal, forms
from kortspill.lang.nb.parser.text.spelling import without_norwegian_letters
from kortspill.lang.nb.parser.text.vocabulary import Words, everyday_words, vocabulary
from kortspill.lang.nb.parser.text.words import EDGE, Word, WordKind
from kortspill.lang.nb.resources import read_yaml

#: A shorter name is known only as it is spelt: it has too many neighbours among other words.
SHORTEST_RESPELT = 5
SHORTEST_CORRECTED_PLURAL, SHORTEST_CORRECTED_SINGULAR = 6, 7


@cache
def vocabulary_with(deck: Deck) -> dict[str, Words]:
    """Return every form that is known with that deck. The ranks' own names always are."""
    if not deck.has_animals:
        return vocabulary()
    usual = vocabulary().items()
    known = {form: words for form, words in usual if words[0].kind is not WordKind.SUIT}
    for form, word in _animal_words(deck):
        known[form] = (word,)
        spellings = without_norwegian_letters(form) if len(form) >= SHORTEST_RESPELT else set()
        for spelling in spellings - everyday_words():
            known.setdefault(spelling, (word,))
    return known


def may_stand_for(typed: str, form: str, words: Words) -> bool:
    """Return whether a typo may be corrected to a known form. «Mester» is no «hester»."""
    if not words[0].is_animal:
        return True
    shortest = SHORTEST_CORRECTED_PLURAL if words[0].plural else SHORTEST_CORRECTED_SINGULAR
    return len(form) >= shortest and typed[:2] == form[:2]


def without_pets(words: Sequence[Word]) -> list[Word]:
    """Take the animal in «har du vært på tur med hunden?» for other talk."""
    return [
        Word(word.text.lower(), WordKind.FOREIGN, text=word.text)
        if word.is_animal and _is_a_pet(word, [EDGE, EDGE, *words[:index]])
        else word
        for index, word in enumerate(words)
    ]


def _is_a_pet(word: Word, before: Sequence[Word]) -> bool:
    patterns, (*_, earlier, last) = read_yaml("animals.yaml"), before
    if word.plural or not word.text.lower().endswith(tuple(patterns["definite_endings"])):
        return False
    opens = not last.lemma.isalpha() or last.kind is WordKind.NAME or last.is_a("lead_in")
    leads = {last.lemma, f"{earlier.lemma} {last.lemma}"}
    return not opens and leads.isdisjoint(patterns["before_a_card"])


def _animal_words(deck: Deck) -> Iterator[tuple[str, Word]]:
    for rank in Rank:
        entry = animal(rank, deck)
        singular, plural = (each.split() for each in entry["typed"])
        for row in () if deck.is_black_cat(rank) else (entry["said"], *entry.get("heard", ())):
            singular += row[:2]
            plural += row[2:]
        for form in singular + plural:
            # With its rank's lemma, all that has been learned about cards holds for it too.
            lemma, is_plural = forms(rank).noun, form in plural
            yield form, Word(lemma, WordKind.CARD, rank.code, plural=is_plural, is_animal=True)
