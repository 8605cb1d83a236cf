import gc
import os
import shutil
import signal
import sys
from contextlib import closing

import pytest
from hypothesis import settings

from harness import command_line
from harness.fork_server import ForkServer
from harness.pulse import NO_DEVICES, alsa_devices, looped_room
from tests import no_skips

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A run in the background ignores Ctrl-C, and the programs under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Hundreds of tests start the command, and each would compile it afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# The tests are run side by side, so NumPy's own threads would only take turns.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# As the command does. Or much of the time goes to looking for garbage in models and graphs.
gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real saves and settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("KORTSPILL_HOME", str(folder))
    return folder


@pytest.fixture(scope="session", autouse=True)
def fork_server():
    """Spare each start of the command its imports. Only Linux forks safely after them."""
    with closing(ForkServer()) as server:
        command_line.fork_server = server if sys.platform == "linux" else None
        yield


def pytest_addoption(parser):
    parser.addoption("--turns", type=int, default=300, help="random utterances in each mode")
    parser.addoption("--games", type=int, default=100, help="beside each second referee")
    parser.addoption("--no-skips", action="store_true", help="a test that is skipped fails")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since the tests of sound spend their time waiting for it."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_modifyitems(items):
    """The tests that run in real time go first, to one worker, while the others use the cores.

    Those in a browser go last and in a row, so that each worker starts Chromium once.
    """
    items.sort(
        key=lambda item: ("needs_pulse" not in item.fixturenames, "browser" in item.fixturenames)
    )


def pytest_configure(config):
    if config.getoption("--no-skips"):
        config.pluginmanager.register(no_skips)


def pytest_unconfigure():
    gc.unfreeze()  # A command that is run in this process freezes the tests' garbage too.


@pytest.fixture(scope="session")
def ear():
    from kortspill.hearing.ear import Ear

    return Ear("vosk", tables=8)


@pytest.fixture
def needs_pulse():
    if sys.platform != "linux" or not (shutil.which("pulseaudio") and shutil.which("paplay")):
        pytest.skip("needs pulseaudio and libasound2-plugins")


@pytest.fixture
def room(needs_pulse):
    with looped_room() as looped:
        yield looped


@pytest.fixture
def no_sound_card(tmp_path):
    if sys.platform != "linux":
        pytest.skip("devices are hidden through ALSA")
    with alsa_devices(tmp_path, NO_DEVICES):
        yield


@pytest.fixture
def notices():
    return []


@pytest.fixture
def worker(tmp_path, monkeypatch):
    """Run some Python of the test's own in the speech worker, before the real thing."""
    from kortspill.voice.synthesis import synthesiser as synthesis

    def sabotage(code):
        script = tmp_path / "worker.py"
        real = f"import runpy; runpy.run_path({str(synthesis.WORKER)!r}, run_name='__main__')"
        script.write_text(f"{code}\n{real}", "utf-8")
        monkeypatch.setattr(synthesis, "WORKER", script)

    return sabotage
