"""A television joins by a code, and only shows and speaks."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from harness.phones import TELEVISION, announced, button
from harness.web_server import Client, Served, lines, said
from kortspill.front_ends.web import access, handlers, pairing
from kortspill.front_ends.web.limits import Refused
from kortspill.front_ends.web.pairing import Pairings

GAME = ("agurk", "-pKari", "-pNora", "--lan", "--seed=1")


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def test_only_the_tables_yes_gives_a_link_and_only_to_the_screen_that_has_the_code():
    with Served(*GAME) as served:
        table = Client(served.table).open()
        first, second = (table.post("/pair")[1] for _ in range(2))
        for other in served.join, served.seats["Kari"]:
            assert Client(other).post("pair", code=first["code"])[0] == 403
        status, reason = table.post("pair", code="kode")
        assert (status, reason[:22]) == (403, "Ingen TV viser den kod")
        assert table.post("/pair", secret=first["secret"])[1] == first
        assert first["link"] is None

        table.post("pair", code=first["code"])
        assert said(table.wait_for(said)) == "Nå vises bordet på en TV også."
        for secret in second["secret"], first["code"]:
            assert table.post("/pair", secret=secret)[1]["link"] is None
        link = table.post("/pair", secret=first["secret"])[1]["link"]
        assert Client(table.origin + link).open().view["role"] == "television"


def test_it_gets_no_hand_and_no_say_but_speaks_for_the_table():
    with Served(*GAME) as served:
        table = Client(served.table).open(sound="on")
        television = table.pair_a_television().open(sound="on")
        table.wait_for(said)
        for text in "vi spiller med åpne kort", "nytt spill", "ja":
            table.say(text)
        assert table.view["open_hands"]
        table.post("say", text="legg det laveste")
        assert not any(line["is_spoken"] for line in lines(table.wait_for(said)))
        television.catch_up(table)
        updates = [json.loads(each[6:]) for each in television.received]
        assert lines(updates[-1])[0]["is_spoken"]
        for view in (update["view"] for update in updates):
            assert not any(view[key] for key in ("hand", "open_hands", "moves", "claims"))

        routes = [(method, path[1:]) for method, path, *_ in (*handlers.ROUTES, *access.ROUTES)]
        allowed = {
            path
            for method, path in routes
            if television.request(method, path, "{}" if method == "POST" else None)[0] != 403
        }
        assert allowed == {"", "events", "speech", "sound"}


@given(st.lists(st.tuples(st.floats(0, 8), st.sampled_from("abcdefg"), st.booleans()), max_size=80))
@settings(max_examples=50, derandomize=True)
def test_however_they_ask_few_screens_wait_and_each_has_a_code_of_its_own(requests):
    pairings, waiting = Pairings(clock := Clock()), []
    for pause, address, is_hurried in requests:
        clock.now += 0 if is_hurried else pause
        waiting = [each for each in waiting if clock.now - each.made_at < pairing.CODE_LASTS_S]
        assert [pairings.ask(each.secret, each.address) for each in waiting] == waiting
        from_there = sum(each.address == address for each in waiting)
        if len(waiting) == pairing.MOST_WAITING or from_there == pairing.MOST_FROM_ONE_ADDRESS:
            with pytest.raises(Refused, match="For mange skjermer"):
                pairings.ask(None, address)
        else:
            waiting.append(pairings.ask(None, address))
        assert len({each.code for each in waiting}) == len(waiting)


@pytest.mark.parametrize(("step", "steps"), [(1, pairing.CODE_LASTS_S), (pairing.GIVEN_UP_S, 1)])
def test_a_code_expires_and_so_does_that_of_a_screen_which_is_closed(step, steps):
    pairings = Pairings(clock := Clock())
    screen = pairings.ask(None, "tv")
    for _ in range(steps):
        assert pairings.ask(screen.secret, "tv") is screen
        clock.now += step
    with pytest.raises(Refused, match="Ingen TV"):
        pairings.approve(screen.code, "stue", lambda: "link")


def test_a_room_that_guesses_must_wait_even_with_the_right_code():
    pairings = Pairings(clock := Clock())
    for _ in range(pairing.WRONG_GUESSES):
        with pytest.raises(Refused, match="Ingen TV"):
            pairings.approve("1234", "loft", lambda: "loft")
    screen = pairings.ask(None, "tv")
    with pytest.raises(Refused, match="for mange feil"):
        pairings.approve(screen.code, "loft", lambda: "loft")
    pairings.approve(screen.code, "stue", lambda: "stue")
    clock.now += pairing.GUESSES_COUNT_S
    later = pairings.ask(None, "tv")
    pairings.approve(later.code, "loft", lambda: "loft")
    assert (screen.link, later.link) == ("stue", "loft")


def test_the_bare_address_is_remembered_until_the_table_lets_it_go(phones):
    with Served(*GAME) as served:
        bare = Client(served.table).origin + "/"
        television, table = phones.open(bare, TELEVISION), phones.open(served.table, TELEVISION)
        button(table, "Telefoner og TV").click()
        table.get_by_label("Koden på TV-en").fill("12")
        button(table, "Koble til").click()
        expect(table.get_by_role("alert")).to_contain_text("Ingen TV")
        table.get_by_label("Koden på TV-en").fill(television.locator(".code").inner_text())
        table.keyboard.press("Enter")
        expect(television.get_by_role("heading", name="Agurk")).to_be_visible()
        expect(television).to_have_url(bare)
        expect(television.get_by_role("button")).to_have_count(1)
    with Served("--resume", port=served.port):
        television.reload()
        expect(television.get_by_role("heading", name="Agurk")).to_be_visible()
        Client(served.table).open().say("legg det laveste")
        expect(announced(television)).to_contain_text("legger")
        button(table, "Telefoner og TV").click()
        button(table, "Koble fra TV-en").click()
        expect(television.locator(".code")).to_be_visible()
