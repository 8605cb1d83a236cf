"""The labelled phrases that the parser and the ear learn from."""

import json
from typing import Any

from kortspill.intents import Intent, Reading
from kortspill.models.learn.stamps import ROOT

PHRASES = ROOT / "models" / "phrases"
#: The table that they were written for.
NAMES = ("Kari", "Petter", "Åse", "Ole Martin", "Bjørn")


def labelled_phrases(files_like: str = "*") -> list[dict[str, Any]]:
    files = sorted(PHRASES.glob(f"{files_like}.jsonl"))
    return [json.loads(line) for file in files for line in file.read_bytes().splitlines()]


def is_right(phrase: dict[str, Any], reading: Reading) -> bool:
    """Talk that must `never` be read as one intent may be read as any other."""
    if phrase["intent"] == Intent.NONE and "never" in phrase:
        return reading.intent != phrase["never"] and not reading.is_move
    return (reading.intent, reading.slots) == (phrase["intent"], phrase["slots"])
