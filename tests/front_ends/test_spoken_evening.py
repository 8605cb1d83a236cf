"""Leaving, bedtime and the short mode, as synthetic speech through `--audio-in`."""

from harness.command_line import objects, run
from harness.speech import record
from tests.tables import AGURK

SEATS = ["-p", "Kari", "-p", "Åse", "-p", "Nora", "--seed", "1"]
BY_EAR = ["--json", "--engine", "vosk", "--tts", "pyttsx3"]


def test_an_evening_is_heard_to_its_end(tmp_path):
    sentences = ["Vi har ti minutter", "Ikke snakk så mye", "Ta over for Nora", "Nora er tilbake"]
    sentences += ["Dette blir siste runde", "Takk for i kveld", "Ja"]
    recording = record(tmp_path / "table.wav", *sentences)
    _, short, brief, left, back, last, _, goodbye = objects(
        run("play", AGURK, *SEATS, *BY_EAR, "--audio-in", recording)
    )
    assert short["rules"]["rounds"] == 5
    assert brief["say"].startswith("Da sier jeg mindre.")
    assert (left["away"], back["away"]) == (["Nora"], [])
    assert last["events"] == [{"type": "last_round", "round": 1}]
    assert "Ha det bra" in goodbye["say"]
