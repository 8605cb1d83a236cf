"""`serve --web`: phones round one satellite."""

import re
from contextlib import ExitStack, contextmanager

import pytest
from wyoming.event import Event, read_event, write_event

from harness.web_server import Client, lines, said
from harness.wyoming_server import EMBEDDED, Served
from tests.front_ends.web.test_talk import COUNTED, loaded, talk

WEB = (*EMBEDDED, "--web", "--port", "0")
RANK = "toer|treer|firer|femmer|sekser|sjuer|åtter|nier|tier|knekt|dame|konge|ess"


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("served"), WEB, program=COUNTED) as served:
        yield served
    assert ("Traceback" in served.log, served.process.returncode) == (False, 0)
    assert loaded(served.log) == ["Ear", "Synthesiser"]


@contextmanager
def watching(server):
    """Gives the next event of a kind for a satellite."""
    with server.connect() as file:
        write_event(Event("kortspill-watch"), file)

        def next_event(kind, satellite):
            for event in iter(lambda: read_event(file), None):
                if (event.type, event.data.get("satellite_id")) == (f"kortspill-{kind}", satellite):
                    return event.data
            pytest.fail("The watch ended.")

        yield next_event


def sit_down(server, satellite, *names):
    """The table's page and theirs, at a game of Agurk for Kari and Åse."""
    for text in ("spill agurk", "vi er Kari og Åse"):
        server.say(text, satellite_id=satellite)
    table = Client(server.link_to(satellite)).open()
    links = {name: table.post("sit", name=name)[1]["link"] for name in names}
    return table, {name: Client(table.origin + link).open() for name, link in links.items()}


def awaited(server, satellite):
    return re.search("Kari|Åse", server.say("hvem sin tur er det", satellite_id=satellite).text)[0]


def test_a_whole_round_by_tap_and_voice_keeps_the_hands_secret(served):
    table, phones = sit_down(served, "kitchen", "Kari", "Åse")
    assert served.say("hvilke kort har jeg", satellite_id="kitchen").text.endswith("på telefonen.")
    with watching(served) as next_event:
        assert next_event("table", "kitchen")["url"] == table.url.geturl()
        for _ in range(12):
            phone = phones[awaited(served, "kitchen")].open()
            held = phone.hand
            if phone is phones["Kari"]:
                assert phone.post("say", text="legg det laveste")[0] == 200
                announcement = next_event("announcement", "kitchen")
                aloud = announcement["text"]
                assert not announcement["listen"]
            else:
                aloud = served.say("legg det laveste", satellite_id="kitchen").text
            assert "legger" in aloud
            assert not re.search(rf"har \w+ ({RANK})", aloud)
            phone.wait_for(lambda update, held=held: len(update["view"]["hand"]) < len(held))
    assert not table.open().view["hand"]


def test_the_satellite_listens_after_a_tap_for_someone_without_a_phone(served):
    sit_down(served, "hall")
    table, _ = sit_down(served, "attic")
    first = awaited(served, "attic")
    phone = Client(table.origin + table.post("sit", name=first)[1]["link"]).open()
    with watching(served) as next_event:
        next_event("table", "attic")
        phone.post("say", text="legg det laveste")
        announcement = next_event("announcement", "attic")
    assert announcement["listen"]
    assert served.link_to("hall") != served.link_to("attic")


def test_links_and_seats_outlive_the_server_and_pages_say_what_nobody_announces(home):
    with Served(home, WEB) as server:
        table, phones = sit_down(server, "kitchen", "Kari", "Åse")
        server.stop(kill=True)
        server.start()
        again = Client(server.link_to("kitchen"))
        assert again.url.path == table.url.path
        assert server.say("hvilke kort har jeg", satellite_id="kitchen").text.endswith("telefonen.")
        assert Client(again.origin + phones["Kari"].url.path).open().hand == phones["Kari"].hand

        again.open()
        server.say("legg det laveste", satellite_id="kitchen")
        by_voice = lines(again.wait_for(said))
        again.post("say", text="legg det laveste")
        by_tap = lines(again.wait_for(said))
    assert not any(line["is_spoken"] for line in by_voice)
    assert any(line["is_spoken"] for line in by_tap)


def test_the_oldest_watcher_gives_way(served):
    served.say("spill agurk", satellite_id="cellar")
    with ExitStack() as stack:
        watchers = [stack.enter_context(served.connect()) for _ in range(9)]
        for file in watchers:
            write_event(Event("kortspill-watch"), file)
            read_event(file)
        *_, last = iter(lambda: read_event(watchers[0]), None)
        assert last.data["code"] == "busy"
        assert served.say("hvem leder", satellite_id="cellar").handled


def test_without_web_there_is_nothing_to_watch(text_server):
    with text_server().connect() as file:
        write_event(Event("kortspill-watch"), file)
        assert read_event(file).data["code"] == "not-offered"


def test_a_phone_hears_and_speaks_with_the_satellites_ear_and_voice(served):
    """The fixture checks that no second one of either was loaded."""
    _, pages = sit_down(served, "study", "Kari")
    assert "poeng" in talk(pages["Kari"], "Hvem leder?")
    assert pages["Kari"].request("GET", "speech?text=Hei")[1].startswith(b"RIFF")


def test_new_links_by_voice_are_for_that_room_and_reach_home_assistant(served):
    with watching(served) as next_event:
        table, _ = sit_down(served, "renewed")
        other, _ = sit_down(served, "kept")
        television = table.pair_a_television()
        for text in "nye lenker", "ja":
            served.say(text, satellite_id="renewed")
        old, new = (next_event("table", "renewed")["url"] for _ in range(2))
    pages = Client(old), television, Client(new), other
    assert [page.request("GET", "")[0] for page in pages] == [404, 404, 200, 200]
