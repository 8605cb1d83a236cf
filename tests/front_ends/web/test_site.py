"""One site over many rooms."""

import asyncio

from harness.web_server import Client, said
from kortspill.dialogue.mode import Mode
from kortspill.front_ends.web.network import Network
from kortspill.front_ends.web.site import Site
from kortspill.front_ends.web.tokens import seat
from kortspill.service.ear import EarChoice
from kortspill.service.rooms import Rooms
from kortspill.service.speech import SpeechService


def test_each_room_has_its_own_pages_and_a_watcher_hears_of_their_moves(home):
    def spoken(text):
        return lambda room: room.publish(room.dialogue.read(text))

    async def evening():
        rooms, tapped = Rooms(home / "rooms", 2, Mode()), []
        rooms.watch(
            lambda name, update: (
                update.from_page and tapped.append((name, update.response.is_aside))
            )
        )
        async with Site(
            rooms, Network(0), home / "web", SpeechService(EarChoice(), "auto")
        ) as site:
            kitchen = Client(site.link("kitchen", seat("du")))
            attic = Client(site.link("attic"))
            for page in kitchen, attic:
                await asyncio.to_thread(page.open)
            await rooms.run("kitchen", spoken("spill agurk"))
            await rooms.run("attic", spoken("spill hopp i havet"))
            assert "Agurk" in said(await asyncio.to_thread(kitchen.wait_for, said))
            assert "Hopp i havet" in said(await asyncio.to_thread(attic.wait_for, said))
            await asyncio.to_thread(kitchen.say, "gi meg et tips")
            await asyncio.to_thread(kitchen.say, kitchen.view["moves"][0]["say"])
        return tapped

    assert asyncio.run(evening()) == [("kitchen", each) for each in (True, False)]
