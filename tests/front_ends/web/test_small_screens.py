"""Many cards or players on the smallest phones, in Chromium."""

from playwright.sync_api import expect

from harness.phones import button, cards
from harness.web_server import Served
from tests.front_ends.web.test_access import out_of_sight
from tests.front_ends.web.test_requests import amend, amendable
from tests.front_ends.web.test_taps import boxes

SIZES = [(568, 320), (667, 331), (320, 568), (375, 548)]
ANSWER = {"command": {"intent": "yes"}, "say": "Ja", "key": "say_yes"}


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def test_sixteen_cards_and_seven_players_show_and_stay_when_a_button_comes(phones):
    for players, hand in (2, 16), (7, 7):
        names = [f"-p{name}" for name in ("Kari", "Åse", "Ola", "Per", "Liv", "Siv", "Bestemor")]
        with Served("agurk", *names[:players], f"--rule=hand={hand}", "--seed=1") as served:
            page = amendable(phones, served.seats["Kari"], SIZES[0])
            expect(cards(page)).to_have_count(hand)
            for size in SIZES:
                resize(page, size)
                amend(page)
                assert out_of_sight(page, "main button, .player .name") == [], size
                before = boxes(cards(page))
                amend(page, moves=[ANSWER])
                assert boxes(cards(page)) == before, size
                assert out_of_sight(page, "main button") == [], size


def test_an_arrow_leads_to_the_cards_that_do_not_fit(phones):
    with Served("agurk", "-pKari", "-pÅse", "--rule=hand=25", "--seed=1") as served:
        page = phones.open(served.seats["Kari"], SIZES[0])
        arrow = button(page, "Vis flere kort")
        expect(cards(page).last).not_to_be_in_viewport(ratio=1)
        arrow.click()
        expect(cards(page).last).to_be_in_viewport(ratio=1)
        resize(page, (820, 1100))
        expect(arrow).to_have_count(0)
