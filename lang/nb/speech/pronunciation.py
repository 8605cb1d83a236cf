"""From Norwegian spelling to sounds, by rule, so that any first name can be listened for."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache

from kortspill.lang.nb.inflection import number
from kortspill.lang.nb.resources import read_yaml
from kortspill.voice.recognition.grammar import Sounds

_ALPHABET = "abcdefghijklmnopqrstuvwxyzæøåé"


@dataclass(frozen=True)
class _Rule:
    before: re.Pattern[str]
    letters: re.Pattern[str]
    sounds: Sounds


@dataclass(frozen=True)
class _Spelling:
    letters: dict[str, str]
    rules: tuple[_Rule, ...]
    words: dict[str, Sounds]


@lru_cache(maxsize=8192)
def pronounce(word: str) -> Sounds:
    """The ways to say a word; nothing for one that has no Latin letters.

    >>> pronounce("Kjell")
    (('ç', 'ʃ'), ('ɛ', 'e', 'æ'), ('l',))
    """
    parts = re.split(r"[\s-]+", unicodedata.normalize("NFC", word.lower()))
    return tuple(sound for part in parts for sound in _pronounce_part(_plain_letters(part)))


def as_spoken(text: str) -> str:
    """
    >>> as_spoken("Åse, har du 2 ess?")
    'åse har du to ess'
    """
    pieces = re.findall(r"[0-9]{1,6}|[^\W\d_]+", unicodedata.normalize("NFC", text).lower())
    words = (number(int(piece)) if piece.isdecimal() else piece for piece in pieces)
    return " ".join(word for word in words if pronounce(word))


def _pronounce_part(word: str) -> Sounds:
    spelling = _spelling()
    if word in spelling.words:
        return spelling.words[word]
    sounds: list[tuple[str, ...]] = []
    at = 0
    while at < len(word):
        for rule in spelling.rules:
            if (match := rule.letters.match(word, at)) and rule.before.search(word, 0, at):
                sounds += rule.sounds
                at = match.end()
                break
        else:
            # A consonant without a rule is itself, and is said once however often it is written.
            if word[at + 1 : at + 2] != word[at]:
                sounds.append((word[at],))
            at += 1
    return tuple(sounds)


def _plain_letters(word: str) -> str:
    foreign = _spelling().letters
    spelled = "".join(
        letter if letter in _ALPHABET else foreign.get(letter, unicodedata.normalize("NFD", letter))
        for letter in word
    )
    return "".join(letter for letter in spelled if letter in _ALPHABET)


def _sounds(notation: str) -> Sounds:
    return tuple(
        tuple(choice.split("|")) if choice else (phone,)
        for choice, phone in re.findall(r"\((.+?)\)|(.)", notation)
    )


@cache
def _spelling() -> _Spelling:
    data = read_yaml("speech/pronunciation.yaml")
    classes = str.maketrans(data["classes"])
    rules = tuple(
        _Rule(
            re.compile(f"(?:{before})$".translate(classes)),
            re.compile(f"{letters}(?={after})".translate(classes)),
            _sounds(sounds),
        )
        for before, letters, after, sounds in data["rules"]
    )
    words = {word: _sounds(notation) for word, notation in data["words"].items()}
    return _Spelling(data["letters"], rules, words)
