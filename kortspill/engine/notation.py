"""Writing and parsing the referee's notes as lines of a save. docs/real-cards.md lists them.

>>> from kortspill.engine.notes import ScoreIs
>>> note_text(Amendment(1, ScoreIs(0, 12)))
'amend 1 score 0 12'
"""

from collections.abc import Iterable
from dataclasses import Field, astuple, fields
from typing import Any

from kortspill.engine.cards import Rank
from kortspill.engine.contract import ENDING_RULES, NO_VALUE, require
from kortspill.engine.notes import Amendment, Insertion, Note, Written

AMEND, STRIKE, INSERT, AND, WITH = "amend", "strike", "insert", ";", "+"
#: The numbers that a save may hold: wider than any that the referee writes.
COUNTS, POINTS = range(10**9), range(-(10**9), 10**9)


def note_text(written: Written) -> str:
    match written:
        case tuple():
            return f"{AND} ".join(map(note_text, written))
        case Amendment(back, note):
            return f"{AMEND} {back} {note_text(note)}" if note else f"{STRIKE} {back}"
        case Insertion(back, note):
            return f"{INSERT} {back} {note_text(note)}"
    return " ".join([written.name, *map(_word, astuple(written))])


def read_note(text: str, kinds: Iterable[type[Note]], players: int) -> Written:
    """Parse one line of notes. Raises `LookupError` or `ValueError`."""
    by_name = {kind.name: kind for kind in kinds}

    def note(words: list[str]) -> Note:
        kind = by_name[words[0]]
        pairs = zip(fields(kind), words[1:], strict=True)
        return kind(*(_value(field, word, players) for field, word in pairs))

    def part(text: str) -> Note | Amendment | Insertion:
        match text.split():
            case [name, back] if name == STRIKE:
                return Amendment(_number("back", back, COUNTS))
            case [name, back, *words] if name in (AMEND, INSERT):
                kind = Amendment if name == AMEND else Insertion
                return kind(_number("back", back, COUNTS), note(words))
            case words:
                return note(words)

    return tuple(map(part, text.split(AND))) if AND in text else part(text)


def _word(value: int | str | tuple[int, ...] | None) -> str:
    match value:
        case tuple():
            return WITH.join(map(str, value))
        case Rank():
            return value.code
        case int():
            return str(int(value))
    return value or NO_VALUE


def _value(field: Field[Any], word: str, players: int) -> object:
    match field.name:
        case "players":
            return tuple(_number(field.name, seat, range(players)) for seat in word.split(WITH))
        case "rank":
            return Rank.from_code(word)
        case "count" | "points":
            return _number(field.name, word, COUNTS if field.name == "count" else POINTS)
        case "key":
            require(field.name, word, ENDING_RULES)
            return word
        case "value":
            return int(word) if word.isdecimal() else None if word == NO_VALUE else word
    if field.type is bool:
        return bool(_number(field.name, word, range(2)))
    return _number(field.name, word, range(players))


def _number(field: str, word: str, allowed: range) -> int:
    require(field, int(word), allowed)
    return int(word)
