"""`kortspill play --web`: the site with one room, which may have a microphone and a speaker."""

import asyncio
import contextlib
import signal
import sys
import threading
import webbrowser
from functools import partial
from pathlib import Path

import click
import segno

from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.mode import Mode
from kortspill.dialogue.response import Response
from kortspill.intents import Heard
from kortspill.lang.nb import web as words
from kortspill.service.room import News, OnlyRoom, ServedRoom
from kortspill.service.rooms import Rooms
from kortspill.shells.streams import print_json
from kortspill.shells.talk import Notice, Talk
from kortspill.shells.web.keys import JOINING, Keys, seat
from kortspill.shells.web.network import LOOPBACK, Network
from kortspill.shells.web.site import Site
from kortspill.shells.web.voices import Voices
from kortspill.storage.files import data_folder

ROOM = "table"


class Home:
    """Links belong to a port, and last until a run on it that does not resume."""

    def __init__(self, network: Network, *, resume: bool, as_json: bool) -> None:
        self._network, self._resume, self._as_json = network, resume, as_json
        self._folder = data_folder() / "web" / str(network.port)

    @property
    def taken(self) -> frozenset[str]:
        """The seats whose phones are expected back."""
        return Keys(self._keys_file).taken if self._resume else frozenset()

    @property
    def _keys_file(self) -> Path:
        return self._folder / f"{ROOM}.json"

    def run(self, dialogue: Dialogue, mode: Mode, talk: Talk, opening: Response) -> None:
        """Until Ctrl-C or SIGTERM."""
        if not self._resume:
            with contextlib.suppress(OSError):
                self._keys_file.unlink()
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
            if not news.is_aside:
                if news.from_page:
                    talk.hush()
                awaited = news.response.scene.awaited
                talk.speak(news.response, cards_are_shown=awaited in table.keys.taken)

        def hear(heard: Heard, room: ServedRoom) -> None:
            if room.dialogue.look().scene.has_quit:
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
            self._show_the_way(site, opening.scene.people)
            await stop.wait()

    def _show_the_way(self, site: Site, people: list[str]) -> None:
        here = site.link(ROOM, host=LOOPBACK)
        if self._as_json:
            seats = {name: site.link(ROOM, seat(name)) for name in people}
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
