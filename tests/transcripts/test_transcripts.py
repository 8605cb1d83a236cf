from importlib.util import find_spec
from pathlib import Path

import pytest

if not find_spec("wyoming"):
    pytest.skip("needs the home-assistant extra", allow_module_level=True)

from tests.transcripts.replay import replay


@pytest.mark.parametrize("file", sorted(Path(__file__).parent.glob("*.txt")), ids=lambda f: f.stem)
def test_an_evening_goes_as_it_was_recorded(file, home):
    recorded = file.read_text(encoding="utf-8")
    assert replay(recorded, home).splitlines() == recorded.splitlines()
