"""What is said into a page, with the real recogniser and voice. All speech here is synthetic."""

import re
import uuid

from harness.speech import record, speak
from harness.web_server import Client, Served, said
from kortspill.voice.audio import to_pcm16
from tests.decks import stacked

COUNTED = "tests.front_ends.counted"
AGURK = ("agurk", "--rule=hand=3", "-pKari", "-pÅse", "--engine=vosk", "--tts=pyttsx3")
DECK = stacked("♠2 ♠Q ♠K", "♥3 ♥4 ♥5")


def talk(page, text):
    """What the page is told in answer."""
    path = f"talk?id={uuid.uuid4().hex}&version={page.view['version']}"
    assert page.request("POST", path, to_pcm16(speak(text, pause_s=0.3)))[0] == 200
    return said(page.wait_for(said))


def loaded(log):
    return sorted(re.findall(r"^Loading (\w+)", log, re.MULTILINE))


def test_the_pages_use_the_ear_and_the_voice_of_the_room(tmp_path):
    sound = ["--audio-in", record(tmp_path / "in.wav", 0.5), "--audio-out", tmp_path / "out.wav"]
    with Served(*AGURK, "--voice", *sound, deck=DECK, program=COUNTED) as served:
        kari = Client(served.seats["Kari"]).open()
        assert "Kari legger spar konge" in talk(kari, "Jeg legger kongen")
        assert kari.request("GET", "speech?text=Hei")[1].startswith(b"RIFF")
    assert loaded(served.errors) == ["Ear", "Synthesiser"]


def test_a_second_press_corrects_the_move_of_the_first():
    with Served(*AGURK, deck=DECK) as served:
        table = Client(served.table).open()
        assert "Kari legger spar dame" in talk(table, "Jeg legger damen")
        assert "Kari legger spar konge" in talk(table, "Nei, kongen")
        assert table.view["board"]["face_up"] == [[0, "♠K"]]


def test_a_seat_corrects_its_own_latest_move():
    with Served(*AGURK, deck=DECK) as served:
        kari = Client(served.seats["Kari"]).open()
        talk(kari, "Jeg legger damen")
        assert "Kari legger spar konge" in talk(kari, "Nei, kongen")


def test_a_seat_cannot_correct_a_move_that_another_has_played_on():
    with Served(*AGURK, deck=DECK) as served:
        kari, åse = (Client(link).open() for link in served.seats.values())
        talk(kari, "Jeg legger damen")
        åse.catch_up(kari)
        åse.say("legg treeren")
        kari.catch_up(åse)
        talk(kari, "Nei, kongen")
        assert "♠Q" not in kari.hand
