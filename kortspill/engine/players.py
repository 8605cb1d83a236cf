"""Players, and their names and ids."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum
from typing import NewType

from kortspill.engine.bot import Level

LONGEST_NAME = 30
OLDEST = 120
CHILD = "child"

#: Who somebody is, whatever they are called.
PlayerId = NewType("PlayerId", str)
NO_ID = PlayerId("")


def default_id(name: str) -> PlayerId:
    """Return the id of the first person to bear that name.

    >>> default_id("Åse")
    'åse'
    """
    return PlayerId(name.casefold())


class NameFault(Enum):
    NO_LETTER = "has no letter"
    TOO_LONG = f"is longer than {LONGEST_NAME} characters"
    ODD_CHARACTER = "may hold only letters, digits, spaces, hyphens, apostrophes and full stops"
    TWICE = "is given twice"
    TAKEN = "is somebody else's"
    GAME_WORD = "is a word that the game listens for"


class BadName(ValueError):
    def __init__(self, name: str, fault: NameFault) -> None:
        super().__init__(f"the name {name[: LONGEST_NAME + 1]!r} {fault.value}: choose another")
        self.name, self.fault = name, fault


@dataclass(frozen=True)
class Player:
    name: str
    #: None for a person.
    level: Level | None = None
    child: bool = False
    #: A person for whom the computer stands in.
    away: bool = False
    #: It stays the same through a rename. If left out, it is the name's `default_id`.
    id: PlayerId = NO_ID

    def __post_init__(self) -> None:
        object.__setattr__(self, "id", self.id or default_id(self.name))

    @property
    def is_person(self) -> bool:
        return self.level is None

    @property
    def is_present(self) -> bool:
        return self.is_person and not self.away

    @property
    def spec(self) -> str:
        kind = self.level or (CHILD if self.child else None)
        return f"{self.name}:{kind}" if kind else self.name

    def as_child(self) -> "Player":
        return replace(self, child=self.is_person)

    @classmethod
    def from_spec(cls, spec: str) -> "Player":
        """Read NAME, NAME:child or NAME:LEVEL.

        >>> Player.from_spec("Petter:easy").is_person
        False
        """
        name, colon, kind = spec.partition(":")
        kind = kind.strip().lower()
        if not colon or kind == CHILD:
            return cls(clean_name(name), child=bool(colon))
        if kind not in list(Level):
            raise ValueError(f"{kind[:20]!r} is not a level: use {', '.join(Level)} or {CHILD}")
        return cls(clean_name(name), Level(kind))


def clean_name(text: str) -> str:
    """Return the name in a form that is safe to print, speak and store. Raises `BadName`."""
    name = " ".join(filter(None, unicodedata.normalize("NFC", text).split(" ")))
    if len(name) > LONGEST_NAME:
        raise BadName(name, NameFault.TOO_LONG)
    if not all(is_in_word(char) or char in " -'’." for char in name):
        raise BadName(name, NameFault.ODD_CHARACTER)
    if not any(char.isalpha() for char in name):
        raise BadName(name, NameFault.NO_LETTER)
    return name


def is_in_word(char: str) -> bool:
    return char.isalnum() or bool(marks_in(char))


def marks_in(text: str) -> str:
    """Return the combining marks, such as Thai vowels, which are no letters to `isalnum` or `re`.

    Those from U+2000 on belong to symbols, as the one that makes an emoji of ♥.
    """
    letters = sorted(char for char in set(text) if "\u0300" <= char < "\u2000")
    return "".join(char for char in letters if unicodedata.category(char).startswith("M"))


def words_in(text: str) -> list[str]:
    return re.findall(rf"\w[\w{marks_in(text)}]*", text)


def check_distinct(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        letters = "".join(filter(is_in_word, name.casefold()))
        if letters in seen:
            raise BadName(name, NameFault.TWICE)
        seen.add(letters)
