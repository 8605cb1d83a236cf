"""Leaving, bedtime, the short mode and learning a voice, through `--audio-in`."""

from harness.command_line import objects, run
from harness.speech import record
from tests.decks import stacked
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


def test_a_recited_word_is_heard_in_play_and_nothing_is_stored(tmp_path, home):
    """In this game «nett» is how Kari says «knekt»."""
    ranks = ["to", "tre", "fire", "fem", "seks", "sju", "åtte", "ni", "ti", "nett"]
    said = ["lær stemmen min", *ranks, "avslutt", "nett"]
    record(recording := tmp_path / "kari.wav", *said)
    (deck := tmp_path / "deck.txt").write_text(
        " ".join(map(str, stacked("♠J ♥J ♠2", "♠3 ♠4 ♠5"))), "utf-8"
    )
    options = ["-pKari", "-pPetter:easy", "--rule=hand=3", "--deck", deck, *BY_EAR]
    *_, ended, played = objects(run(AGURK, *options, "--audio-in", recording))
    assert "Jeg lærte ti ord" in ended["say"]
    assert played["events"][0] == {"type": "play", "player": "Kari", "rank": "J"}
    assert not (home / "voices").exists()
