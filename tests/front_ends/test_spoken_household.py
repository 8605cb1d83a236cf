"""The household's everyday wordings, through `--audio-in` and the embedded model."""

from harness.command_line import objects, run
from harness.speech import record
from tests.tables import AGURK

BY_EAR = ["--json", "--engine", "vosk", "--tts", "pyttsx3"]


def test_everybody_is_seated_and_gets_their_game_back(tmp_path):
    seats = ["-p", "Kari", "-p", "Petter", "-p", "Åse"]
    left = objects(run(AGURK, *seats, "--json", stdin="legg det laveste\n"))[-1]
    recording = record(tmp_path / "table.wav", "Vi spiller alle sammen", "Fortsett med agurk")
    _, seated, resumed = objects(run(*seats[:4], *BY_EAR, "--audio-in", recording))
    assert seated["say"].startswith("Kari, Petter og Åse er med.")
    assert resumed["hands"] == left["hands"]
