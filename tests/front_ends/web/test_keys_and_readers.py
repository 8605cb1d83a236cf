"""Playing by keyboard or with a screen reader, in Chromium."""

import re

from playwright.sync_api import expect

from harness.phones import announced, button, card, write
from harness.web_server import Client, Served, said
from kortspill.lang.nb.phrasebook import tapping_wordings
from tests.decks import stacked

GAME = ("agurk", "--rule=hand=3", "-pKari")
DECK = stacked("♠2 ♠7 ♠K", "♥3 ♥4 ♥5")


def test_a_choice_has_its_question_written_and_escape_goes_back_to_the_card(phones):
    deck = stacked("♠8 ♥4 ♦9", "♥J ♦3 ♣2")
    with Served("vri-atter", "--rule=hand=3", "-pKari", "-pÅse", deck=deck) as served:
        kari = phones.open(served.seats["Kari"])
        card(kari, "spar åtte").press("Enter")
        question = kari.get_by_role("heading", name="Hvilken farge?")
        expect(question).to_be_in_viewport()
        kari.keyboard.press("Escape")
        expect(question).to_have_count(0)
        expect(card(kari, "spar åtte")).to_be_focused()


def test_the_buttons_for_another_game_have_the_games_names():
    with Served(*GAME, "-pPetter:easy", deck=DECK) as served:
        kari = Client(served.seats["Kari"]).open()
        kari.say("vi spiller noe annet")
        moves = {move["say"]: move["command"] for move in kari.view["moves"]}
        assert {"Hopp i havet", "Vri åtter"} <= set(moves)
        assert kari.post("tap", command=moves["Vri åtter"])[0] == 200
        assert "midt i et spill" in said(kari.wait_for(said))
        kari.say("ja")
        assert kari.view["game"] == "vri-atter"


def test_the_text_field_keeps_the_focus_and_what_could_not_be_sent(phones):
    with Served(*GAME, "-pÅse", deck=DECK) as served:
        kari = phones.open(served.seats["Kari"])
        field = kari.get_by_role("textbox", name="Skriv noe")
        kari.route("**/say", lambda route: route.fulfill(status=503, body="Opptatt."), times=1)
        write(kari, "legg kongen")
        expect(announced(kari)).to_have_text("Opptatt.")
        expect(field).to_have_value("legg kongen")
        kari.keyboard.press("Tab")
        expect(button(kari, "Send")).to_be_focused()
        kari.keyboard.press("Enter")
        expect(announced(kari)).to_contain_text("spar konge")
        expect(field).to_have_value("")
        expect(field).to_be_focused()


def test_a_move_is_announced_inside_an_open_menu(phones):
    with Served(*GAME, "-pÅse", deck=DECK) as served:
        aase = phones.open(served.seats["Åse"])
        button(aase, "Mer").click()
        Client(served.seats["Kari"]).open().say("legg kongen")
        expect(announced(aase.get_by_role("dialog"))).to_contain_text("Kari legger spar konge")


def test_either_the_page_or_the_screen_reader_speaks(phones):
    with Served(*GAME, "-pPetter:easy", deck=DECK) as served:
        kari = phones.open(served.seats["Kari"], sound=True)
        card(kari, "spar to").press("Enter")
        expect(announced(kari).get_by_role("paragraph")).to_contain_text("Petter legger")
        button(kari, "Slå på lyden").press("Enter")
        expect(button(kari, "Slå av lyden")).to_be_visible()
        with kari.expect_response(re.compile("speech.*konge")):
            card(kari, "spar konge").press("Enter")
        expect(announced(kari).get_by_role("paragraph")).to_have_count(0)


def test_no_prompt_points_at_a_control_by_its_looks():
    looks = re.compile(r"(grønn|blå|rød|gul|stor|lill|rund)\w* knapp|som lyser|på lyspæra")
    assert [key for key, text in tapping_wordings().items() if looks.search(str(text))] == []
