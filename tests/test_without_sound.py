"""Where the sound libraries have no wheels, and so are not installed."""

import os
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from harness.command_line import TWO, run
from kortspill.front_ends.sound import Sound, SoundOptions
from kortspill.lang.nb.speech import sound as words

ABSENT = [
    "av",
    "espeakng_loader",
    "httpx2",
    "huggingface_hub",
    "pywebrtc_audio",
    "sounddevice",
    "soxr",
    "vosk",
]


@pytest.fixture
def bare(tmp_path):
    for name in ABSENT:
        (tmp_path / f"{name}.py").write_text(f"raise ModuleNotFoundError(name={name!r})")
    path = filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")])
    return {"PYTHONPATH": os.pathsep.join(path), "PYTHONUTF8": "1"}


@pytest.mark.parametrize(
    ("system", "machine"),
    [("linux", "armv7l"), ("linux", "armv6l"), ("linux", "i686"), ("win32", "ARM64")],
)
def test_such_a_computer_is_asked_to_install_none_of_them(system, machine):
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    computer = {"sys_platform": system, "platform_machine": machine}
    needs = map(Requirement, project["project"]["dependencies"])
    names = {each.name for each in needs if not each.marker or each.marker.evaluate(computer)}
    assert "hassil" in names
    assert not {name.replace("-", "_") for name in names} & set(ABSENT)


def test_the_game_says_once_what_is_missing_and_plays_in_text(bare):
    result = run("agurk", *TWO, "--seed", 1, "--voice", stdin="legg det laveste\n", env=bare)
    said = result.stdout.decode()
    assert (result.returncode, said.count(words.notice("no_library")[:80])) == (0, 1)
    assert "tikket" in said


@pytest.mark.parametrize(
    "command", [["doctor"], ["hear", "a.wav"], ["models", "fetch", "a/b"], ["--audio-in", "a.wav"]]
)
def test_what_is_only_about_sound_names_the_library(bare, command):
    result = run(*command, env=bare)
    assert (result.returncode, b"is not installed" in result.stdout + result.stderr) == (1, True)


def test_without_an_echo_canceller_it_still_speaks_and_listens(room, notices, monkeypatch):
    monkeypatch.setitem(sys.modules, "kortspill.voice.capture.barge_in", None)
    with Sound(SoundOptions(speak=True, listen=True, engine="vosk"), notices.append) as sound:
        assert (sound.can_listen, sound.is_silent_for(0), notices) == (True, True, [])
