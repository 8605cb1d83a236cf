"""What the settings need of tomlkit beyond reading: the line of a key, and a change in place."""

from collections.abc import Collection, Iterator
from typing import Any

import tomlkit
from tomlkit.container import Container
from tomlkit.items import AbstractTable, AoT, Item

KeyPath = tuple[str, ...]


def lines_of_keys(text: str) -> dict[KeyPath, int]:
    """tomlkit keeps no positions, but it writes back what it read. So mark each key, and look.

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
) -> None:
    """Only where `new` differs from `old`, so that comments and layout stay."""
    # Beside dotted keys, tomlkit would put a new table's heading where it swallows other lines.
    has_dotted_keys = any(key and key.is_dotted() for key, _ in document.body)

    def apply(table: Any, old: dict[str, Any], new: dict[str, Any], *path: str) -> None:
        for key in old.keys() - new.keys():
            table.pop(key, None)
        for key, value in new.items():
            if value == old.get(key) or (*path, key) in spared:
                continue
            if not isinstance(value, dict):
                table[key] = value
            elif isinstance(table.get(key), dict):
                apply(table[key], old.get(key, {}), value, *path, key)
            else:
                table[key] = _inline(value) if path and has_dotted_keys else value

    apply(document, old, new)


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
