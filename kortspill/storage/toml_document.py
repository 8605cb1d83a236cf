"""What the settings need of tomlkit beyond reading: the line of a key, and a change in place."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

import tomlkit
from tomlkit.container import Container
from tomlkit.items import AbstractTable, AoT, Item

from kortspill.storage.spelling import folded

KeyPath = tuple[str, ...]


def lines_of_keys(text: str) -> dict[KeyPath, int]:
    """Return the line number of each key.

    tomlkit keeps no positions, but it writes back what it read. So mark each key, and look.

    >>> lines_of_keys('volume = 2\\n\\n[ages]\\nOla = 5')
    {('volume',): 1, ('ages',): 3, ('ages', 'Ola'): 4}
    """
    document = tomlkit.parse(text)
    keys = list(_keys(document))
    for number, (_, item) in enumerate(keys):
        item.trivia.indent += f"\0{number}\0"
    lines: dict[KeyPath, int] = {}
    for line, marked in enumerate(document.as_string().split("\n"), start=1):
        for path, _ in (keys[int(number)] for number in marked.split("\0")[1::2]):
            for depth in range(len(path)):
                lines.setdefault(path[: depth + 1], line)
    return lines


def change(
    document: tomlkit.TOMLDocument,
    old: dict[str, Any],
    new: dict[str, Any],
    spared: Collection[KeyPath],
    strays: Mapping[str, KeyPath],
) -> None:
    """Edit the document only where `new` differs from `old`: comments, spelling and layout stay.

    `strays` are top-level keys that stand elsewhere, and are changed there.
    """
    # Beside dotted keys, tomlkit would put a new table's heading where it swallows other lines.
    has_dotted_keys = any(key and key.is_dotted() for key, _ in document.body)

    def apply(tables: dict[KeyPath, Any], old: dict[str, Any], new: dict[str, Any]) -> None:
        """Apply the changes to `tables`, which are one table under differently spelt headings."""
        for key in old.keys() - new.keys():
            for path, table in _places(key, tables).items():
                del table[path[-1]]
        for key, value in new.items():
            last = [*tables][-1]
            places = _places(key, tables) or {(*last, key): tables[last]}
            path, table = [*places.items()][-1]
            if value == old.get(key) or path in spared:
                continue
            inner = {at: each[at[-1]] for at, each in places.items() if _is_table(each, at[-1])}
            if not isinstance(value, dict):
                table[path[-1]] = value
            elif inner:
                apply(inner, old.get(key, {}), value)
            else:
                table[path[-1]] = _inline(value) if path[1:] and has_dotted_keys else value

    for key, (*headings, written) in strays.items():
        table: Any = document
        for heading in headings:
            table = table.get(heading, {})
        if written in table and new[key] != old[key]:
            table[written], old = new[key], old | {key: new[key]}
    apply({(): document}, old, new)


def _places(key: str, tables: dict[KeyPath, Any]) -> dict[KeyPath, Any]:
    """Find `key` in any spelling: each path, with its table. The last is the one that holds."""
    return {
        (*path, written): table
        for path, table in tables.items()
        for written in table
        if folded(written) == folded(key)
    }


def _is_table(table: Any, key: str) -> bool:
    return isinstance(table.get(key), dict)


def _inline(values: dict[str, Any]) -> Item:
    table = tomlkit.inline_table()
    table.update(values)
    return table


def _keys(container: Container, *path: str) -> Iterator[tuple[KeyPath, Item]]:
    for key, entry in container.body:
        for item in entry.body if isinstance(entry, AoT) else [entry]:
            if key:
                yield (*path, key.key), item
            if key and isinstance(item, AbstractTable):
                yield from _keys(item.value, *path, key.key)
