"""One site over many rooms."""

import asyncio

from harness.web_server import Client, said
from kortspill.dialogue.mode import Mode
from kortspill.front_ends.web.keys import seat
from kortspill.front_ends.web.network import Network
from kortspill.front_ends.web.site import Site
from kortspill.front_ends.web.voices import Voices
from kortspill.service.rooms import Rooms, folder_name


def test_each_room_has_its_own_pages_and_a_watcher_hears_of_their_moves(home):
    def spoken(text):
        return lambda room: room.note_answer(room.dialogue.read(text))

    async def evening():
        rooms, tapped = Rooms(home / "rooms", 2, Mode()), []
        rooms.watch(
            lambda name, news: news.from_page and tapped.append((name, news.response.is_aside))
        )
        async with Site(rooms, Network(0), home / "web", Voices()) as site:
            kitchen = Client(site.link(folder_name("kitchen"), seat("du")))
            attic = Client(site.link(folder_name("attic")))
            for page in kitchen, attic:
                await asyncio.to_thread(page.open)
            await rooms.visit("kitchen", spoken("spill agurk"))
            await rooms.visit("attic", spoken("spill hopp i havet"))
            assert "Agurk" in said(await asyncio.to_thread(kitchen.wait_for, said))
            assert "Hopp i havet" in said(await asyncio.to_thread(attic.wait_for, said))
            await asyncio.to_thread(kitchen.say, "gi meg et tips")
            await asyncio.to_thread(kitchen.say, kitchen.view["moves"][0]["say"])
        return tapped

    assert asyncio.run(evening()) == [(folder_name("kitchen"), each) for each in (True, False)]
