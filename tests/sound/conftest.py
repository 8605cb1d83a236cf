import shutil
import sys

import pytest

from tests.sound.pulse import NO_DEVICES, alsa_devices, looped_room


@pytest.fixture
def room():
    if sys.platform != "linux" or not (shutil.which("pulseaudio") and shutil.which("paplay")):
        pytest.skip("needs pulseaudio and libasound2-plugins")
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
