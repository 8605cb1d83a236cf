"""Whole conversations, played through the command."""

from pathlib import Path

import pytest

from harness.conversations import cases_in, judge

#: As measured. Lower them when you can, and never raise them. The benchmark plays all batches.
MOST_MISSES = {"batch-0": 0, "batch-2": 8}
#: Any training of the tagger moves a few borderline conversations, either way.
MOVED_BY_TRAINING = 3


@pytest.mark.parametrize("name", MOST_MISSES)
def test_they_end_right_as_often_as_before_and_hardly_ever_with_a_wrong_change(name):
    cases = cases_in(Path(__file__).with_name(f"{name}.jsonl"))
    missed = {case["lines"][-1]: v for case in cases if (v := judge(case)).missed}
    assert len(missed) <= MOST_MISSES[name] + MOVED_BY_TRAINING, missed
    assert sum(verdict.is_wrong for verdict in missed.values()) <= 2, missed
