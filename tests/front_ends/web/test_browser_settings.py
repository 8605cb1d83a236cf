"""Browsers that are too old, lose a script, or change the page's colours or words."""

import pytest
from playwright.sync_api import expect

from harness.phones import Phones, card, cards
from harness.web_server import Served
from tests.decks import stacked

GAME = ("agurk", "-pKari", "-pÅse", "--rule=hand=3")
DECK = stacked("♠2 ♥7 ♠K", "♥3 ♥4 ♥5")


@pytest.fixture
def failing_phones(browser):
    phones = Phones(browser)
    yield phones
    phones.close()


def test_a_page_that_cannot_work_says_why(failing_phones):
    with Served(*GAME, deck=DECK) as served:
        link = served.seats["Kari"]
        page = failing_phones.open(link)
        message = page.get_by_role("alert")
        for lost in "start.js", "parts/hand.js", "words.json":
            page.route(f"**/page/{lost}", lambda route: route.abort(), times=1)
            page.reload()
            expect(message).to_contain_text("Noe gikk galt med siden.")
        page.get_by_role("link", name="Last siden på nytt").click()
        expect(cards(page)).to_have_count(3)
        expect(message).to_be_hidden()

        page.evaluate("delete window.AbortController")
        card(page, "spar to").click()
        expect(message).to_contain_text("Noe gikk galt med siden.")

        page.add_init_script("delete window.HTMLDialogElement")
        page.reload()
        expect(message).to_contain_text("nettleseren er for gammel")
        assert "/page/main.js" not in page.content()

        without_scripts = failing_phones.open(link, java_script_enabled=False)
        assert "JavaScript må være slått på" in without_scripts.get_by_role("alert").inner_text()


def test_cards_keep_their_colours_in_high_contrast_and_no_number_is_translated(phones):
    with Served(*GAME, deck=DECK) as served:
        page = phones.open(served.seats["Kari"], forced_colors="active", color_scheme="dark")
        for name, ink in ("spar to", "rgb(34, 48, 90)"), ("hjerter sju", "rgb(214, 40, 57)"):
            face = card(page, name).locator("svg")
            expect(face).to_have_css("color", ink)
            expect(face).to_have_css("background-color", "rgb(255, 255, 255)")
        assert not page.locator("main *").evaluate_all("all => all.some(each => each.translate)")
