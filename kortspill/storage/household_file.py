"""The household as JSON, one entry a line. docs/formats.md describes the fields."""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from kortspill.engine.players import OLDEST, PlayerId, clean_name
from kortspill.storage.files import write_atomically
from kortspill.storage.household import Household, Member, Result

FORMAT = 2
MOST_PICTURES = 10_000
#: What reading a value of the wrong kind raises.
_FAULTS = (LookupError, TypeError, ValueError, AttributeError, RecursionError)

K = TypeVar("K")
V = TypeVar("V")


class NewerHousehold(ValueError):
    pass


class HouseholdFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        #: The file was not whole when it was read.
        self.is_damaged = False
        self._written = Household()

    def read(self) -> Household:
        """Read all that is whole. Raises `OSError` or `NewerHousehold`."""
        self._written, self.is_damaged = loads(self._content())
        return _copy(self._written)

    def write(self, household: Household) -> None:
        """Merge what has changed into the file, which another terminal may have written too.

        A damaged file is copied first. Raises `OSError` or `NewerHousehold`.
        """
        if household == self._written and not self.is_damaged:
            return
        stored, is_damaged = loads(content := self._content())
        if is_damaged:
            copies = (self.path.with_name(f"household-damaged-{n}.json") for n in count(1))
            next(path for path in copies if not path.exists()).write_bytes(content or b"")
        # What is missing from a damaged or deleted file was not taken out on purpose.
        base = Household() if is_damaged or content is None else self._written
        write_atomically(self.path, dumps(_merged(stored, base, household)))
        self._written, self.is_damaged = _copy(household), False

    def _content(self) -> bytes | None:
        try:
            return self.path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None


def _copy(household: Household) -> Household:
    return replace(
        household,
        members={**household.members},
        results={**household.results},
        forgotten={*household.forgotten},
        stickers={**household.stickers},
    )


def _merged(theirs: Household, base: Household, ours: Household) -> Household:
    """Return `theirs` with the changes that lead from `base` to `ours`."""

    def entries(stored: Mapping[K, V], old: Mapping[K, V], new: Mapping[K, V]) -> dict[K, V]:
        kept = {key: value for key, value in stored.items() if key in new or key not in old}
        return kept | {key: value for key, value in new.items() if value != old.get(key)}

    return replace(
        ours,
        members=entries(theirs.members, base.members, ours.members),
        results=entries(theirs.results, base.results, ours.results),
        stickers=entries(theirs.stickers, base.stickers, ours.stickers),
        forgotten=(theirs.forgotten - base.forgotten) | ours.forgotten,
    )


def dumps(household: Household) -> str:
    entries = [
        *map(_member_entry, household.members.values()),
        *({"forgotten": id} for id in sorted(household.forgotten)),
        *({"line_up": people} for people in household.line_ups),
        {"joining": household.joining},
        {"seats": household.seats},
        *(
            {"sticker": sticker, "owner": owner, "seed": seed}
            for (owner, sticker), seed in household.stickers.items()
        ),
        *({"save": save, **asdict(result)} for save, result in household.results.items()),
    ]
    lines = ",\n".join(f"  {json.dumps(entry, ensure_ascii=False)}" for entry in entries)
    return f'{{"format": {FORMAT}, "entries": [\n{lines}\n]}}\n'


def _member_entry(member: Member) -> dict[str, Any]:
    return {key: value for key, value in asdict(member).items() if value != ()}


def loads(content: bytes | None) -> tuple[Household, bool]:
    """Return what can be read, and whether anything could not. Raises `NewerHousehold`."""
    household = Household()
    if content is None:
        return household, False
    text = content.decode("utf-8-sig", errors="replace")
    if (stated := re.search(r'"format":\s*(\d{1,9})', text)) and int(stated[1]) > FORMAT:
        raise NewerHousehold
    try:
        entries, is_damaged = _entries(json.loads(text)), False
    except _FAULTS:
        entries, is_damaged = _salvage(text), True
    for entry in entries:
        try:
            is_damaged |= not _add(household, entry)
        except _FAULTS:
            is_damaged = True
    return household, is_damaged


def _entries(stored: Any) -> list[Any]:
    if stored["format"] == 1:
        return [{"id": id, "name": name} for id, name in stored["names"].items()]
    return list(stored["entries"])


def _salvage(text: str) -> list[Any]:
    """Find the entries that are whole in a file that is not JSON. None of them holds a brace."""
    entries = []
    for piece in re.findall(r"\{[^{}]*\}", text):
        with suppress(*_FAULTS):
            entries.append(json.loads(piece))
    # Format 1 had a line for each name.
    names = re.findall(r'^ {4}"([^"]+)": "([^"]+)",?$', text, re.MULTILINE)
    return entries + [{"id": id, "name": name} for id, name in names if '"names"' in text]


def _add(household: Household, entry: Any) -> bool:
    """Add an entry, and return whether all of it could be read."""
    match entry:
        case {"id": id, "name": name}:
            member = Member(_id(id), clean_name(name))
            given = {key: value for key, value in entry.items() if key in _TRAITS}
            sound = {key: value for key, value in given.items() if _TRAITS[key](value)}
            member = replace(member, **sound)
            household.members[member.id] = replace(member, offered=tuple(member.offered))
            return sound == given
        case {"save": save, "game": game, "players": [*players], "winners": [*winners]}:
            household.results[_id(save)] = Result(_id(game), _ids(players), _ids(winners))
        case {"sticker": sticker, "owner": owner, "seed": seed}:
            household.stickers[_id(owner), _id(sticker)] = _id(seed)
        case {"forgotten": id}:
            household.forgotten.add(_id(id))
        case {"line_up": [*people]}:
            household.line_ups += (_ids(people),)
        case {"joining": [*people]}:
            household.joining = _ids(people)
        case {"seats": [*specs]}:
            household.seats = _ids(specs)
        case _:
            return False
    return True


#: A member's optional fields, and whether a value fits each.
_TRAITS: dict[str, Callable[[Any], bool]] = {
    "age": lambda years: years is None or (type(years) is int and 0 < years <= OLDEST),
    "child": lambda value: type(value) is bool,
    "picture": lambda n: n is None or (type(n) is int and 0 <= n < MOST_PICTURES),
    "offered": lambda keys: type(keys) is list and all(map(_is_a_key, keys)),
}


def _is_a_key(text: Any) -> bool:
    return type(text) is str and text.isidentifier()


def _id(text: Any) -> PlayerId:
    text.encode()  # Only whole characters can be written back.
    return PlayerId(text)


def _ids(texts: list[Any]) -> tuple[PlayerId, ...]:
    return tuple(map(_id, texts))
