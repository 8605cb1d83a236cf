"""Every form of every word that the parser knows, built from the data files."""

import re
from collections.abc import Iterator
from functools import cache

from kortspill.lang.nb.inflection import WORDS
from kortspill.lang.nb.numerals import THOUSAND, number_words
from kortspill.lang.nb.parser.cue_files import CUES, GAME_CUES, SECTIONS
from kortspill.lang.nb.parser.text.spelling import without_norwegian_letters
from kortspill.lang.nb.parser.text.words import CLASSES, VOCABULARY, Word, WordKind
from kortspill.lang.nb.resources import read_text

CARDS = VOCABULARY["cards"]

#: One written word may be several: «haru» is «har du».
Words = tuple[Word, ...]


@cache
def vocabulary() -> dict[str, Words]:
    """Return every known form. Where two words share one, the later source here wins."""
    known: dict[str, Words] = {}
    for lemma in _plain_lemmas():
        known[lemma] = (Word(lemma),)
    for form, lemma in (*_inflected("nouns", "noun"), *_inflected("verbs", "verb")):
        known[form] = (Word(lemma),)
    for lemma in sorted(CLASSES["neutral"] | CLASSES["not_now"] | CLASSES["repair"]):
        known[lemma] = (Word(lemma),)
    for lemma, forms in VOCABULARY["forms"].items():
        for form in (lemma, *forms.split()):
            known[form] = tuple(map(Word, lemma.split("_")))
    for lemma, phrases in VOCABULARY["phrases"].items():
        for phrase in (lemma, *phrases):
            known.setdefault(phrase.replace(" ", ""), (Word(lemma),))
    known.update((form, (word,)) for form, word in _card_words())
    for name in VOCABULARY["left_to_names"]:
        del known[name]
    for form, words in list(known.items()):
        for spelling in without_norwegian_letters(form) - everyday_words():
            known.setdefault(spelling, words)
    return known


def lemmas(phrase: str) -> tuple[str, ...]:
    """Lemmatise a phrase from a data file, whose words may stand in any known form."""
    known = vocabulary()
    return tuple(word.lemma for form in phrase.split() for word in known.get(form, [Word(form)]))


@cache
def everyday_words() -> frozenset[str]:
    lines = read_text("parser/everyday_words.txt").splitlines()
    listed = (word for line in lines if not line.startswith("#") for word in line.split())
    return frozenset([*listed, *VOCABULARY["left_to_names"]])


def _plain_lemmas() -> Iterator[str]:
    for words in CLASSES.values():
        yield from sorted(words)  # Two may share a spelling without æøå, and the first gets it.
    for phrases in (*VOCABULARY["phrases"].values(), *CUES["games"].values()):
        yield from " ".join(phrases).split()
    files = (CUES, *GAME_CUES.values())
    cues = [block["cues"] for section in SECTIONS for block in CUES[section]]
    cues += [file.get(key, {}) for key in ("phrasings", "moves", "slots") for file in files]
    yield from re.findall("[a-zæøå]+(?![a-zæøå*])", " ".join(_cues_in([*cues, CUES["nickname"]])))


def _cues_in(data: object) -> Iterator[str]:
    """Yield the texts in all the lists of a data file, however deep they lie."""
    if isinstance(data, dict):
        yield from _cues_in([each for each in data.values() if not isinstance(each, str)])
    elif isinstance(data, list):
        for each in data:
            yield from [each] if isinstance(each, str) else _cues_in(each)


def _inflected(group: str, kind: str) -> Iterator[tuple[str, str]]:
    for line in VOCABULARY[group]:
        stems = line.split()
        for stem in stems:
            for ending in ("", *VOCABULARY["endings"][kind].split()):
                yield stem + ending, stems[0]


def _card_words() -> Iterator[tuple[str, Word]]:
    for code, stems in CARDS["stems"].items():
        noun = WORDS["ranks"][code][1]
        for stem in stems.split():
            for form in ("singular", "definite", "plural"):
                for ending in CARDS[form].split():
                    yield stem + ending, Word(noun, WordKind.CARD, code, plural=form == "plural")
    for code, (singular, definite, plural) in CARDS["faces"].items():
        for form in f"{singular} {definite} {plural}".split():
            yield (
                form,
                Word(singular.split()[0], WordKind.CARD, code, plural=form in plural.split()),
            )
    for symbol, names in CARDS["suits"].items():
        for form in (symbol, *names.split()):
            yield form, Word(symbol, WordKind.SUIT, symbol)
    for pick, stems in CARDS["picks"].items():
        for stem in stems.split():
            for ending in ("", *VOCABULARY["endings"]["pick"].split()):
                yield stem + ending, Word(stems.split()[0], WordKind.PICK, pick)
    # «En», «null» and «tusen» are other words too, so `find_numerals` decides on them.
    numbers = {form: value for form, value in number_words().items() if 1 < value < THOUSAND}
    for form, value in (numbers | VOCABULARY["only_counts"]).items():
        yield form, Word(form, WordKind.NUMBER, value)
