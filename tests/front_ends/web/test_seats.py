"""Who gets a seat's link, and for how long."""

import asyncio
import json
import shutil
from pathlib import Path

import pytest

from harness.web_server import PATIENCE_S, Client, Served, said
from kortspill.dialogue import consent
from kortspill.engine.cards import full_deck
from kortspill.front_ends.web import table as table_module
from kortspill.front_ends.web.tokens import seat
from tests.front_ends.web.test_secrecy_property import Evening

GAME = ("agurk", "-pKari", "-pNora", "--lan", "--seed=1")
RELEASED = Path(__file__).parents[2] / "storage" / "released"


def sit(joining, name, page="phone"):
    return joining.post("sit", name=name, page=page)


def test_a_link_keeps_its_person_through_renames_new_games_and_restarts():
    with Served(*GAME) as served:
        table, nora = Client(served.table).open(), Client(served.seats["Nora"]).open()
        table.say("legg det laveste")
        nora.catch_up(table)
        hand = nora.hand
        for text in "nytt spill", "ja", "Kari heter Anne", "Nora heter Kari":
            table.say(text)
    with Served("--lan", port=served.port) as again:
        assert (again.table, again.seats["Kari"]) == (served.table, served.seats["Nora"])
        table = Client(again.table).open()
        table.say("ja")
        table.say("fortsett det forrige spillet")
        nora = Client(served.seats["Nora"]).open()
        assert (nora.view["name"], nora.hand) == ("Kari", hand)
    with Served("--new-links", port=served.port):
        assert Client(served.table).request("GET", "")[0] == 404


def test_a_seat_that_has_been_played_from_is_given_only_at_a_yes_from_the_table():
    with Served(*GAME) as served:
        table, joining = Client(served.table).open(), Client(served.join)
        old = Client(joining.origin + sit(joining, "Kari")[1]["link"]).open()
        assert said(table.wait_for(said)) == "Kari har fått sin egen skjerm."

        assert sit(joining, "kari") == (200, {"waiting": True})
        assert table.wait_for(lambda update: update["view"]["claims"] == ["Kari"])
        assert sit(joining, "Kari", page="another phone")[0] == 409
        assert old.post("approve", name="Kari", yes=True)[0] == 403
        table.post("approve", name="Kari", yes=False)
        assert sit(joining, "Kari")[0] == 403

        table.post("free", name="Kari")
        assert sit(joining, "Kari") == (200, {"waiting": True})
        table.post("approve", name="Kari", yes=True)
        new = Client(joining.origin + sit(joining, "Kari")[1]["link"]).open()
        assert (new.hand, old.request("GET", "")[0]) == (old.hand, 404)


def test_nor_is_a_hand_from_yesterdays_game_free_for_the_taking():
    with Served(*GAME) as served:
        Client(served.table).open().say("legg det laveste")
    with Served("--lan", "--new-links") as served:
        assert sit(Client(served.join), "Nora") == (200, {"waiting": True})


@pytest.mark.parametrize("file", sorted(RELEASED.glob("links-*.json")), ids=lambda file: file.stem)
def test_released_links_still_lead_to_their_seats(home, file):
    with Served(*GAME) as served:
        pass
    shutil.copy(file, home / "web" / str(served.port) / "table.json")
    rows = json.loads(file.read_bytes())["keys"]
    keys = {(person or role).casefold(): key for key, role, person in rows}
    with Served("agurk", "-pKari", "-pÅse", port=served.port) as served:
        links = {"table": served.table, **served.seats}
        assert {
            name.casefold(): link.rpartition("/")[2] for name, link in links.items()
        }.items() <= keys.items()
        players = Client(served.table).open().view["players"]
        assert [player["taken"] for player in players] == [False, True]


def test_a_proposal_passes_once_the_wait_for_a_phone_that_is_gone_is_over(tmp_path, monkeypatch):
    monkeypatch.setattr(consent, "WAIT_S", 0.03)
    monkeypatch.setattr(table_module, "TICK_S", 0.01)
    evening = Evening(tmp_path, "agurk", ["Kari", "Åse", "Nora"], {}, full_deck())

    async def lose_contact():
        await evening.begin()
        await evening.say("nora", "ta over for Kari")
        evening.web.close(evening.pages[seat("kari")])
        while len(evening.aloud) < 4:
            await asyncio.sleep(0.01)

    asyncio.run(asyncio.wait_for(lose_contact(), PATIENCE_S))
    assert evening.game.players[0].away
    assert evening.aloud[-2].startswith("Jeg får ikke tak i Kari.")
    assert evening.aloud[-1].startswith("Nora vil at jeg skal spille for Kari så lenge. Ingen har")


def test_a_picture_follows_its_person_and_a_forgotten_persons_link_is_revoked():
    def pictures(client):
        return {player["name"]: player["picture"] for player in client.view["players"]}

    with Served(*GAME, "-pOla") as served:
        table = Client(served.table).open()
        before = pictures(table)
        table.say("vi er Ola, Nora og Kari")
        assert list(pictures(table).items()) == list(before.items())[::-1]
        table.say("glem alt om Nora")
        table.say("ja")
        assert Client(served.seats["Nora"]).request("GET", "")[0] == 404
        assert Client(served.seats["Ola"]).request("GET", "")[0] == 200
