"""What one utterance wrote, as a line of a save. docs/real-cards.md lists the notes.

>>> note_text(notes.Amendment(1, notes.Questioned(0, 2, Rank.QUEEN)))
'amend 1 ask 0 2 Q'
"""

from dataclasses import astuple, fields
from functools import lru_cache

from kortspill.engine import notes
from kortspill.engine.cards import Rank
from kortspill.engine.contract import require

KINDS: dict[str, type[notes.Note]] = {
    "ask": notes.Questioned,
    "answer": notes.Answered,
    "draw": notes.Caught,
    "book": notes.Book,
    "play": notes.Called,
    "trick": notes.TookTrick,
    "last": notes.LastTrick,
    "turn": notes.TurnIs,
    "cards": notes.Holds,
    "sea": notes.SeaHolds,
    "score": notes.ScoreIs,
    "round-over": notes.RoundIsOver,
    "game-over": notes.GameIsOver,
}
NAMES = {kind: name for name, kind in KINDS.items()}
AMEND, AND = "amend", ";"
#: Wider than any that the referee writes.
COUNTS = range(10**9)


@lru_cache(maxsize=4096)
def note_text(written: notes.Written) -> str:
    if isinstance(written, tuple):
        return f"{AND} ".join(map(note_text, written))
    if isinstance(written, notes.Amendment):
        return f"{AMEND} {written.back} {note_text(written.note)}"
    values = (value.code if isinstance(value, Rank) else int(value) for value in astuple(written))
    return " ".join([NAMES[type(written)], *map(str, values)])


def read_note(text: str, players: int) -> notes.Written:
    """Raises `LookupError` or `ValueError`."""
    if AND in text:
        return tuple(_note(part.split(), players) for part in text.split(AND))
    match text.split():
        case [name, back, *words] if name == AMEND:
            return notes.Amendment(_number("back", back, COUNTS), _note(words, players))
        case words:
            return _note(words, players)


def _note(words: list[str], players: int) -> notes.Note:
    kind = KINDS[words[0]]
    values = {
        field.name: _value(field.name, word, players)
        for field, word in zip(fields(kind), words[1:], strict=True)
    }
    return kind(**values)  # type: ignore[arg-type]


def _value(field: str, word: str, players: int) -> int:
    if field == "rank":
        return Rank.from_code(word)
    if field == "lucky":
        return bool(_number(field, word, range(2)))
    return _number(field, word, COUNTS if field == "count" else range(players))


def _number(field: str, word: str, allowed: range) -> int:
    require(field, int(word), allowed)
    return int(word)
