"""Whole games in Chromium, by tapping."""

import re

import pytest
from playwright.sync_api import expect

from harness.phones import (
    TABLET,
    TELEVISION,
    announced,
    button,
    card,
    cards,
    play_to_the_end,
    write,
)
from harness.web_server import Served, on_loopback
from kortspill.cli.options import rule_names
from kortspill.lang.nb.resources import game_names
from kortspill.registry import GAMES
from tests.decks import stacked

TWO = ("-p", "Kari", "-p", "Åse")


def test_a_family_joins_sets_up_and_plays_on_three_screens(phones, home):
    with Served("--lan", "--seed=4", "--rule=rounds=1") as served:
        table = phones.open(served.table, TELEVISION)
        code = table.get_by_role("link", name="QR-kode for å bli med")
        join = on_loopback(code.get_attribute("href"))

        mother = phones.open(join)
        mother.get_by_label("Skriv navnet ditt").fill("mamma")
        button(mother, "Bli med").click()
        expect(button(table, "Ta bort Mamma")).to_be_visible()
        table.get_by_label("Navn", exact=True).fill("Ola")
        button(table, "Legg til").click()
        child = phones.open(join, TABLET)
        button(child, "Ola").click()
        expect(child.get_by_role("heading", name="Hva skal vi spille?")).to_be_visible()
        button(table.get_by_role("group", name="Ola"), "Barn").click()
        button(table, "Agurk").click()
        table.get_by_text("Velg reglene selv").click()
        button(table.get_by_role("group", name="Kort til hver"), "5").click()
        expect(table.get_by_role("button", name="5", exact=True, pressed=True)).to_be_visible()
        button(table, "Start spillet").click()

        expect(cards(child)).to_have_count(5)
        assert play_to_the_end(mother, child) == 2 * 5
        expect(announced(table)).to_contain_text("straffepoeng")
        expect(cards(table)).to_have_count(0)
        assert re.search(r"hand = 5", (home / "settings.toml").read_text())

        child.goto(join)
        button(child, "Ja").click()
        expect(cards(mother)).to_have_count(5)


@pytest.mark.parametrize("game", GAMES)
def test_a_child_who_cannot_read_plays_a_whole_game_on_one_tablet(phones, game):
    short = {"hand": 3, "book": 2, "rounds": 1}
    rules = [f"--rule={key}={value}" for key, value in short.items() if key in rule_names(game)]
    with Served("-p", "Ola:child", "-p", "Petter:easy", "--seed=9", *rules) as served:
        tablet = phones.open(served.seats["Ola"], TABLET, has_touch=True)
        button(tablet, game_names()[game]).tap()
        expect(cards(tablet).first).to_be_visible()
        assert play_to_the_end(tablet) >= 3
        expect(tablet.locator(".winners")).to_be_visible()


def test_a_turn_of_hopp_i_havet_is_a_card_a_player_an_answer_and_the_sea(phones):
    deck = stacked("♠J ♥4 ♦9", "♥J ♦J ♣2", "♠3 ♠5 ♠6", sea="♥K")
    with Served("hopp-i-havet", *TWO, "-p", "Petter:easy", "--rule=hand=3", deck=deck) as served:
        kari, aase = (phones.open(link) for link in served.seats.values())
        table = phones.open(served.table, TELEVISION, motion=True)
        card(kari, "spar knekt").click()
        button(kari, "Åse").click()
        bubble = table.locator(".bubble").bounding_box()
        assert bubble["width"] > bubble["height"]  # A row: who asks whom for what.
        card(aase, "ruter knekt").click()
        expect(cards(kari)).to_have_count(5)
        expect(table.locator(".flights .card")).to_have_count(2)
        card(kari, "hjerter fire").click()
        button(kari, "Åse").click()
        button(aase, "Hopp i havet").click()
        button(kari, "Trekk et kort fra havet").click()
        expect(card(kari, "hjerter konge")).to_be_visible()
        expect(announced(table)).to_contain_text("Kari trekker et kort")
        assert "konge" not in table.content() + aase.content()


def test_in_agurk_a_tap_plays_that_very_card_or_gets_the_reason_in_private(phones):
    deck = stacked("♠9 ♥9 ♦2", "♣3 ♣5 ♣K")
    with Served("agurk", *TWO, "--rule=hand=3", deck=deck) as served:
        kari, aase = (phones.open(link) for link in served.seats.values())
        card(aase, "kløver konge").click()
        expect(announced(aase)).to_contain_text("Karis tur")
        card(kari, "hjerter ni").click()
        expect(aase.get_by_role("img", name="hjerter ni")).to_be_visible()
        expect(aase.locator(".lit")).to_have_count(2)
        card(aase, "kløver fem").click()
        expect(announced(aase)).to_contain_text("ni eller høyere")
        expect(announced(kari)).to_contain_text("hjerter ni")
        button(kari, "Angre").click()
        expect(cards(kari)).to_have_count(3)


def test_with_real_cards_the_table_is_the_scoreboard(phones):
    with Served("agurk", *TWO, "--real-cards") as served:
        table = phones.open(served.table, TELEVISION)
        button(table, "Legg kongen").click()
        expect(table.get_by_role("img", name="konger")).to_be_visible()
        write(table, "Åse tok siste stikk med en dame")
        expect(table.get_by_text(re.compile("^Åse: .* tolv poeng"))).to_be_attached()


def test_a_game_from_outside_the_package_brings_its_own_drawing_styles_and_slot(phones):
    deck, program = stacked("♠2 ♠9 ♠K", "♥3 ♥5 ♥Q"), "tests.games.high_card"
    with Served("high-card", *TWO, deck=deck, program=program) as served:
        kari = phones.open(served.seats["Kari"])
        expect(kari.locator(".felt.high-card")).to_have_css("background-color", "rgb(18, 52, 86)")
        card(kari, "spar konge").click()
        button(kari.get_by_label("Hva vil du gjøre?"), "Vis fram kongen forsiktig").click()
        expect(announced(kari)).to_contain_text("Kari viser forsiktig spar konge")


def test_the_score_sheet_is_a_table_on_every_page(phones):
    with Served("poeng", *TWO) as served:
        table, kari = phones.open(served.table, TELEVISION), phones.open(served.seats["Kari"])
        write(kari, "jeg fikk minus fem")
        expect(table.get_by_role("row", name="1 -5 –")).to_be_visible()
        write(kari, "Åse fikk ti")
        for page in (table, kari):
            expect(page.get_by_role("row", name="Sum -5 10")).to_be_visible()


def test_a_child_plays_with_the_animal_deck(phones):
    deck = stacked("♠3 ♠4 ♠A", "♥3 ♥4 ♥A")
    rules = ("--rule=deck=animals", "--rule=book=2", "--rule=hand=3")
    with Served(
        "hopp-i-havet", "-pOla:child", "-pPetter:easy", "--web", *rules, deck=deck
    ) as served:
        page = phones.open(served.seats["Ola"], TABLET)
        picture = card(page, "hest").locator("use").get_attribute("href")
        sheet, symbol = picture.split("#")
        assert f'id="{symbol}"' in page.evaluate("async (s) => (await fetch(s)).text()", sheet)
        assert symbol == "horse"
        assert play_to_the_end(page) == 3
        expect(
            page.get_by_role("img", name="Har lagt ned hester, marihøner, skilpadder.")
        ).to_be_visible()
