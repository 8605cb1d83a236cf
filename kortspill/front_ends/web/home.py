"""`kortspill play --web`: the site with one room, which may have a microphone and a speaker."""

import asyncio
import contextlib
import signal
import sys
import threading
import webbrowser
from collections.abc import Sequence
from functools import partial

import click
import segno

from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.mode import Mode
from kortspill.dialogue.response import Response
from kortspill.engine.players import Player
from kortspill.front_ends.streams import print_json
from kortspill.front_ends.talk import Notice, Talk
from kortspill.front_ends.web.keys import JOINING, Keys, seat
from kortspill.front_ends.web.network import LOOPBACK, Network
from kortspill.front_ends.web.site import Site
from kortspill.front_ends.web.voices import Voices
from kortspill.intents import Heard
from kortspill.lang.nb import web as words
from kortspill.service.room import News, OnlyRoom, ServedRoom
from kortspill.service.rooms import Rooms
from kortspill.storage.files import data_folder

ROOM = "table"


class Home:
    """Links belong to a port, and last until new ones are asked for."""

    def __init__(self, network: Network, *, new_links: bool, as_json: bool) -> None:
        self._network, self._as_json = network, as_json
        self._folder = data_folder() / "web" / str(network.port)
        keys_file = self._folder / f"{ROOM}.json"
        if new_links:
            keys_file.unlink(missing_ok=True)
        #: The people whose phones are expected back.
        self.taken = frozenset(Keys(keys_file).taken)

    def run(self, dialogue: Dialogue, mode: Mode, talk: Talk, opening: Response) -> None:
        """Until Ctrl-C or SIGTERM."""
        with contextlib.closing(OnlyRoom(dialogue, mode)) as room, talk.until_ctrl_c():
            asyncio.run(self._serve(Rooms.of_one(ROOM, room), talk, opening))
        talk.hush()

    async def _serve(self, rooms: Rooms, talk: Talk, opening: Response) -> None:
        sound, loop, stop = talk.options, asyncio.get_running_loop(), asyncio.Event()
        with contextlib.suppress(NotImplementedError):  # Windows
            loop.add_signal_handler(signal.SIGTERM, stop.set)
        voices = Voices(sound.engine, sound.model, sound.tts)
        site = Site(
            rooms,
            self._network,
            self._folder,
            voices,
            is_said_in_the_room=lambda *_: talk.ear.can_speak,
        )
        table = site.table(ROOM)

        def speak(_: str, news: News) -> None:
            if not news.response.is_aside:
                if news.from_page:
                    talk.hush()
                public = news.response.public
                is_shown = public.id_of(public.awaited) in table.keys.taken
                talk.speak(news.response, cards_are_shown=is_shown)

        def hear(heard: Heard, room: ServedRoom) -> None:
            if room.dialogue.look().public.has_quit:
                room.dialogue.start_afresh()
            # Whoever talks into a phone is heard by the room's microphone too.
            room.note_answer(room.dialogue.look() if table.is_talked_into else talk.hear(heard))

        def listen() -> None:
            for arrival in talk.arrivals(typed=False):
                if isinstance(arrival, Notice):
                    click.echo(arrival.text, err=True)
                elif isinstance(arrival, Heard) and not loop.is_closed():
                    asyncio.run_coroutine_threadsafe(table.visit(partial(hear, arrival)), loop)

        rooms.watch(speak)
        async with site:
            await rooms.enter(ROOM, lambda room: room.note_answer(opening))
            for notice in talk.notices():
                click.echo(notice, err=True)
            threading.Thread(target=listen, daemon=True).start()
            self._show_the_way(site, opening.public.players)
            await stop.wait()

    def _show_the_way(self, site: Site, players: Sequence[Player]) -> None:
        here = site.link(ROOM, host=LOOPBACK)
        if self._as_json:
            seats = {p.name: site.link(ROOM, seat(p.id)) for p in players if p.is_person}
            print_json({"table": here, "seats": seats})
            return
        click.echo(words.terminal("table", link=here))
        if self._network.addresses():
            click.echo(words.terminal("television", link=site.link(ROOM)))
            click.echo(words.terminal("join", link=site.link(ROOM, JOINING)))
            segno.make_qr(site.link(ROOM, JOINING)).terminal(sys.stdout, compact=True, border=2)
            if not self._network.https:
                click.echo(words.terminal("needs_https"))
        elif self._network.lan:
            click.echo(words.terminal("no_network"))
        click.echo(words.terminal("stop"))
        # A browser in the terminal would not return.
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
