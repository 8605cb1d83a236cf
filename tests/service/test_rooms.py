import asyncio
import time

import pytest

from kortspill.dialogue.mode import Mode
from kortspill.service.rooms import NoFreeRoom, Rooms


def saying(text, player=None):
    def work(room):
        response = room.dialogue.read(text, player=player)
        return room.publish(response)

    return work


def test_callers_who_come_at_once_have_the_room_one_at_a_time(home):
    inside = []

    def slowly(room):
        inside.append(room)
        time.sleep(0.02)
        assert len(inside) == 1
        return saying("laveste", "Du")(inside.pop())

    async def evening():
        rooms = Rooms(home, 1, Mode())
        await rooms.run("kitchen", saying("spill agurk"))
        return await asyncio.gather(*(rooms.run("kitchen", slowly) for _ in range(3)))

    assert [response.public.board.held[0] for response in asyncio.run(evening())] == [6, 5, 4]


def test_a_room_in_play_is_never_closed_for_another(home):
    async def evening():
        rooms = Rooms(home, 1, Mode())
        await rooms.run("kitchen", saying("spill agurk"))
        await rooms.run("attic", saying("spill agurk"))

    with pytest.raises(NoFreeRoom):
        asyncio.run(evening())


def test_a_watcher_is_told_of_each_answer_in_each_room_in_order(home):
    told = []

    async def evening():
        rooms = Rooms(home, 2, Mode())
        rooms.watch(lambda name, update: told.append((name, update.response.public.game)))
        await rooms.run("kitchen", saying("spill agurk"))
        await rooms.run("kitchen", lambda room: room.dialogue.look())
        await rooms.run("attic", saying("spill hopp i havet"))

    asyncio.run(evening())
    assert told == [("kitchen", "agurk"), ("attic", "hopp-i-havet")]


@pytest.mark.parametrize("settings", ["volume = 99", "volume = [", "[ages]\nBjørn 5"])
def test_a_room_tells_of_faulty_settings_without_reading_out_the_path(home, caplog, settings):
    file = home / "kitchen" / "settings.toml"
    file.parent.mkdir(parents=True)
    file.write_text(settings, encoding="utf-8")
    response = asyncio.run(Rooms(home, 1, Mode()).run("kitchen", saying("spill agurk")))
    spoken = " ".join(line.text.spoken for line in response.aloud.lines)
    assert "innstillingene" in spoken
    assert file.name not in spoken
    assert str(file) in caplog.text
