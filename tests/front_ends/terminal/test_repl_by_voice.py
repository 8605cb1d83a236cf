"""The REPL and the plain mode with a real microphone and speaker."""

import pytest

from harness.command_line import TWO
from harness.pulse import wait_until
from harness.speech import record

pytest.importorskip("pexpect")

from tests.terminal import CTRL_C, CTRL_D, Terminal

EMBEDDED = ["--engine", "vosk", "--tts", "pyttsx3"]


def test_a_spoken_move_is_printed_above_what_is_being_typed(room, tmp_path):
    record(tmp_path / "move.wav", 2, "Jeg legger det laveste kortet")
    with Terminal("agurk", *TWO, "--voice", *EMBEDDED, "--seed", 3) as terminal:
        terminal.wait_for("Din hånd")
        terminal.press("\x1b")
        terminal.wait_for("lytter")
        terminal.press("hvem le")
        room.play(tmp_path / "move.wav")
        terminal.wait_for("Du legger")
        assert terminal.text.index("Du legger") < terminal.text.index("› hvem le")
        terminal.type("der")
        terminal.wait_for("Ingen har poeng")


@pytest.mark.parametrize(
    ("mode", "key"), [("--plain", CTRL_C), ("--plain", CTRL_D), ("--json", CTRL_C)]
)
def test_leaving_waits_for_neither_voice_nor_microphone(room, mode, key):
    with Terminal("agurk", *TWO, mode, "--voice", *EMBEDDED) as terminal:
        terminal.wait_for("Agurk")
        terminal.press("snakk saktere\n" * 3 + "hjelp\n")
        terminal.wait_for("angre")
        terminal.press(key)
        wait_until(lambda: not terminal.process.isalive(), 10)
        assert terminal.exit_status() == 0


def test_without_devices_it_says_so_and_goes_on_in_text(no_sound_card):
    with Terminal("agurk", *TWO, "--voice", *EMBEDDED, "--seed", 3) as terminal:
        terminal.wait_for("Din hånd")
        assert "mikrofon" in terminal.text
        terminal.type("laveste")
        terminal.wait_for("Du legger")


def test_the_first_spoken_game_offers_a_natural_voice(room, tmp_path, monkeypatch):
    monkeypatch.setenv("KORTSPILL_MODELS", str(tmp_path / "models"))
    with Terminal("agurk", *TWO, "--child") as terminal:
        terminal.wait_for("Skriv ja eller nei")
        terminal.type("nei")
        terminal.wait_for("Din hånd")
        assert [each.name for each in (tmp_path / "models").iterdir()] == ["upgrade-answered"]
