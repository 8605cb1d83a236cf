"""The add-on's start script and files. `.ci/addon` runs its build steps too."""

import json
import os
import re
import socket
import subprocess
import sys
import tomllib
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import yaml

pytest.importorskip("wyoming")

from harness import web_server
from harness.speech import speak
from harness.wyoming_server import HOST, Client
from kortspill.cli import addon as start
from kortspill.voice.audio import to_pcm16
from kortspill.voice.store import models as store
from tests.cli.supervisor import HOME_ADDRESS, TOKEN, stand_in_supervisor

ROOT = Path(__file__).parents[2]
CONFIG = yaml.safe_load((ROOT / "config.yaml").read_bytes())


def test_it_has_the_projects_version_and_words_for_every_option():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert CONFIG["version"] == project["version"]
    words = [yaml.safe_load(path.read_bytes()) for path in ROOT.glob("translations/*.yaml")]
    described = [list(each["configuration"]) for each in words]
    assert [*described, list(CONFIG["options"])] == [list(CONFIG["schema"])] * 3


def test_its_build_is_pinned():
    steps = (ROOT / "Dockerfile").read_text("utf-8")
    assert re.search(r"^FROM debian:[a-z]+-\d{8}-slim$", steps, re.MULTILINE)
    assert (ROOT / re.search(r"PIP_CONSTRAINT=/src/(\S+)", steps)[1]).is_file()


@contextmanager
def running(home, supervisor, **options):
    """The add-on, with its announced `port`, its `ingress_port` and in the end its `log`."""
    home.mkdir()
    (home / "options.json").write_text(json.dumps(CONFIG["options"] | options))
    with socket.create_server((HOST, 0)) as probe:
        ingress_port = probe.getsockname()[1]
    # The pages take any free port on loopback.
    program = (
        "import signal, sys; from kortspill.cli import addon\n"
        "signal.signal(signal.SIGTERM, lambda *_: sys.exit())\n"
        "addon.Supervisor.home_network = lambda _, names: addon.Network(0, aliases=names)\n"
        "addon.addon()"
    )
    entry = ["-c", program] if options.get("phones") else ["-m", "kortspill.cli.addon"]
    ports = ["--host", HOST, "--port", "0", "--ingress-port", str(ingress_port)]
    with subprocess.Popen(
        [sys.executable, *entry, *ports, "--supervisor", supervisor.url],
        env=os.environ | {"HF_ENDPOINT": supervisor.url, "SUPERVISOR_TOKEN": TOKEN},
        stderr=subprocess.PIPE,
        text=True,
    ) as addon:
        try:
            announced = supervisor.discovered.get(timeout=120)
            host, _, port = announced["config"]["uri"].rpartition(":")
            assert (announced["service"], host) == ("wyoming", f"tcp://{socket.gethostname()}")
            addon.port, addon.ingress_port = int(port), ingress_port
            yield addon
        finally:
            addon.terminate()
        addon.log = addon.stderr.read()
    assert addon.returncode == 0


def open_web_ui(addon, source=HOST, method="GET", path="/"):
    with closing(HTTPConnection(HOST, addon.ingress_port, 60, (source, 0))) as connection:
        connection.request(method, path)
        response = connection.getresponse()
        return response.status, response.read().decode()


@pytest.fixture(autouse=True)
def no_models(tmp_path, monkeypatch):
    monkeypatch.setenv("KORTSPILL_MODELS", str(tmp_path / "models"))


def test_it_announces_itself_and_plays_though_nothing_can_be_fetched(home):
    with (
        stand_in_supervisor(is_busy_at_first=True) as supervisor,
        running(home, supervisor, engine="whisper", voice="piper") as addon,
    ):
        assert Client(addon.port).say("spill agurk").listens
        assert "phones option" in open_web_ui(addon)[1]
    assert addon.log.count("Going on without") == 2
    assert list(home.glob("rooms/*/saves/*.json"))


def test_it_hears_though_its_whisper_will_not_load(home):
    folder = store.place_for(store.Kind.WHISPER, "some/whisper").path
    folder.mkdir(parents=True)
    (folder / "model.bin").write_text("damaged")
    with stand_in_supervisor() as supervisor, running(home, supervisor, engine="whisper") as addon:
        assert "agurk" in Client(addon.port).transcribe(to_pcm16(speak("Spill agurk med meg.")))
    assert addon.log.count("Going on without Whisper") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second address on loopback")
def test_only_the_supervisor_gets_the_links_and_the_log_has_none(home):
    with stand_in_supervisor() as supervisor, running(home, supervisor, phones=True) as addon:
        Client(addon.port).say("spill agurk", satellite_id="<stua>")
        link = Client(addon.port).link_to("<stua>")
        open_web_ui(addon, "127.0.0.2", "POST", "/?upgrade=no")
        open_web_ui(addon, path="/?upgrade=no")
        page, (status, refusal) = open_web_ui(addon)[1], open_web_ui(addon, source="127.0.0.2")
        declined = open_web_ui(addon, method="POST", path="/?upgrade=no")[1]
    assert f'href="{link}"' in page
    assert ("<details open>" in page, "<details open>" in declined) == (True, False)
    assert "Apache 2.0" in declined
    assert "&lt;stua&gt;" in page
    assert status == 403
    assert urlsplit(link).path not in refusal + addon.log


def test_its_page_says_where_a_television_joins_and_a_bad_name_stops_nothing(home):
    options = {"phones": True, "allow_hosts": ["stue.lan", "ikke et navn"]}
    with stand_in_supervisor() as supervisor, running(home, supervisor, **options) as addon:
        Client(addon.port).say("spill agurk", satellite_id="stua")
        table = web_server.Client(Client(addon.port).link_to("stua"))
        assert f"<b>{table.origin}/</b>" in open_web_ui(addon)[1]
        assert table.request("GET", "/", Host="stue.lan", Origin=None)[0] == 200
        assert table.pair_a_television().open().view["game"] == "agurk"
    assert "'ikke et navn'" in addon.log


def test_the_supervisor_says_where_phones_find_the_pages(monkeypatch):
    monkeypatch.setattr(start, "_PublishedPort", lambda *place: place)
    with stand_in_supervisor() as supervisor:
        known = start.Supervisor(supervisor.url, TOKEN).home_network([])
        refused = start.Supervisor(supervisor.url, "wrong").home_network([])
    assert known == (10761, [HOME_ADDRESS, "homeassistant.local"], [])
    assert refused == (10751, ["homeassistant.local"], [])
