"""Synthetic speech through `--audio-in` and the embedded model."""

from harness.command_line import objects, run
from harness.speech import record
from kortspill.registry import SCORE_SHEET
from tests.games.referees import column
from tests.tables import AGURK, FISH

SEATS = ["-p", "Kari", "-p", "Petter", "-p", "Åse"]
BY_EAR = ["--real-cards", "--json", "--engine", "vosk", "--tts", "pyttsx3"]


def last_reply(game, folder, *sentences):
    recording = record(folder / "table.wav", *sentences)
    return objects(run("play", game, *SEATS, *BY_EAR, "--audio-in", recording))[-1]


def test_hopp_i_havet(tmp_path):
    hit, miss = ("Petter, har du damer?", "Ja, jeg har to"), ("Åse, har du konger?", "Hopp i havet")
    reply = last_reply(FISH, tmp_path, *hit, *miss, "Nei", "Åse har stikk i niere", "Havet er tomt")
    assert (column(reply["cards"]), reply["winners"]) == ([10, 5, 3], ["Åse"])


def test_agurk(tmp_path):
    reply = last_reply(AGURK, tmp_path, "Petter tok siste med konge", "Nei, det var Åse")
    assert column(reply["scores"]) == [0, 0, 13]


def test_the_score_sheet(tmp_path):
    rounds = ("Kari fikk tjue", "Petter fikk minus fem", "Åse fikk tolv", "Gi Petter tre poeng")
    changes = ("Nei, det var Kari", "Trekk fra fem på Åse", "Lavest vinner", "Først til hundre")
    reply = last_reply(SCORE_SHEET, tmp_path, *rounds, *changes, "Vi er ferdige")
    assert (column(reply["scores"]), reply["winners"]) == ([23, -5, 7], ["Petter"])
    assert reply["rules"]["limit"] == 100
