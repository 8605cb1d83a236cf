"""Splitting text into tokens, and the features by which the network knows each."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from kortspill.engine.players import marks_in
from kortspill.lang.nb.numerals import find_numerals
from kortspill.lang.nb.parser.text.lexicon import Lexicon, lexicon_at
from kortspill.lang.nb.parser.text.vocabulary import vocabulary
from kortspill.lang.nb.parser.text.words import WordKind
from kortspill.lang.nb.resources import first_names
from kortspill.utterance import Situation

NGRAM_LENGTHS = (3, 4)
#: Marks a letter n-gram, which finds a stem in any dialect, compound or misspelling.
NGRAM = "~"
PERSON = "PERSON"
#: Larger numbers are all alike, but «trekk to» is one rule and «trekk tre» another.
LARGEST_TELLING_NUMBER = 5


class Token(NamedTuple):
    text: str
    start: int
    end: int
    #: The value of a numeral, which is one token however many words it has.
    number: int | None = None


class Features(NamedTuple):
    #: The word whose vector it has. A name or a number has none, so that all are read alike.
    word: str | None
    labels: tuple[str, ...]


def tokenise(text: str) -> list[Token]:
    """Return the words, numerals and marks.

    >>> [token.text for token in tokenise("Åse fikk to og førti, 9'ere?")]
    ['Åse', 'fikk', 'to og førti', ',', "9'ere", '?']
    """
    letter = "|".join([r"[^\W_]", *marks_in(text)])
    pattern = re.compile(rf"(?:{letter}|(?<=\w)['’´`](?=\w))+|[♠♥♦♣,.;:!?(+&-]")
    tokens, done = [], 0
    for start, end, value, _ in find_numerals(text):
        if not pattern.match(text, end) or not text[end : end + 1].strip(" ,.;:!?(+&-"):
            tokens += [Token(word[0], *word.span()) for word in pattern.finditer(text, done, start)]
            tokens.append(Token(text[start:end], start, end, value))
            done = end
    return tokens + [Token(word[0], *word.span()) for word in pattern.finditer(text, done)]


def features(tokens: list[Token], situation: Situation) -> list[Features]:
    lexicon = lexicon_at(situation)
    return [_features(token.text, token.number, lexicon) for token in tokens]


def context(situation: Situation) -> tuple[str, ...]:
    """Return the features of the table, which every token shares."""
    return (f"in {situation.game}", f"real cards {situation.real_cards}")


@lru_cache(maxsize=4096)
def _features(text: str, number: int | None, lexicon: Lexicon) -> Features:
    word, case = re.sub("['’´`]", "", text.lower()), ("Capital",) * text[0].isupper()
    found = lexicon.exactly(word) or ()
    if found and found[0].kind is WordKind.NAME:
        genitive = ("genitive",) * (word == f"{found[0].value}s".lower())
        homonym = (f"name {word}",) * (word in vocabulary())
        return Features(None, (PERSON, "seated", *genitive, *homonym))
    if number is not None:
        size = min(number, LARGEST_TELLING_NUMBER + 1)
        return Features(None, (WordKind.NUMBER, f"number {size}"))
    if not found and word in first_names():
        return Features(None, (PERSON, "not seated"))
    lemmas = (label for each in found for label in (f"lemma {each.lemma}", each.kind))
    return Features(word, (word, *case, *(lemmas if found else [WordKind.FOREIGN]), *_ngrams(word)))


def _ngrams(word: str) -> Iterator[str]:
    marked = f"<{word}>"
    for length in NGRAM_LENGTHS:
        yield from (NGRAM + marked[at : at + length] for at in range(len(marked) - length + 1))
