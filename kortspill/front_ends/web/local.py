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
#: How often the computer's addresses are looked at.
NETWORK_S = 2


class LocalSite:
    """Serves one room's pages. Links belong to a port, and last until new ones are asked for."""

    def __init__(self, network: Network, *, new_links: bool, as_json: bool) -> None:
        self._network, self._as_json = network, as_json
        self._folder = data_folder() / "web" / str(network.port)
        tokens = Tokens(self._folder / f"{ROOM}.json")
        if new_links:
            tokens.renew()
        #: The people whose phones are expected back.
        self.taken = frozenset(tokens.taken)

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
            if room.dialogue.has_quit:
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

        def show_new_links(_: str, update: Update) -> None:
            if update.response.renews_links:
                # A table's page that asked for them has gone on to its new link.
                has_page = update.from_page and update.sender is None
                self._print_links(site, update.response.public.players, opens=not has_page)

        room.watch(speak)
        rooms.watch(show_new_links)
        async with site:
            for notice in console.notices():
                click.echo(notice, err=True)
            threading.Thread(target=listen, daemon=True).start()
            self._print_links(site, players, opens=True)
            following = asyncio.create_task(self._follow_network(site))
            await stop.wait()
            following.cancel()

    async def _follow_network(self, site: Site) -> None:
        """Print the invitation again when Wi-Fi arrives, or the address changes."""
        shown = self._network.origin()
        while not self._as_json:
            await asyncio.sleep(NETWORK_S)
            if self._network.origins() and self._network.origin() != shown:
                shown = self._network.origin()
                self._print_invitation(site)

    def _print_links(self, site: Site, players: Sequence[Player], *, opens: bool) -> None:
        here = site.link(ROOM, host=LOOPBACK)
        if self._as_json:
            seats = {p.name: site.link(ROOM, seat(p.id)) for p in players if p.is_person}
            print_json({"table": here, "seats": seats})
            return
        click.echo(words.terminal("table", link=here))
        if self._network.origins():
            self._print_invitation(site)
        elif self._network.lan:
            click.echo(words.terminal("no_network"))
        click.echo(words.terminal("stop"))
        if opens:
            # A browser in the terminal would not return.
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()

    def _print_invitation(self, site: Site) -> None:
        origin = self._network.origin()
        click.echo(words.terminal("other_screen", link=site.link(ROOM)))
        click.echo(words.terminal("television", link=origin))
        click.echo(words.terminal("join", link=site.link(ROOM, JOINING)))
        segno.make_qr(site.link(ROOM, JOINING)).terminal(sys.stdout, compact=True, border=2)
        if not origin.startswith("https:"):
            click.echo(words.terminal("needs_https"))
