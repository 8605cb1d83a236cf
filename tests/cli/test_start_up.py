import re
import subprocess
import sys

import pytest

UNUSED = {"aiohttp", "asyncio", "multiprocessing", "numpy", "sounddevice", "vosk"}


@pytest.mark.parametrize("front_end", ["--json", "--plain"])
def test_a_typed_game_imports_neither_servers_nor_sound(front_end):
    command = [sys.executable, "-X", "importtime", "-m", "kortspill", "agurk", "-pKari", "-pÅse"]
    log = subprocess.run([*command, front_end], input=b"", capture_output=True, check=True).stderr
    imported = set(re.findall(r"\| +(\w+)$", log.decode(), re.MULTILINE))
    assert "click" in imported
    assert imported & UNUSED == set()
