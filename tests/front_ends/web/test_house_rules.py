"""House rules chosen in Chromium, by tapping."""

import tomllib

from playwright.sync_api import expect

from harness.phones import TELEVISION, button, cards
from harness.web_server import Served

TWO = ("-p", "Kari", "-p", "Åse")


def choose(table, *choices):
    table.get_by_text("Velg reglene selv").click()
    for title, label in choices:
        option = button(table.get_by_role("group", name=title, exact=True), label)
        option.click()
        expect(option).to_have_attribute("aria-pressed", "true")
    button(table, "Start spillet").click()


def remembered(home):
    return tomllib.loads((home / "settings.toml").read_text(encoding="utf-8"))["rules"]


def test_a_set_and_rules_on_top_of_it(phones, home):
    with Served(*TWO, "--seed=1") as served:
        table = phones.open(served.table, TELEVISION)
        button(table, "Agurk").click()
        button(table, "Danske regler").click()
        choose(table, ("Kan du legge høyt nok", "Da må du"), ("Hvem begynner", "Den yngste"))
        expect(cards(phones.open(served.seats["Åse"]))).to_have_count(7)
    assert remembered(home)["agurk"] == {
        "limit": 21,
        "lives": 2,
        "beat": "must",
        "first": "youngest",
    }


def test_each_rule_of_hopp_i_havet(phones, home):
    with Served("-p", "Kari", "-p", "Petter:easy", "--seed=1", "--quick") as served:
        table = phones.open(served.table, TELEVISION)
        button(table, "Lette regler").click()
        choose(
            table,
            ("Spillet er slutt", "Når alt er lagt ned"),
            ("Trekker du det du spurte om", "Turen går videre"),
            ("Etter «hopp i havet» går turen", "Til den som ble spurt"),
        )
        expect(cards(phones.open(served.seats["Kari"])).first).to_be_visible()
    rules = remembered(home)["hopp-i-havet"]
    assert rules == {"hand": 5, "book": 2, "end": "all", "lucky": "pass", "next": "asked"}
