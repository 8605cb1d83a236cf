"""Settings as people type them: any letter case, curly quotes and decimal commas."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, MutableMapping
from typing import Generic, TypeVar

from kortspill.engine.players import is_in_word

V = TypeVar("V")

_QUOTES = "“”„«»"
#: A comment or a well-formed string, which stay as they are; or else a slip.
_SLIP = re.compile(
    rf"""
    (?P<kept> \#.* | "[^"\\\n{_QUOTES}]*" | '[^'\n]*' )
    | ["{_QUOTES}] (?P<double> [^"\n{_QUOTES}]* ) ["{_QUOTES}]
    | (?<!\w) [‘’] (?P<single> [^"\n]*? ) ’ (?!\w)
    | = [^\S\n]* (?P<whole> \d* ) [,.] (?P<fraction> \d+ ) (?= [^\S\n]* (?:\#|$) )
    | = [^\S\n]* (?!true\b|false\b) (?P<word> [^\W\d] [\w '’-]*? ) (?= [^\S\n]* (?:\#|$) )
    | ^ [^\S\n]* (?P<key> [^\W\d] [\w\u0300-\u036f '’-]*? ) (?= [^\S\n]* = )
    | (?P<space> [^\S\n\r\t ] )
    """,
    re.MULTILINE | re.VERBOSE,
)


def folded(text: str) -> str:
    """Return the letters and digits of a name or key, in one letter case and Unicode form.

    >>> folded("Speech speed") == folded("speech_speed")
    True
    """
    return "".join(filter(is_in_word, unicodedata.normalize("NFKC", text).casefold()))


def spelt_as(text: str, known: Iterable[object]) -> str:
    """Return the known word that `text` is another spelling of, or else `text`."""
    words = (word for word in known if isinstance(word, str))
    return next((word for word in words if folded(word) == folded(text)), text)


def as_toml(text: str) -> str:
    """Fix the typing slips that can only mean one thing. Every line keeps its number.

    >>> as_toml('volume = 0,85  # ikke 0,9'), as_toml('Bjørn = “Ola”')
    ('volume = 0.85  # ikke 0,9', '"Bjørn" = "Ola"')
    """
    return _SLIP.sub(_mended, text.replace("\r\n", "\n").replace("\r", "\n"))


def _mended(slip: re.Match[str]) -> str:
    kind = slip.lastgroup or "kept"
    match kind:
        case "double" | "single":
            return f'"{slip[kind]}"'
        case "fraction":
            return f"= {slip['whole'] or 0}.{slip[kind]}"
        case "word":
            return f'= "{slip[kind]}"'
        case "key" if not re.fullmatch(r"[\w-]+", slip[kind], re.ASCII):
            return f'"{slip[kind]}"'
        case "key" | "space":
            return re.sub(r"[^\S\t]", " ", slip[0])
    return slip[0]


class ByName(MutableMapping[str, V], Generic[V]):
    """A mapping in which every spelling of a name is the same key.

    >>> ByName({"åse": 5})["Åse"]
    5
    """

    def __init__(self, entries: Mapping[str, V] | None = None) -> None:
        self._entries: dict[str, tuple[str, V]] = {}
        self.update(entries or {})

    def __getitem__(self, name: str) -> V:
        return self._entries[folded(name)][1]

    def __setitem__(self, name: str, value: V) -> None:
        spelling, _ = self._entries.get(folded(name), (name, value))
        self._entries[folded(name)] = spelling, value

    def __delitem__(self, name: str) -> None:
        del self._entries[folded(name)]

    def __iter__(self) -> Iterator[str]:
        return (name for name, _ in self._entries.values())

    def __len__(self) -> int:
        return len(self._entries)

    def __repr__(self) -> str:
        return f"ByName({dict(self)!r})"


def is_among(name: str, names: Iterable[str]) -> bool:
    """Return whether the name is among `names`, in any spelling."""
    return folded(name) in map(folded, names)
