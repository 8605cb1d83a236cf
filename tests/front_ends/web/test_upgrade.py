"""The offer of Piper and Whisper on the pages. The hub is out of reach."""

import json

import pytest
from playwright.sync_api import expect

from harness.phones import TELEVISION, button
from harness.web_server import Client, Served

GAME = ("agurk", "-p", "Kari", "-p", "Petter:easy")


@pytest.fixture(autouse=True)
def offline(tmp_path, monkeypatch):
    monkeypatch.setenv("KORTSPILL_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.delenv("PIP_FIND_LINKS", raising=False)


def test_a_program_gets_no_offer_and_a_seat_cannot_answer_one():
    with Served(*GAME) as served:
        assert json.loads(Client(served.table).request("GET", "upgrade")[1]) == {}
        assert Client(served.table).post("upgrade", yes=True) == (200, {})
        assert Client(served.seats["Kari"]).post("upgrade", yes=True)[0] == 403


def test_the_table_takes_only_a_tap_and_can_be_asked_again(phones):
    with Served(*GAME, as_json=False) as served:
        Client(served.table).open().say("ja")
        table = phones.open(served.table, TELEVISION)
        question = table.get_by_role("group", name="330 MB, lisens Apache 2.0")
        button(question, "Nei").click()
        expect(question).to_have_count(0)
        button(table, "Mer").click()
        button(table, "Bedre stemme og hørsel").click()
        button(question, "Ja, det er greit").click()
        expect(table.locator(".note")).to_contain_text("så vi spiller uten")
