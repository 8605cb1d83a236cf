"""The labelled phrases, which guard against losing what the parser has learned."""

import json
from pathlib import Path

import pytest

from kortspill.lang.nb.parser import parse
from kortspill.models.learn.phrases import is_right
from kortspill.utterance import Situation

PHRASES = Path(__file__).parents[2] / "models" / "phrases"
NAMES = ("Kari", "Petter", "Åse", "Ole Martin", "Bjørn")


def misread(file, kind=None):
    phrases = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    commands = [
        (p, parse(p["text"], Situation(p["game"], NAMES)))
        for p in phrases
        if kind in (None, p["kind"])
    ]
    misses = [(p["text"], r) for p, r in commands if not is_right(p, r)]
    return misses, len(commands)


def test_every_plain_phrase_of_the_first_batch_is_read():
    assert misread(PHRASES / "batch-0.jsonl", "plain")[0] == []


# The largest are left to the benchmark: `validation/` has their kinds.
LEARNED = [file for file in sorted(PHRASES.glob("*.jsonl")) if file.stat().st_size < 100_000]


@pytest.mark.parametrize("file", LEARNED, ids=lambda file: file.stem)
def test_nearly_all_are_read_and_hardly_any_as_a_wrong_move(file):
    misses, total = misread(file)
    assert len(misses) <= 0.025 * total, misses
    assert sum(command.names_a_card for _, command in misses) <= 0.005 * total, misses


#: Any refit of the classifier moves a few borderline phrases, either way.
MOVED_BY_A_REFIT = 2
#: As measured when each was last mended. Lower them when you can, and never raise them.
MOST_MISSES = {
    "batch-5": 15,
    "batch-6": 21,
    "blind": 9,
    "remarks": 12,
    "spoken": 0,
    "talk": 35,
    "vri-atter": 0,
    "vri-atter-2": 6,
}


UNLEARNED = [*sorted(PHRASES.glob("validation/*.jsonl")), PHRASES / "test" / "blind.jsonl"]


@pytest.mark.parametrize("file", UNLEARNED, ids=lambda file: file.stem)
def test_unlearned_phrases_are_read_as_well_as_before_and_make_no_wrong_move(file):
    misses, _ = misread(file)
    count, most = len(misses), MOST_MISSES[file.stem] + MOVED_BY_A_REFIT
    # The blind misses are not shown, so that nobody mends the parser on them by accident.
    assert count <= most, "" if file.stem == "blind" else misses
    assert [text for text, command in misses if command.names_a_card and not command.doubtful] == []
