"""The labelled phrases that the parser and the ear learn from."""

import json
from typing import Any

from kortspill.commands.base import Command
from kortspill.models.learn.stamps import ROOT

PHRASES = ROOT / "models" / "phrases"
#: The table that they were written for.
NAMES = ("Kari", "Petter", "Åse", "Ole Martin", "Bjørn")


def labelled_phrases(files_like: str = "*") -> list[dict[str, Any]]:
    files = sorted(PHRASES.glob(f"{files_like}.jsonl"))
    return [json.loads(line) for file in files for line in file.read_bytes().splitlines()]


def is_right(phrase: dict[str, Any], command: Command) -> bool:
    """Compare a command with its label. Talk that must `never` be one intent may be any other."""
    if phrase["intent"] == "none" and "never" in phrase:
        return command.intent != phrase["never"] and not command.names_a_card
    return (command.intent, command.slots) == (phrase["intent"], phrase["slots"])
