"""Looking up one written word, however it is inflected or misspelt."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache

from kortspill.engine.cards import Deck
from kortspill.engine.players import words_in
from kortspill.lang.nb.inflection import all_forms
from kortspill.lang.nb.numerals import whole_number
from kortspill.lang.nb.parser.text.animals import SHORTEST_RESPELT, may_stand_for, vocabulary_with
from kortspill.lang.nb.parser.text.spelling import (
    nearest,
    sound_key,
    swaps,
    without_norwegian_letters,
)
from kortspill.lang.nb.parser.text.vocabulary import CARDS, Words, everyday_words, vocabulary
from kortspill.lang.nb.parser.text.words import CLASSES, Word, WordKind
from kortspill.lang.nb.resources import first_names
from kortspill.utterance import Situation

LONGEST_WORD = 30
SHORTEST_GLUED_PART = 4
SHORTEST_CORRECTED_NAME = 3


class Lexicon:
    """The game's vocabulary and one table's names."""

    def __init__(self, called: Iterable[tuple[str, str]], deck: Deck) -> None:
        """`called` pairs each way of addressing a player with their name."""
        self._deck, self._known = deck, vocabulary_with(deck)
        self._names = _name_forms(list(called))
        self._name_sounds = _by_sound(self._names)
        self._sounds = _sounds(deck) | self._name_sounds

    def exactly(self, word: str) -> Words | None:
        if word.isdigit() and (value := whole_number(word)) is not None:
            return (Word(word, WordKind.NUMBER, value),)
        return self._names.get(word) or self._known.get(word)

    def by_sound(self, word: str) -> Words | None:
        return self._sounds.get(sound_key(word))

    def look_up(self, word: str, *, is_capitalised: bool = False) -> Words:
        """Look a word up. One with a capital in mid-sentence is corrected only to a name."""
        if found := self.exactly(word):
            return found
        if word in first_names():
            return self._as_name(word) or (Word(word, WordKind.STRANGER),)
        if word not in everyday_words() and len(word) <= LONGEST_WORD:
            found = self.by_sound(word) or self._unglued(word) or _drawn_out(word)
            found = (
                found or self._as_name(word) or (None if is_capitalised else self._corrected(word))
            )
        return found or (Word(word, WordKind.FOREIGN),)

    def _as_name(self, word: str) -> Words | None:
        """Correct it to the name of a player: «Peter» to Petter, or «Åsa» to Åse."""
        key, sounds = sound_key(word), self._name_sounds
        near = [key] if key in sounds else nearest(key, list(sounds), SHORTEST_CORRECTED_NAME)
        alike = [each for each in near if _begin_alike(each, key) or sorted(each) == sorted(key)]
        return _guessed(_agreed(sounds[each] for each in alike))

    def _corrected(self, word: str) -> Words | None:
        def meant(forms: Iterable[str]) -> Words | None:
            found = ((form, self.exactly(form)) for form in forms)
            return _agreed(each for form, each in found if each and may_stand_for(word, form, each))

        return _guessed(meant(swaps(word)) or meant(nearest(word, _key_words(self._deck))))

    def _unglued(self, word: str) -> Words | None:
        """Split «hjerterfem» or «hardu» in two, but not «sommer» into «som mer»."""
        for cut in range(1, len(word)):
            head, tail = self.exactly(word[:cut]), self.exactly(word[cut:])
            if head and tail and _is_telling(head[-1], tail[0], word[cut:]):
                return head + tail
        return None


def lexicon_at(situation: Situation) -> Lexicon:
    names = zip(situation.names, situation.names, strict=True)
    return _lexicon_for((*names, *situation.nicknames), situation.deck)


@lru_cache(maxsize=64)
def _lexicon_for(called: tuple[tuple[str, str], ...], deck: Deck) -> Lexicon:
    return Lexicon(called, deck)


def card_for_letter(letter: str) -> Word | None:
    codes = (code for code, letters in CARDS["letters"].items() if letter in letters.split())
    return next((Word(letter, WordKind.CARD, code, guessed=True) for code in codes), None)


def card_sounding_like(word: str) -> Word | None:
    near = (vocabulary()[form] for form in nearest(word, _key_words(Deck.USUAL)))
    found = _agreed(words for words in near if words[0].kind is WordKind.CARD)
    return replace(found[0], guessed=True) if found else None


def _is_telling(first: Word, second: Word, second_text: str) -> bool:
    if second_text[0].isdigit():
        return first.kind is not WordKind.NUMBER
    if first.kind in (WordKind.CARD, WordKind.PICK):
        return second.lemma == "kort"
    if first.kind is WordKind.SUIT:
        return second.kind in (WordKind.CARD, WordKind.NUMBER) or second.lemma == "kort"
    if second.kind in (WordKind.CARD, WordKind.NAME, WordKind.PICK):
        return first.is_a("neutral") and len(second_text) >= SHORTEST_GLUED_PART
    return first.is_a("clitic") or second.is_a("clitic")


def _drawn_out(word: str) -> Words | None:
    """Look up a word with a long vowel: «jaaa», «neiii», «hææ»."""
    return vocabulary().get(re.sub(r"([aeiouyæøå])\1+", r"\1", word))


def _begin_alike(one: str, other: str) -> bool:
    return one[0] == other[0] or {one[0], other[0]} == {"å", "o"}


def _guessed(words: Words | None) -> Words | None:
    return words and tuple(replace(word, guessed=True) for word in words)


def _name_forms(called: list[tuple[str, str]]) -> dict[str, Words]:
    """Return each name, its genitive, its pet form («Bjørnen») and its unshared parts."""
    parts = [(words_in(spelling.lower()), name) for spelling, name in called]
    forms: dict[str, str] = {}
    for words, name in parts:
        for word in words:
            is_shared = any(word in others for others, other in parts if other != name)
            if not is_shared and word not in vocabulary() and not word.isdigit():
                forms[word] = name
    whole = {"".join(words): name for words, name in parts}
    # A player called Meg must not be meant by «gi meg».
    forms |= {
        form: n
        for form, n in whole.items()
        if form in first_names() or len(form) == 1 or form not in CLASSES["neutral"]
    }
    forms = {
        other: name
        for form, name in forms.items()
        for other in without_norwegian_letters(form) - set(vocabulary())
    } | forms
    forms = {
        f"{form}en": name for form, name in forms.items() if f"{form}en" not in vocabulary()
    } | forms
    genitives = {f"{form}s": name for form, name in forms.items() if f"{form}s" not in vocabulary()}
    return {form: (Word(name, WordKind.NAME, name),) for form, name in (genitives | forms).items()}


def _by_sound(forms: dict[str, Words]) -> dict[str, Words]:
    """Index words by sound, leaving out a sound that several meanings share."""
    alike: dict[str, list[Words]] = {}
    for form, words in forms.items():
        alike.setdefault(sound_key(form), []).append(words)
    return {key: meaning for key, group in alike.items() if (meaning := _agreed(group))}


def _agreed(candidates: Iterable[Words]) -> Words | None:
    """Return the candidates' meaning, if they have just one."""
    meanings = {tuple(word.lemma for word in words): words for words in candidates}
    return next(iter(meanings.values())) if len(meanings) == 1 else None


@cache
def _key_words(deck: Deck) -> list[str]:
    """Return the words that a typo may be corrected to. Numbers are too alike for that."""
    cards = {form for _, forms in all_forms(deck) for form in forms[1:]}
    return sorted((cards | CLASSES["key_word"]) & vocabulary_with(deck).keys())


@cache
def _sounds(deck: Deck) -> dict[str, Words]:
    known = vocabulary_with(deck)
    telling = (WordKind.CARD, WordKind.SUIT, WordKind.PICK)
    forms = [form for form, words in known.items() if words[0].kind in telling] + _key_words(deck)
    kept = (form for form in forms if len(form) > SHORTEST_RESPELT or not known[form][0].is_animal)
    return _by_sound({form: known[form] for form in kept})
