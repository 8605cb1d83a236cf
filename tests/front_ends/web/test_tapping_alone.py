"""Two evenings in Chromium with a family's dialogue, in which nothing is said or written."""

from playwright.sync_api import expect

from harness.phones import button, settled
from harness.web_server import Served

LAPTOP = (1366, 640)


def write(page, title, keys):
    pad = page.get_by_role("dialog", name=title)
    expect(pad).to_be_visible()
    settled(page)
    for key in keys:
        # Not `click`, which would wait for a key that was held back.
        box = button(pad, key).bounding_box()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    button(pad, "Skriv").click()


def test_real_cards_a_score_sheet_and_the_way_back_to_both(phones):
    people = ("-p", "Kari", "-p", "Ola:child")
    with Served("agurk", *people, "--real-cards", "--lan", as_json=False) as served:
        table, kari = phones.open(served.table, LAPTOP), phones.open(served.join)
        for name in ("Kari", "Siste stikk", "Ola", "konge"):
            button(kari, name).click()
        expect(table.get_by_role("row", name="Sum 0 13")).to_be_visible()

        for name in ("Nytt spill", "Hopp i havet", "Start spillet"):
            button(table, name).click()
        expect(button(table, "Ja")).to_be_in_viewport(ratio=1)
        button(table, "Poengblokk").click()
        expect(button(table, "Ja")).to_have_count(0)
        button(table, "Start spillet").click()

        kari.get_by_title("Kari, runde 1").click()
        write(kari, "Kari, runde 1", ["1", "1", "Minus"])
        write(kari, "Ola, runde 1", "100")
        expect(kari.get_by_role("dialog")).to_have_count(0)
        table.get_by_title("Ola, runde 1").click()
        write(table, "Ola, runde 1", "7")
        expect(kari.get_by_role("row", name="Sum -11 7")).to_be_visible()

    with Served("--lan", port=served.port, as_json=False):
        expect(table.get_by_role("button", name="Fortsett Agurk")).to_be_visible()
        kari.get_by_role("button", name="Fortsett Poengblokk").click()
        for name in ("Vi er ferdige", "Ja"):
            button(table, name).click()
        expect(kari.get_by_text("Seire: Ola 1")).to_be_visible()
