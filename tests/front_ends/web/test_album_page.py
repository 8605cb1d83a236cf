"""A child's way to a sticker, the album and another opponent, by pictures."""

from playwright.sync_api import expect

from harness.phones import TABLET, announced, button, play_to_the_end, settled
from harness.web_server import Served
from tests.decks import stacked

RULES = ("--rule=hand=4", "--seed=1")


def test_a_child_gets_a_sticker_finds_it_in_the_album_and_picks_an_opponent(phones):
    deck = stacked("♠3 ♥3 ♦3 ♠4", "♣3 ♥4 ♦4 ♣4")
    with Served("hopp-i-havet", "-pOla:child", "-pPetter:easy", *RULES, deck=deck) as served:
        page = phones.open(served.seats["Ola"], TABLET)
        expect(page.locator(".player .character.pirate")).to_be_visible()
        play_to_the_end(page)
        expect(page.locator(".new-stickers .star")).to_be_visible()
        for name, answer in (
            ("Klistremerker", "Du har ett klistremerke."),
            ("Plass til en kake", "for å spille ti spill"),
            ("en stjerne", "En stjerne for å spille et helt spill."),
            ("Lukk", ""),
            ("Spill mot Ingrid, Vanskelig", "Jeg er romfarer"),
        ):
            settled(page)
            button(page, name).click()
            expect(announced(page)).to_contain_text(answer)
