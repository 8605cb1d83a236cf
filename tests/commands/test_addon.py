"""The add-on's start script and files. `.ci/addon` runs its build steps too."""

import json
import os
import socket
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import yaml

pytest.importorskip("wyoming")

from tests.commands.supervisor import TOKEN, stand_in_supervisor
from tests.shells.home_assistant.served import HOST, Client

ROOT = Path(__file__).parents[2]
CONFIG = yaml.safe_load((ROOT / "config.yaml").read_bytes())


def test_it_has_the_projects_version_and_words_for_every_option():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert CONFIG["version"] == project["version"]
    words = [yaml.safe_load(path.read_bytes()) for path in ROOT.glob("translations/*.yaml")]
    described = [list(each["configuration"]) for each in words]
    assert [*described, list(CONFIG["options"])] == [list(CONFIG["schema"])] * 3


def test_it_announces_itself_and_plays_though_nothing_can_be_fetched(home, tmp_path):
    home.mkdir()
    options = CONFIG["options"] | {"engine": "whisper", "voice": "piper"}
    (home / "options.json").write_text(json.dumps(options))
    with stand_in_supervisor(is_busy_at_first=True) as supervisor:
        start = ["-m", "kortspill.commands.addon", "--host", HOST, "--port", "0"]
        place = {"KORTSPILL_MODELS": str(tmp_path / "models"), "HF_ENDPOINT": supervisor.url}
        with subprocess.Popen(
            [sys.executable, *start, "--supervisor", supervisor.url],
            env=os.environ | place | {"SUPERVISOR_TOKEN": TOKEN},
            stderr=subprocess.PIPE,
            text=True,
        ) as addon:
            try:
                announced = supervisor.discovered.get(timeout=120)
                host, _, port = announced["config"]["uri"].rpartition(":")
                assert Client(int(port)).say("spill agurk").listens
            finally:
                addon.terminate()
            log = addon.stderr.read()
    assert (announced["service"], host) == ("wyoming", f"tcp://{socket.gethostname()}")
    assert (addon.returncode, log.count("Going on without")) == (0, 2)
    assert list(home.glob("rooms/*/saves/*.json"))
