"""Speech both ways, in Chromium, with the real voice and the real recogniser."""

import json
import socket
from urllib.parse import parse_qs, urlsplit

import pytest
import soundfile
from playwright.sync_api import expect

from harness.phones import TABLET, TELEVISION, button, card, cards
from harness.speech import record
from harness.web_server import Served
from tests.decks import stacked

RULES = ("agurk", "--rule=hand=3")
TWO = (*RULES, "-p", "Kari", "-p", "Åse")
DECK = stacked("♠2 ♠7 ♠K", "♥3 ♥4 ♥5")


def speech_with(words):
    def is_it(response):
        return words in parse_qs(urlsplit(response.url).query).get("text", [""])[0]

    return is_it


@pytest.mark.parametrize("is_held", [True, False], ids=["held", "toggled by key"])
def test_a_move_is_spoken_into_a_phone_over_https(phones, microphone, is_held):
    seconds = soundfile.info(record(microphone, "Jeg legger kongen", pause_s=1)).duration
    with Served(*TWO, "--https", "--engine=vosk", deck=DECK) as served:
        kari = phones.open(served.seats["Kari"], ignore_https_errors=True)
        talk = button(kari, "Snakk")
        talk.hover()
        kari.mouse.down() if is_held else talk.press("Enter")
        expect(talk).to_have_attribute("aria-pressed", "true")
        assert not talk.evaluate(
            "button => button.dispatchEvent(new MouseEvent('contextmenu', {cancelable: true}))"
        )
        kari.wait_for_timeout(seconds * 1000)  # The sound takes this long to be said.
        kari.mouse.up() if is_held else talk.press("Enter")
        expect(kari.get_by_role("img", name="spar konge")).to_be_visible()
        expect(talk).to_have_attribute("aria-pressed", "false")


def test_plain_http_has_no_microphone_and_so_no_talk_button(phones):
    with Served(*TWO, "--lan", deck=DECK) as served:
        kari = phones.open(served.seats["Kari"].replace("127.0.0.1", socket.gethostname().lower()))
        card(kari, "spar sju").click()
        expect(cards(kari)).to_have_count(2)
        expect(button(kari, "Snakk")).to_have_count(0)


def test_after_one_tap_a_tablet_speaks_every_prompt_through_one_audio_element(phones):
    with Served(*RULES, "-p", "Ola:child", "-p", "Petter:easy", deck=DECK) as served:
        tablet = phones.open(served.seats["Ola"], TABLET, sound=True)
        with tablet.expect_response(speech_with("Trykk på et kort")) as prompt:
            tablet.get_by_role("region", name="På bordet").click()
        assert prompt.value.headers["content-type"] == "audio/wav"
        with tablet.expect_response(speech_with("Petter legger treeren")):
            card(tablet, "spar konge").click()
        expect(tablet.locator("audio")).to_have_js_property("paused", False)


def test_among_others_the_table_speaks_and_a_phone_reads_its_hand_only_when_asked(phones):
    with Served(*TWO, deck=DECK) as served:
        table = phones.open(served.table, TELEVISION, sound=True)
        kari, spoken = phones.open(served.seats["Kari"], sound=True), []
        kari.on("request", lambda request: spoken.append("/speech" in request.url))
        table.get_by_role("heading").click()
        with table.expect_response(speech_with("Kari legger spar konge")):
            card(kari, "spar konge").click()
        assert not any(spoken)
        button(kari, "Mer").click()
        with kari.expect_response(speech_with("en toer og en sjuer")):
            button(kari, "Les opp kortene mine").click()


#: A device whose voices the test lists, and whose utterances it ends.
DEVICE = """
window.voices = []; window.said = []; window.cancels = 0;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", {value: {
  getVoices: () => voices,
  speak(utterance) { said.push(utterance); utterance.onstart?.(); },
  cancel() { cancels++; },
}});
"""
UNFIT = [
    {"name": "Finn Online", "lang": "nb-NO", "localService": False},
    {"name": "eSpeak Norwegian", "lang": "nb", "localService": True},
    {"name": "Ellen", "lang": "nl-BE", "localService": True},
]
NORA = {"name": "Nora", "lang": "nb_NO", "localService": True}


def test_where_the_server_has_only_espeak_a_local_norwegian_voice_speaks(phones):
    def is_sound(response):
        return "/speech" in response.url and response.headers["content-type"] == "audio/wav"

    with Served(
        *RULES, "-p", "Ola:child", "-p", "Petter:easy", "--tts=pyttsx3", deck=DECK
    ) as served:
        page = phones.open(served.seats["Ola"], TABLET, sound=True, bypass_csp=True)
        page.add_init_script(f"{DEVICE} voices.push(...{json.dumps(UNFIT)});")
        with page.expect_response(speech_with("Trykk på et kort")) as prompt:
            page.reload()
            page.get_by_role("region", name="På bordet").click()
        assert (is_sound(prompt.value), page.evaluate("said")) == (True, [])

        page.evaluate("late => voices.push(late)", NORA)
        card(page, "spar konge").click()
        page.wait_for_function("said.length === 2")
        assert page.evaluate("[said[1].voice.name, said[1].rate < 1]") == ["Nora", True]
        assert page.evaluate("said[0].text") == ""  # During the tap, as Safari wants.
        page.evaluate("said.at(-1).onend()")
        page.wait_for_function("said.length === 3")
        with page.expect_response(is_sound) as instead:
            page.evaluate("said.at(-1).onerror({error: 'synthesis-failed'})")
        assert speech_with(page.evaluate("said[2].text"))(instead.value)

        button(page, "Gjenta").click()
        page.wait_for_function("said.length > 4")
        assert page.evaluate("cancels") == 0
        button(page, "Gjenta").click()
        page.wait_for_function("cancels === 1")
