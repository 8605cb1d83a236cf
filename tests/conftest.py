import signal

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A run in the background ignores Ctrl-C, and the programs under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real saves and settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("KORTSPILL_HOME", str(folder))
    return folder


def pytest_addoption(parser):
    parser.addoption("--turns", type=int, default=500, help="random utterances in each mode")
