"""Phones and servers that come and go, in Chromium."""

from playwright.sync_api import expect

from harness.phones import TELEVISION, announced, button, card, cards, write
from harness.web_server import Served
from tests.decks import stacked

GAME = ("agurk", "-p", "Kari", "-p", "Åse", "--rule=hand=4")
DECK = stacked("♠2 ♠3 ♠4 ♠5", "♥9 ♥10 ♥J ♥Q")
OFFLINE = "Ingen kontakt med bordet. Prøver igjen …"


def note(page):
    return page.get_by_role("complementary")


def set_hidden(page, is_hidden):
    """A headless page is never really hidden."""
    page.evaluate(
        """value => {
            Object.defineProperty(document, "hidden", {value, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        is_hidden,
    )


def test_a_phone_that_reloads_locks_or_loses_the_network_gets_todays_view(phones):
    with Served(*GAME, deck=DECK) as served:
        kari, aase = (phones.open(link) for link in served.seats.values())
        expect(cards(aase)).to_have_count(4)
        aase.context.set_offline(True)
        expect(note(aase)).to_have_text(OFFLINE)
        card(kari, "spar to").click()
        aase.context.set_offline(False)
        expect(aase.get_by_role("img", name="spar to")).to_be_visible()
        expect(note(aase)).to_have_count(0)

        with kari.expect_event("requestfailed", lambda request: "/events" in request.url):
            set_hidden(kari, True)
        aase.reload()
        card(aase, "hjerter ni").click()
        card(aase, "hjerter ti").click()
        set_hidden(kari, False)
        expect(kari.get_by_role("img", name="hjerter ti")).to_be_visible()


def test_a_stream_that_falls_silent_is_opened_anew(phones):
    with Served(*GAME, deck=DECK) as served:
        kari = phones.open(served.seats["Kari"])
        kari.clock.install()
        kari.reload()
        expect(cards(kari)).to_have_count(4)
        with kari.expect_request(lambda request: "/events" in request.url):
            kari.clock.run_for(14_000)


def test_after_kill_9_and_resume_every_page_finds_its_way_back(phones):
    with Served(*GAME, deck=DECK) as served:
        kari, aase = (phones.open(link) for link in served.seats.values())
        table = phones.open(served.table, TELEVISION)
        card(kari, "spar to").click()
        expect(table.get_by_role("img", name="spar to")).to_be_visible()
        served.kill()
    expect(note(aase)).to_have_text(OFFLINE)
    with Served("--resume", port=served.port) as resumed:
        assert resumed.printed == served.printed
        for page in (kari, aase, table):
            expect(note(page)).to_have_count(0)
        card(aase, "hjerter ni").click()
        expect(announced(table)).to_contain_text("Åse legger hjerter ni")
        expect(announced(kari)).to_contain_text("Åse legger hjerter ni")
    with Served(*GAME, "--new-links", port=served.port):
        expect(kari.get_by_role("heading")).to_contain_text("Skann koden")


def test_when_a_battery_dies_the_computer_or_another_phone_takes_the_seat(phones):
    with Served(*GAME, "--lan", deck=DECK) as served:
        old, table = phones.open(served.seats["Kari"]), phones.open(served.table, TELEVISION)
        expect(cards(old)).to_have_count(4)
        new = phones.open(served.join)
        new.get_by_role("button", name="Kari").click()
        button(table, "Nei").click()
        expect(note(new)).to_contain_text("sa nei")

        for choice, told in [
            ("La datamaskinen spille", "Da skal jeg spille for Kari"),
            ("Kari er tilbake", "Velkommen tilbake"),
            ("Bytt telefon", "Plassen til Kari er ledig"),
        ]:
            button(table, "Plassen til Kari").click()
            button(table, choice).click()
            expect(announced(table)).to_contain_text(told)
        expect(old.get_by_role("heading")).to_contain_text("gjelder ikke lenger")
        button(new, "Kari").click()
        button(table, "Ja, det er greit").click()
        expect(cards(new)).to_have_count(3)


def test_a_double_tap_plays_one_card_even_when_the_next_is_ones_own(phones):
    deck = stacked("♠Q ♠K ♠A ♥A", "♥2 ♥3 ♥4 ♥5")
    with Served("agurk", "-p", "Kari", "-p", "Petter:easy", "--rule=hand=4", deck=deck) as served:
        kari = phones.open(served.seats["Kari"])
        kari.clock.install()
        kari.reload()
        box = card(kari, "spar konge").bounding_box()
        kari.clock.pause_at(kari.evaluate("Date.now()") / 1000 + 2)
        for _ in range(2):
            kari.mouse.click(box["x"] + box["width"] * 0.2, box["y"] + 20)
            expect(cards(kari)).to_have_count(3)
        write(kari, "hvilke kort har jeg?")
        expect(announced(kari)).to_contain_text("en dame og to ess")


def test_markup_in_a_name_is_refused_and_nothing_is_made_of_it(phones):
    with Served("--lan") as served:
        phone = phones.open(served.join)
        phone.get_by_label("Skriv navnet ditt").fill("<b>Kari")
        button(phone, "Bli med").click()
        expect(note(phone)).to_contain_text("tegn jeg ikke kan bruke")
        phone.get_by_label("Skriv navnet ditt").fill("O'Hara")
        button(phone, "Bli med").click()
        expect(phone).to_have_title("O'Hara – Kortspill")
