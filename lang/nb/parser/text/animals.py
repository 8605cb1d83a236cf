"""The vocabulary at a table with the animal deck, where animals are cards and suits are not."""

from collections.abc import Iterator
from functools import cache

from kortspill.engine.cards import Deck, Rank
from kortspill.lang.nb.inflection import animal, forms
from kortspill.lang.nb.parser.text.spelling import without_norwegian_letters
from kortspill.lang.nb.parser.text.vocabulary import Words, everyday_words, vocabulary
from kortspill.lang.nb.parser.text.words import Word, WordKind


@cache
def vocabulary_with(deck: Deck) -> dict[str, Words]:
    """Return every form that is known with that deck. The ranks' own names always are."""
    if not deck.has_animals:
        return vocabulary()
    usual = vocabulary().items()
    known = {form: words for form, words in usual if words[0].kind is not WordKind.SUIT}
    for form, word in _animal_words(deck):
        known[form] = (word,)
        for spelling in without_norwegian_letters(form) - everyday_words():
            known.setdefault(spelling, (word,))
    return known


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
