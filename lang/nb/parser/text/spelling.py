"""Spelling correction: which misspellings are near enough to be the same word."""

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum, auto

from rapidfuzz import process
from rapidfuzz.distance import OSA, Prefix

_SAME_SOUND = {"æ": "e", "é": "e", "hv": "v", "th": "t", "ph": "f", "ch": "k", "ck": "k"}
_SAME_SOUND |= {"c": "k", "x": "ks", "w": "v", "z": "s"}
_STAND_INS = [
    str.maketrans(dict(zip("æøå", letters, strict=True)))
    for letters in (("ae", "oe", "aa"), "aoa", "eoa", "äöå")
]
_SPELLINGS = re.compile("|".join(_SAME_SOUND))
_KEYBOARD = ("qwertyuiopå", "asdfghjkløæ", "zxcvbnm")
_PLACES = {key: (row, at) for row, keys in enumerate(_KEYBOARD) for at, key in enumerate(keys)}
_EASILY_MISHEARD = ("ae", "iy", "oå", "ou", "eæ", "dt", "kt", "bp", "gk", "fv", "mn")

SHORTEST_SWAPPED = 3
SHORTEST_CORRECTED = 4
SHORTEST_WITH_TWO_SLIPS = 9


def sound_key(word: str) -> str:
    """Return the spelling without what the ear cannot tell, such as double letters.

    >>> {sound_key(word) for word in ("seksere", "sexere", "sekksære")}
    {'seksere'}
    """
    word = _SPELLINGS.sub(lambda match: _SAME_SOUND[match[0]], word)
    return re.sub(r"(\D)\1+", r"\1", word)


def without_norwegian_letters(word: str) -> set[str]:
    """Return how it is typed on a keyboard that has no æ, ø and å."""
    return {word.translate(letters) for letters in _STAND_INS} - {word}


def swaps(word: str) -> list[str]:
    if len(word) < SHORTEST_SWAPPED:
        return []
    return [word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1)]


class Slip(IntEnum):
    """Ways to miss a word, likeliest first."""

    SWAPPED = auto()
    CUT_SHORT = auto()
    DROPPED = auto()
    REPLACED = auto()
    ADDED = auto()
    TWO = auto()


def nearest(typed: str, keys: Sequence[str], shortest: int = SHORTEST_CORRECTED) -> list[str]:
    """Return the keys that `typed` is most likely a typo or a mishearing of."""
    reach = 2 if len(typed) >= SHORTEST_WITH_TWO_SLIPS else 1
    found = process.extract(typed, keys, scorer=OSA.distance, score_cutoff=reach, limit=None)
    slips = {}
    for key, distance, _ in found:
        slip = _one_slip(typed, key) if distance == 1 else Slip.TWO if key[0] == typed[0] else None
        if slip is Slip.SWAPPED or (slip and len(key) >= shortest):
            slips[key] = slip
    return [key for key, slip in slips.items() if slip is min(slips.values())]


def _one_slip(typed: str, meant: str) -> Slip | None:
    """Classify one edit, or return None if it is unlikely: «dager» for «damer»."""
    if sorted(typed) == sorted(meant):
        return Slip.SWAPPED
    if len(typed) < len(meant):
        return Slip.CUT_SHORT if meant.startswith(typed) else Slip.DROPPED
    at = Prefix.similarity(typed, meant)
    if len(typed) > len(meant):
        is_likely = typed[at] in "ehj" or _adjacent(typed[at], meant[max(at - 1, 0) : at + 1])
        return Slip.ADDED if is_likely else None
    sound_alike = any(typed[at] in group and meant[at] in group for group in _EASILY_MISHEARD)
    return Slip.REPLACED if sound_alike or _adjacent(typed[at], meant[at]) else None


def _adjacent(key: str, others: Iterable[str]) -> bool:
    row, at = _PLACES.get(key, (-9, -9))
    places = (_PLACES[other] for other in others if other in _PLACES)
    return any(abs(row - r) <= 1 and abs(at - a) <= 1 for r, a in places)
