"""`kortspill play --web` and its flags."""

import os
import socket
import ssl
import subprocess
import sys

import pytest

from harness.command_line import KORTSPILL, run
from harness.speech import record
from harness.web_server import Client, Served, lines, said
from tests.decks import stacked

TWO = ("agurk", "-pKari", "-pÅse")


def test_json_has_the_table_and_the_peoples_seats_on_loopback():
    with Served(*TWO, "-pPetter:easy") as served:
        assert served.printed == {"table": served.table, "seats": served.seats}
        assert list(served.seats) == ["Kari", "Åse"]
        assert len(Client(served.seats["Åse"]).open().hand) == 7


def test_a_port_that_is_taken_is_said_with_the_remedy_and_starts_no_game(home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run(*TWO, "--web", "--port", taken.getsockname()[1])
    assert result.returncode == 1
    assert b"is taken" in result.stderr
    assert b"--port" in result.stderr
    assert not (home / "saves").exists()


@pytest.mark.parametrize("flags", [["--port=1"], ["--web", "--port=65536"]], ids=" ".join)
def test_a_port_that_cannot_be_meant_is_wrong_usage(flags):
    assert run(*flags).returncode == 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs echo as a browser")
def test_lan_opens_a_browser_and_prints_a_qr_code():
    command, env = [*KORTSPILL, "--lan", "--port=0"], {**os.environ, "BROWSER": "echo opened %s"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=env) as process:
        shown = ""
        while "opened" not in shown and (line := process.stdout.readline()):
            shown += line
        process.terminate()
    table = shown.split()[1]
    assert table.startswith("http://127.0.0.1:")
    assert f"opened {table}" in shown
    assert shown.count("█") > 100


def test_the_certificate_is_kept_so_that_a_phone_accepts_it_once(home):
    with Served(*TWO, "--https"):
        trusting = ssl.create_default_context(cafile=home / "web" / "certificate.pem")
    with Served(*TWO, "--https") as served:
        assert len(Client(served.seats["Kari"], trusting).open().hand) == 7


def test_damaged_links_are_replaced_and_the_game_is_resumed(home):
    with Served(*TWO) as served:
        hand = Client(served.seats["Kari"]).open().hand
    (home / "web" / str(served.port) / "table.json").write_text('{"keys": 3')
    with Served("--resume", port=served.port) as resumed:
        assert Client(resumed.seats["Kari"]).open().hand == hand
    assert "new links" in resumed.errors


def test_saying_goodbye_leaves_the_server_and_the_game():
    with Served(*TWO, "--rule=hand=2", deck=stacked("♠2 ♠3", "♥4 ♥5")) as served:
        kari = Client(served.seats["Kari"]).open()
        kari.say("avslutt")
        assert "lagret" in Client(served.seats["Åse"]).open().say("ja")
        kari.wait_for(said)
        assert "Kari legger" in kari.say("legg toeren")


def test_the_computers_microphone_listens_for_everyone_and_its_speaker_speaks(tmp_path):
    heard, spoken = record(tmp_path / "in.wav", "Jeg legger kongen"), tmp_path / "out.wav"
    sound = ("--engine=vosk", f"--audio-in={heard}", f"--audio-out={spoken}")
    with Served(*TWO, "--rule=hand=2", *sound, deck=stacked("♠2 ♠K", "♥4 ♥5")) as served:
        aase = Client(served.seats["Åse"]).open(sound="on")
        if not aase.view["moves"]:
            aase.wait_for(lambda update: update["view"]["moves"])
        assert aase.view["board"]["face_up"] == [[0, "♠K"]]
        aase.post("tap", card="♥4")
        update = aase.wait_for(said)
        assert not any(line["is_spoken"] for line in lines(update))
    assert spoken.stat().st_size > 100_000
