"""The tests and the benchmarks share only what is in harness/."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [("tests", "benchmarks"), ("benchmarks", "tests"), ("harness", "tests|benchmarks")],
)
def test_a_folder_does_not_import(folder, forbidden):
    pattern = re.compile(rf"^\s*(from|import) ({forbidden})\b", re.MULTILINE)
    files = [*(ROOT / folder).rglob("*.py")]
    assert files
    assert [file for file in files if pattern.search(file.read_text("utf-8"))] == []
