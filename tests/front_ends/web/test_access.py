"""Blind players and small screens, in Chromium."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from harness.phones import TELEVISION, announced, button, card, cards, settled
from harness.web_server import Served
from kortspill.registry import GAMES
from tests.decks import stacked

TWO = ("-p", "Kari", "-p", "Åse")
OUT_OF_REACH = """buttons => buttons.filter(each => {
    each.scrollIntoView({block: "center"});
    const {x, y, width, height} = each.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return width < 44 || height < 44 || !each.contains(top);
}).map(each => each.ariaLabel)"""


OUT_OF_SIGHT = """elements => elements.filter(each => {
    const {x, y, width, height} = each.getBoundingClientRect();
    return width && [0.2, 0.8].some(down =>
        !each.contains(document.elementFromPoint(x + width / 2, y + height * down)));
}).map(each => each.ariaLabel ?? each.className)"""


def out_of_sight(page, selector):
    """Those that are covered, or must be scrolled to."""
    settled(page)
    return page.locator(selector).evaluate_all(OUT_OF_SIGHT)


def serious_findings(page):
    found = Axe().run(page).response["violations"]
    return [
        (each["id"], [node["html"] for node in each["nodes"]])
        for each in found
        if each["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize("game", GAMES)
def test_axe_finds_nothing_serious_in_a_game(phones, game):
    with Served(game, *TWO, "-p", "Petter:easy", "--lan", "--seed=1") as served:
        for page in phones.open(served.seats["Kari"]), phones.open(served.table, TELEVISION):
            expect(page.get_by_role("region", name="På bordet")).to_be_visible()
            assert serious_findings(page) == []
            expect(page.locator("[aria-live]")).to_have_count(1)


def test_axe_finds_nothing_serious_before_a_game(phones):
    with Served(*TWO, "--lan") as served:
        page = phones.open(served.table, TELEVISION)
        page.get_by_text("Velg reglene selv").click()
        expect(page.get_by_role("group", name="Kort til hver")).to_be_visible()
        assert serious_findings(page) == []
        page.goto(served.join)
        expect(button(page, "Kari")).to_be_visible()
        assert serious_findings(page) == []
        button(page, "Kari").click()
        button(page, "Mer").click()
        assert serious_findings(page) == []


def test_a_turn_by_keyboard_keeps_the_focus_in_the_hand_and_is_announced(phones):
    deck = stacked("♠J ♥4 ♦9", "♥J ♦3 ♣2", "♠3 ♠5 ♠6")
    with Served("hopp-i-havet", *TWO, "-p", "Petter:easy", "--rule=hand=3", deck=deck) as served:
        kari, aase = (phones.open(link) for link in served.seats.values())
        card(aase, "kløver to").focus()
        card(kari, "spar knekt").press("Enter")
        expect(button(kari, "Åse")).to_be_focused()
        kari.keyboard.press("Enter")
        expect(kari.get_by_role("region", name="Kortene dine")).to_be_focused()

        expect(announced(aase)).to_contain_text("knekter")
        expect(card(aase, "kløver to")).to_be_focused()
        expect(aase.get_by_role("region", name="Kortene dine")).to_match_aria_snapshot("""
            - button "kløver to"
            - button "ruter tre"
            - button "hjerter knekt, kan brukes"
        """)
        button(aase, "Vær så god").press("Enter")
        expect(announced(kari)).to_contain_text(re.compile(r"\ben knekt"))
        expect(announced(kari)).not_to_contain_text("firer")
        expect(kari.get_by_text("Åse: to kort, ingen stikk.")).to_be_attached()


def test_twenty_cards_can_be_reached_on_any_screen_and_with_large_text(phones):
    with Served("agurk", *TWO, "--rule=hand=20", "--seed=1") as served:
        page = phones.open(served.seats["Kari"])
        expect(cards(page)).to_have_count(20)
        for width, height in (320, 568), (568, 320), (820, 1100):
            for text in "100%", "200%":
                page.set_viewport_size({"width": width, "height": height})
                page.evaluate("size => document.documentElement.style.fontSize = size", text)
                assert page.evaluate("document.documentElement.scrollWidth") <= width
                settled(page)
                out_of_reach = page.get_by_role("button").evaluate_all(OUT_OF_REACH)
                assert out_of_reach == [], (width, text)
