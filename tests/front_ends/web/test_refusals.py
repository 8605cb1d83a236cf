"""Bad requests get a refusal that names the cause, and change nothing."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.web_server import Client, Served, said
from kortspill.front_ends.web import limits
from tests.decks import stacked

GAME = ("agurk", "-pKari", "-pPetter:easy", "--rule=hand=3", "--lan")
DECK = stacked("♠Q ♠K ♠A", "♥2 ♥3 ♥4")


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KORTSPILL_HOME", str(tmp_path_factory.mktemp("refusals") / "home"))
        with Served(*GAME, deck=DECK) as served:
            yield served


@pytest.fixture
def kari(served):
    client = Client(served.seats["Kari"]).open(page="same")
    before = client.view
    yield client
    assert client.open(page="same").view == before


def move(kari, **changes):
    return json.dumps({"id": "1", "version": kari.view["version"], "text": "legg dama", **changes})


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "kortspill.example"},
        {"Host": "kortspill.example", "Origin": "http://kortspill.example"},
        {"Host": "127.0.0.1:80@kortspill.example"},
        {"Origin": "http://kortspill.example"},
        {"Origin": "http://127.0.0.1"},
        {"Origin": "null"},
        {"Origin": None},
    ],
    ids=str,
)
def test_a_foreign_host_or_origin(kari, headers):
    status, reason = kari.request("POST", "say", move(kari), **headers)
    assert status == 403
    assert f"({next(iter(headers))})" in reason.decode()


@pytest.mark.parametrize(
    "path", ["/at/", "/at/wrong", "/at/wrong/events?page=1", "/page/../tokens.py"]
)
def test_a_wrong_link(kari, path):
    status, page = kari.request("GET", path, Accept="text/html")
    assert status == 404
    assert "Skann koden" in page.decode()


@pytest.mark.parametrize("path", ["sit", "free", "stand-in", "add-player"])
def test_a_seat_cannot_do_what_is_the_tables(kari, path):
    assert kari.post(path, name="Kari", away=True)[0] == 403


def test_the_join_code_opens_no_taken_seat_and_makes_no_move(served, kari):
    joining = Client(served.join).open()
    assert joining.post("sit", name="kari") == (200, {"waiting": True})
    assert joining.post("free", name="Kari")[0] == 403
    assert joining.request("POST", "say", move(kari))[0] == 403
    assert joining.request("GET", "invitations")[0] == 403


@pytest.mark.parametrize("name", ["<b>Kari", "", "Dame", "x" * 31, "a\nb", "K-ari"])
def test_a_bad_name(served, kari, name):
    status, reason = Client(served.join).post("sit", name=name)
    assert status == 400
    assert "navn" in reason


@pytest.mark.parametrize("body", [b"", b"\xff\xfe\x00", b"[]", b"{}", b"[" * 9000, b'"\\ud800"'])
def test_junk(kari, body):
    assert kari.request("POST", "say", body)[0] == 400


@pytest.mark.parametrize(
    "changes",
    [
        {"text": 1},
        {"text": "\ud800"},
        {"version": "1"},
        {"version": True},
        {"id": ""},
    ],
    ids=ascii,
)
def test_a_field_of_the_wrong_kind(kari, changes):
    assert kari.request("POST", "say", move(kari, **changes))[0] == 400


@pytest.mark.parametrize("changes", [{}, {"card": "♠"}, {"command": "undo"}], ids=ascii)
def test_a_tap_that_is_no_card_or_command(kari, changes):
    assert kari.request("POST", "tap", move(kari, **changes))[0] == 400


@pytest.mark.parametrize(
    "command",
    [{"intent": "quit"}, {"intent": "undo", "agreed": True}, {"intent": ["play"], "rank": {}}],
    ids=ascii,
)
def test_a_command_that_no_button_offers_changes_nothing(kari, command):
    assert kari.post("tap", command=command)[0] == 200


@pytest.mark.parametrize(
    "command",
    [
        {"intent": "new_game", "game": "poker", "confirmed": True},
        {"intent": "new_game", "game": "agurk", "confirmed": True},
        {"intent": "choose_rules", "game": "agurk", "rules": {"intent": "set_up", "hand": [5]}},
        {"intent": "sit_down", "name": "<b>Åse"},
        {"intent": "resume", "save": "../settings.toml"},
    ],
    ids=str,
)
def test_a_set_up_that_was_never_offered(served, kari, command):
    table = Client(served.table).open()
    assert table.post("tap", command=command)[0] == 200
    assert "for sent" in said(table.wait_for(said))


@pytest.mark.parametrize(
    "junk", [b"\x16\x03\x01junk", b"GET / HTTP/1.1\r\n" + b"a" * 9000], ids=len
)
def test_what_is_not_http(kari, junk):
    with socket.create_connection((kari.url.hostname, kari.url.port)) as connection:
        connection.sendall(junk + b"\r\n\r\n")
        assert b" 400 " in connection.recv(100)


def test_input_past_a_limit(kari):
    assert kari.post("say", text="a" * 2001)[0] == 413
    assert kari.request("POST", "say", b" " * (limits.BODY_BYTES + 1))[0] == 413
    assert kari.request("POST", "say", iter([b" " * limits.BODY_BYTES] * 2))[0] == 413
    assert kari.request("GET", "speech?text=" + "a" * 601)[0] == 413
    declared = {"Content-Length": str(10**9)}
    status, reason = kari.request("POST", "talk?id=1&version=1", **declared)
    assert (status, f"{limits.TALK_S} sekunder" in reason.decode()) == (413, True)
    assert kari.request("POST", "talk?id=1&version=1", b"odd")[0] == 400


def test_every_response_forbids_other_hosts(kari):
    assert kari.stream.headers["Content-Security-Policy"].startswith("default-src 'self'")


def test_too_many_pages_or_requests_on_one_link_leave_the_others_alone():
    with Served(*GAME, deck=DECK) as served:
        pages = [Client(served.seats["Kari"]).open() for _ in range(limits.STREAMS)]
        assert pages[0].request("GET", "events?page=more")[0] == 429
        assert any(pages[0].request("HEAD", "")[0] == 429 for _ in range(5000))
        assert "poeng" in Client(served.table).open().say("hvem leder?")


def test_a_retry_two_tabs_or_a_stale_view_play_one_card():
    with Served(*GAME, deck=DECK) as served:
        tabs = [Client(served.seats["Kari"]).open() for _ in range(2)]
        with ThreadPoolExecutor() as pool:
            list(pool.map(lambda tab, card: tab.post("tap", card=card), tabs, ["♠Q", "♠K"]))
        assert "for sent" in tabs[0].say("legg esset") + tabs[0].say("hvem leder?")
        kari = Client(served.seats["Kari"]).open()
        assert len(kari.hand) == 2

        kari.say("legg esset", id="once")
        kari.post("say", text="ja", id="once")
        kari.say("hvem leder?")
        assert len(kari.hand) == 1
