"""Converts the engine's values to JSON for the pages."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any

from kortspill.engine.cards import Card, Rank
from kortspill.lang.nb.phrasebook import Person

Json = dict[str, Any]


def plain(value: object) -> Any:
    """Convert a value to JSON. Cards and ranks become their codes; seats stay numbers."""
    if value is None or type(value) in (int, str, bool):  # Most values are.
        return value
    match value:
        case Card():
            return str(value)
        case Rank():
            return value.code
        case Enum():
            return value.value
        case Person():
            return value.name
        case Mapping():
            return {str(plain(key)): plain(each) for key, each in value.items()}
        case frozenset():
            return [plain(each) for each in sorted(value)]
        case tuple() | list():
            return [plain(each) for each in value]
        case _ if is_dataclass(value):
            return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    return value
