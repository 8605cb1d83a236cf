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

from kortspill.dialogue.mode import Mode
from kortspill.engine.players import Player
from kortspill.front_ends.console import Console, SoundNotice
from kortspill.front_ends.streams import print_json
from kortspill.front_ends.web.network import LOOPBACK, Network
from kortspill.front_ends.web.site import Site
from kortspill.front_ends.web.tokens import JOINING, Tokens, seat
from kortspill.lang.nb import web as words
from kortspill.service.room import Room, Update
from kortspill.service.rooms import Rooms
from kortspill.storage.files import data_folder
from kortspill.utterance import Heard

ROOM = "table"


class LocalSite:
    """Serves one room's pages. Links belong to a port, and last until new ones are asked for."""

    def __init__(self, network: Network, *, new_links: bool, as_json: bool) -> None:
        self._network, self._as_json = network, as_json
        self._folder = data_folder() / "web" / str(network.port)
        tokens_file = self._folder / f"{ROOM}.json"
        if new_links:
            tokens_file.unlink(missing_ok=True)
        #: The people whose phones are expected back.
        self.taken = frozenset(Tokens(tokens_file).taken)

    def run(self, room: Room, console: Console) -> None:
        """Serve until Ctrl-C or SIGTERM."""
        with console.until_ctrl_c():
            asyncio.run(self._serve(room, console))
        console.cancel_speech()

    async def _serve(self, room: Room, console: Console) -> None:
        sound, loop, stop = console.sound, asyncio.get_running_loop(), asyncio.Event()
        with contextlib.suppress(NotImplementedError):  # Windows
            loop.add_signal_handler(signal.SIGTERM, stop.set)
        rooms = Rooms(self._folder, 1, Mode())
        site = Site(rooms, self._network, self._folder, sound.speech, lambda *_: sound.can_speak)
        table, players = site.table(ROOM), room.latest.public.players
        rooms.add(ROOM, room)

        def speak(update: Update) -> None:
            if not update.response.is_aside:
                if update.from_page:
                    console.cancel_speech()
                public = update.response.public
                is_shown = public.id_of(public.awaited) in table.tokens.taken
                console.speak(update, cards_are_shown=is_shown)

        def hear(heard: Heard, room: Room) -> None:
            if room.dialogue.look().public.has_quit:
                room.dialogue.start_afresh()
            # Whoever talks into a phone is heard by the room's microphone too.
            if table.is_talked_into:
                room.publish(room.dialogue.look())
            else:
                console.hear(heard)

        def listen() -> None:
            for arrival in console.arrivals(typed=False):
                if isinstance(arrival, SoundNotice):
                    click.echo(arrival.text, err=True)
                elif isinstance(arrival, Heard) and not loop.is_closed():
                    asyncio.run_coroutine_threadsafe(table.run(partial(hear, arrival)), loop)

        room.watch(speak)
        async with site:
            for notice in console.notices():
                click.echo(notice, err=True)
            threading.Thread(target=listen, daemon=True).start()
            self._print_links(site, players)
            await stop.wait()

    def _print_links(self, site: Site, players: Sequence[Player]) -> None:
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
