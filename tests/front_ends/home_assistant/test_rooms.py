"""Many rooms on one server."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from wyoming.asr import Transcript

from harness.wyoming_server import Served
from kortspill.service.rooms import folder_name
from kortspill.storage.save_format import loads

HAND = "hvilke kort har jeg"


def test_a_game_follows_the_satellite_then_the_device_then_the_user(text_server):
    say = text_server().say
    say("spill agurk", satellite_id="a", device_id="b", conversation_id="c")
    assert say(HAND, satellite_id="a", device_id="x", conversation_id="y").handled
    assert not say(HAND, device_id="a").handled
    say("spill agurk", satellite_id=None, device_id="b", conversation_id="c")
    assert say(HAND, device_id="b", conversation_id="y").handled
    assert not say(HAND, conversation_id="c").handled
    say("spill agurk", user_id="u", conversation_id="c")
    assert say(HAND, user_id="u", conversation_id="y").handled
    assert not say(HAND, user_id="v", conversation_id="c").handled


def test_text_from_no_device_keeps_its_game_in_a_new_conversation(text_server):
    say = text_server().say
    say("spill agurk", conversation_id="first")
    hand = say(HAND, conversation_id="first")
    assert hand.handled
    assert say(HAND, conversation_id="second") == hand


def test_a_room_that_is_stored_under_a_conversations_id_still_opens(text_server, home):
    saves = home / "rooms" / folder_name("conversation_id fixed") / "saves"
    saves.mkdir(parents=True)
    shutil.copy(
        Path(__file__).parents[2] / "storage/released/format-1-agurk.json",
        saves / "game-00001.json",
    )
    assert "Agurk" in text_server().say("fortsett kortspillet", conversation_id="fixed").text


def test_a_client_that_names_no_room_can_play(text_server):
    client = text_server()
    client.request(Transcript("spill agurk"))
    reply = client.request(Transcript(HAND))
    assert (reply.type, reply.data["continue_conversation"]) == ("handled", True)


def test_an_id_never_becomes_a_path(text_server, home, tmp_path):
    client = text_server()
    ids = ["../../up", str(tmp_path / "absolute"), "CON", "a\0b", "æ" * 5000, "A", "a", ["list"]]
    for device in ids:
        assert client.say("spill agurk", device).handled
    names = [path.name for path in (home / "rooms").iterdir()]
    assert len(names) == len(ids)
    assert all(re.fullmatch("[0-9a-f]{24}", name) for name in names)
    assert [*tmp_path.iterdir(), *home.iterdir()] == [home, home / "rooms"]


def test_moves_that_come_at_once_all_reach_their_own_game(text_server, home):
    client, moves = text_server(), {"a": 1, "b": 2, "c": 3, "d": 4}
    for room in moves:
        client.say("spill agurk", room)
    callers = [room for room, count in moves.items() for _ in range(count)]
    with ThreadPoolExecutor(len(callers)) as pool:
        pool.map(lambda room: client.say("legg det laveste", room), callers)
    for room, count in moves.items():
        (path,) = (home / "rooms" / folder_name(f"device_id {room}")).glob("saves/*.json")
        assert sum(action.said for action in loads(path.read_bytes()).table.actions) == count


def test_a_full_house_says_so_and_an_idle_room_gives_way_with_its_game_kept(text_server):
    client = text_server(rooms=2)
    for room in "ab":
        client.say("spill agurk", room)
    hand = client.say(HAND, "a").text
    refused = client.say("spill agurk", "c")
    assert (refused.handled, "opptatt" in refused.text) == (False, True)
    for room in "ab":
        client.say("avslutt", room)
        client.say("ja", room)
    assert client.say("spill agurk", "c").handled
    assert client.say(HAND, "a").text == hand


def test_a_paused_room_gives_way_with_its_game_and_its_pause_kept(text_server):
    client = text_server(rooms=2)
    for room in "ab":
        client.say("spill agurk", room)
    hand = client.say(HAND, "a").text
    for room in "ab":
        client.say("ta en pause i spillet", room)
    assert client.say("spill agurk", "c").handled
    assert "pause" in client.say("legg det laveste", "a").text
    assert client.say("fortsett", "a").listens
    assert client.say(HAND, "a").text == hand


@pytest.mark.parametrize("kill", [False, True])
def test_a_game_outlives_the_server(home, kill):
    with Served(home) as server:
        for text in ("spill agurk", "legg det laveste"):
            server.say(text)
        hand = server.say(HAND).text
        server.stop(kill)
        server.start()
        assert "laveste" in server.transcribe(*server.synthesise("Legg det laveste."))
        assert server.say("hjelp").listens
        assert server.say(HAND).text == hand
    assert len(list(home.glob("rooms/*/saves/*.json"))) == 1
