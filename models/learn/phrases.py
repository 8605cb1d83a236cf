"""The labelled phrases that the parser and the ear learn from."""

import json
from typing import Any

from kortspill.models.learn.stamps import ROOT

PHRASES = ROOT / "models" / "phrases"
#: The table that they were written for.
NAMES = ("Kari", "Petter", "Åse", "Ole Martin", "Bjørn")


def labelled_phrases() -> list[dict[str, Any]]:
    files = sorted(PHRASES.glob("*.jsonl"))
    return [json.loads(line) for file in files for line in file.read_bytes().splitlines()]
