"""Following the play, in Chromium: answers, coming back, skipping, and the pace of the buttons."""

import pytest
from playwright.sync_api import expect

from harness.phones import announced, button, card, cards, settled, write
from harness.web_server import Client, Served
from tests.decks import stacked

FISHING = ("hopp-i-havet", "--rule=hand=3", "--seed=1")
#: Whether all of the line lies inside the caption's box.
IS_IN_VIEW = """line => {
    const [own, box] = [line, line.parentNode].map(each => each.getBoundingClientRect());
    return own.top >= box.top - 1 && own.bottom <= box.bottom + 1;
}"""


def caption(page):
    return page.get_by_role("region", name="Det som er sagt")


def is_in_view(page, text):
    return caption(page).get_by_text(text).evaluate(IS_IN_VIEW)


def stop_the_clock(page):
    expect(cards(page).first).to_be_visible()
    settled(page)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)


def tap(page, place):
    """As a finger does, whether or not it takes the tap."""
    box = place.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_an_answer_shows_from_its_first_word_and_outlasts_anothers_move(phones):
    deck = stacked("♠2 ♠3 ♠4", "♥9 ♥10 ♥J")
    with Served("agurk", "-p", "Kari", "-p", "Åse", "--rule=hand=3", deck=deck) as served:
        aase = phones.open(served.seats["Åse"], (320, 568), clock=True)
        stop_the_clock(aase)
        place = cards(aase).first.bounding_box()
        write(aase, "hvem leder? hva ligger på bordet? reglene")
        expect(caption(aase)).to_contain_text("straffepoeng")
        assert is_in_view(aase, "Ingen har poeng")
        assert cards(aase).first.bounding_box() == pytest.approx(place, abs=1)

        Client(served.seats["Kari"]).open().say("legg spar to")
        expect(caption(aase)).to_contain_text("Kari legger")
        assert is_in_view(aase, "Ingen har poeng")
        aase.clock.run_for(40_000)
        expect(caption(aase)).not_to_contain_text("Ingen har poeng")
        expect(caption(aase)).to_contain_text("din tur")


def test_a_phone_that_comes_back_is_told_what_happened_to_its_player(phones):
    deck = stacked("♠J ♥4 ♦9", "♥J ♦J ♣2", "♠3 ♠5 ♠6", sea="♥K")
    with Served(*FISHING, "-pKari", "-pÅse", "-pNora", "--quick", deck=deck) as served:
        aase = phones.open(served.seats["Åse"])
        expect(cards(aase)).to_have_count(3)
        aase.context.set_offline(True)
        kari = Client(served.seats["Kari"]).open()
        kari.say("Åse, har du knekter?")
        kari.say("Nora, har du firere?")
        aase.context.set_offline(False)
        expect(announced(aase)).to_contain_text("Mens du var borte: Åse gir Kari to knekter.")
        assert is_in_view(aase, "to knekter")
        assert "konge" not in aase.content()
        aase.reload()
        expect(caption(aase)).to_contain_text("firere")
        expect(caption(aase)).not_to_contain_text("borte")


def test_a_button_comes_with_its_question_and_a_tap_hurries_the_telling(phones):
    deck = stacked("♠2 ♠3 ♠K", "♥4 ♥5 ♥6", "♦7 ♦8 ♦9", "♣10 ♣J ♣Q")
    computers = ("-pAnne:easy", "-pPer:easy", "-pLiv:easy")
    with Served("agurk", "-pKari", *computers, "--rule=hand=3", deck=deck) as served:
        kari = phones.open(served.seats["Kari"], clock=True)
        stop_the_clock(kari)
        tap(kari, card(kari, "spar to"))
        expect(cards(kari)).to_have_count(2)
        kari.clock.run_for(500)
        expect(kari.locator(".lit")).to_have_count(0)
        expect(caption(kari)).not_to_contain_text("din tur")
        for _ in range(2):
            tap(kari, card(kari, "spar tre"))
        expect(caption(kari)).to_contain_text("din tur")
        expect(card(kari, "spar tre")).to_have_class("lit")
        write(kari, "hvilke kort har jeg?")
        expect(announced(kari)).to_contain_text("en treer og en konge")


def test_skipping_to_the_end_shows_the_winner_at_once(phones):
    deck = stacked("♠K ♠A ♥A", "♥2 ♥3 ♥4", "♦2 ♦3 ♦4")
    players = ("-pKari", "-pAnne:easy", "-pPer:easy")
    rules = ("--rule=hand=3", "--rule=limit=14", "--seed=1")
    with Served("agurk", *players, *rules, deck=deck, as_json=False) as served:
        table = Client(served.table).open()
        link = table.origin + table.post("sit", name="Kari")[1]["link"]
        seat = Client(link).open()
        while seat.view["moves"][0]["key"] != "say_yes":
            seat.say(seat.view["moves"][0]["say"])
        kari = phones.open(link, clock=True)
        expect(caption(kari)).to_contain_text("hoppe til slutten?")
        settled(kari)
        kari.clock.pause_at(kari.evaluate("Date.now()") / 1000 + 2)
        tap(kari, button(kari, "Ja"))
        expect(kari.locator(".winners")).to_be_visible()
