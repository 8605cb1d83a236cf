import os
import signal
import socket
import subprocess
import sys

import pytest
from click.testing import CliRunner
from wyoming.audio import AudioChunk
from wyoming.event import read_event, write_event
from wyoming.tts import Synthesize

from harness.wyoming_server import EMBEDDED, HOST, Served
from kortspill.cli import serve as command


def run(*options, port=0):
    arguments = ["-m", "kortspill", "serve", "--uri", f"tcp://{HOST}:{port}", *options]
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=60)


def test_it_listens_on_loopback_unless_told_otherwise():
    assert command.serve.make_context("serve", []).params["address"] == ("127.0.0.1", 10750)


@pytest.mark.parametrize(
    "uri",
    [
        "",
        "10750",
        "tcp://:10750",
        "tcp://host",
        "tcp://host:99999",
        "stdio://",
        "tcp://[",
        "tcp://a..b:1",
    ],
)
def test_a_bad_uri_is_wrong_usage(uri):
    result = CliRunner().invoke(command.serve, ["--uri", uri])
    assert result.exit_code == 2
    assert "tcp://HOST:PORT" in result.output


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "wyoming", None)
    result = CliRunner().invoke(command.serve)
    assert result.exit_code == 1
    assert "home-assistant" in result.output


def test_a_port_in_use_is_named():
    with socket.create_server((HOST, 0)) as taken:
        port = taken.getsockname()[1]
        result = run(*EMBEDDED, port=port)
    assert result.returncode == 1
    assert str(port) in result.stderr
    assert "Traceback" not in result.stderr


def test_a_missing_model_is_named():
    result = run("--model", "no-such-model")
    assert result.returncode == 1
    assert result.stderr.startswith("Error: No model is called 'no-such-model'")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signals to send.")
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_it_stops_cleanly_in_the_midst_of_work(home, stop):
    with (
        Served(home, is_apart=True) as server,
        server.connect() as listening,
        server.connect() as speaking,
    ):
        server.say("spill agurk")
        write_event(AudioChunk(16_000, 2, 1, bytes(32_000)).event(), listening)
        write_event(Synthesize("Hei. " * 700).event(), speaking)
        read_event(speaking)
        # To all its processes, as a terminal and systemd do.
        os.killpg(server.process.pid, stop)
        log = server.process.communicate(timeout=30)[1]
    assert (server.process.returncode, log) == (0, b"")
