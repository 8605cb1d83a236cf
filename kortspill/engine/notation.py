"""Writing and parsing the referee's notes as lines of a save. docs/real-cards.md lists them.

>>> from kortspill.engine.notes import ScoreIs
>>> note_text(Amendment(1, ScoreIs(0, 12)))
'amend 1 score 0 12'
"""

from collections.abc import Iterable
from dataclasses import Field, astuple, fields
from typing import Any

from kortspill.engine.cards import Rank
from kortspill.engine.contract import require
from kortspill.engine.notes import Amendment, Note, Written

AMEND, AND, WITH = "amend", ";", "+"
#: The counts that a save may hold: wider than any that the referee writes.
COUNTS = range(10**9)


def note_text(written: Written) -> str:
    if isinstance(written, tuple):
        return f"{AND} ".join(map(note_text, written))
    if isinstance(written, Amendment):
        return f"{AMEND} {written.back} {note_text(written.note)}"
    return " ".join([written.name, *map(_word, astuple(written))])


def read_note(text: str, kinds: Iterable[type[Note]], players: int) -> Written:
    """Parse one line of notes. Raises `LookupError` or `ValueError`."""
    by_name = {kind.name: kind for kind in kinds}

    def note(words: list[str]) -> Note:
        kind = by_name[words[0]]
        pairs = zip(fields(kind), words[1:], strict=True)
        return kind(*(_value(field, word, players) for field, word in pairs))

    if AND in text:
        return tuple(note(part.split()) for part in text.split(AND))
    match text.split():
        case [name, back, *words] if name == AMEND:
            return Amendment(_number("back", back, COUNTS), note(words))
        case words:
            return note(words)


def _word(value: int | tuple[int, ...]) -> str:
    if isinstance(value, tuple):
        return WITH.join(map(str, value))
    return value.code if isinstance(value, Rank) else str(int(value))


def _value(field: Field[Any], word: str, players: int) -> int | tuple[int, ...]:
    if field.type == tuple[int, ...]:
        return tuple(_number(field.name, seat, range(players)) for seat in word.split(WITH))
    if field.type is Rank:
        return Rank.from_code(word)
    if field.type is bool:
        return bool(_number(field.name, word, range(2)))
    return _number(field.name, word, COUNTS if field.name == "count" else range(players))


def _number(field: str, word: str, allowed: range) -> int:
    require(field, int(word), allowed)
    return int(word)
