"""The web server, for any number of rooms. The token in a link says which room, and who asks."""

import logging
from collections import defaultdict
from collections.abc import Callable, Container
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import Self

from aiohttp import web
from aiohttp.http_exceptions import BadHttpMessage

from kortspill.front_ends.web import access, home_screen, limits, upgrade
from kortspill.front_ends.web.bodies import read_json
from kortspill.front_ends.web.handlers import ROUTES, Method, RequestHandler, path_for
from kortspill.front_ends.web.limits import RateLimiter, Refused
from kortspill.front_ends.web.middleware import PAGE, add_headers, guard
from kortspill.front_ends.web.network import Network
from kortspill.front_ends.web.pairing import Pairings
from kortspill.front_ends.web.table import WebTable
from kortspill.front_ends.web.tokens import TABLE, Role, Tokens, Viewer
from kortspill.lang.nb import web as words
from kortspill.registry import ALL_GAMES, page_folder
from kortspill.service.room import Update
from kortspill.service.rooms import Rooms
from kortspill.service.speech import SpeechService
from kortspill.storage.files import data_folder

log = logging.getLogger(__name__)
# What is not HTTP gets its refusal, and is no news to a family.
log.addFilter(
    lambda record: not (record.exc_info and isinstance(record.exc_info[1], BadHttpMessage))
)

#: Windows may have been told that a script is plain text, and a browser then refuses it.
CONTENT_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".mp4": "video/mp4",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webm": "video/webm",
    ".woff2": "font/woff2",
}


class Site:
    """Serves the rooms' pages inside `async with`, and keeps their tokens in `folder`.

    What `is_said_in_the_room`, by a speaker of the room's own, no page says again.
    """

    def __init__(
        self,
        rooms: Rooms,
        network: Network,
        folder: Path,
        speech: SpeechService,
        is_said_in_the_room: Callable[[str, Update], bool] = lambda room, update: False,
    ) -> None:
        self._rooms, self._network, self._folder, self._speech = rooms, network, folder, speech
        self._is_said_in_the_room = is_said_in_the_room
        self._tables: dict[str, WebTable] = {}
        self._rate_limiters: defaultdict[str, RateLimiter] = defaultdict(RateLimiter)
        self._pairings = Pairings()
        for path in folder.glob("*.json"):
            self.table(path.stem)
        rooms.watch(self._tell)

    def table(self, room: str) -> WebTable:
        """Return a room's pages, by its name in `Rooms`."""
        if room not in self._tables:
            tokens = Tokens(self._folder / f"{room}.json")
            self._tables[room] = WebTable(
                self._rooms, room, tokens, partial(self._is_said_in_the_room, room)
            )
        return self._tables[room]

    def link(self, room: str, viewer: Viewer = TABLE, host: str | None = None) -> str:
        """Return a viewer's link; without a host, by the address that a phone likeliest reaches."""
        return self._network.origin(host) + path_for(self.table(room).tokens.token_for(viewer))

    async def __aenter__(self) -> Self:
        names, tls = self._network.names(), None
        if self._network.https:
            from kortspill.front_ends.web.certificate import tls_context

            tls = tls_context(data_folder() / "web" / "certificate.pem", names)
        check = guard(names, self._network.aliases)
        app = web.Application(middlewares=[check], client_max_size=limits.BODY_BYTES)
        app.on_response_prepare.append(add_headers)
        app.router.add_get("/", _bare_address)
        app.router.add_post("/pair", self._pair)
        app.router.add_get("/page/words.json", _words)
        app.router.add_get("/page/games.css", _game_styles)
        folders = {"/page": PAGE} | {f"/page/games/{game}": page_folder(game) for game in ALL_GAMES}
        for prefix, folder in folders.items():
            for file in folder.rglob("*"):
                if file.suffix in CONTENT_TYPES:
                    path = f"{prefix}/{file.relative_to(folder).as_posix()}"
                    app.router.add_get(path, partial(_file, file))
        for method, path, roles, handle in (*ROUTES, *access.ROUTES, *upgrade.ROUTES):
            app.router.add_route(
                method, path_for("{token}") + path, partial(self._admit, roles, handle)
            )
        # No access log, since an address holds a secret.
        self._runner = web.AppRunner(
            app, logger=log, access_log=None, handler_cancellation=True, shutdown_timeout=1
        )
        await self._runner.setup()
        await web.SockSite(self._runner, self._network.socket, ssl_context=tls).start()
        return self

    async def __aexit__(self, *_: object) -> None:
        for table in self._tables.values():
            table.close_all()
        await self._runner.cleanup()

    def _tell(self, room: str, update: Update) -> None:
        if table := self._tables.get(room):
            table.tell(update)

    async def _pair(self, request: web.Request) -> web.Response:
        """Give a television its code, and once that is approved its link."""
        secret = (await read_json(request)).get("secret", str)
        found = self._pairings.ask(secret, request.remote)
        return web.json_response({"code": found.code, "secret": found.secret, "link": found.link})

    async def _admit(
        self, roles: Container[Role], handle: Method, request: web.Request
    ) -> web.StreamResponse:
        token = request.match_info["token"]
        for table in self._tables.values():
            if viewer := table.tokens.viewer_with(token):
                self._rate_limiters[token].spend()
                if viewer.role not in roles:
                    raise Refused(HTTPStatus.FORBIDDEN, "not_from_here")
                handler = RequestHandler(
                    request, token, viewer, table, self._network, self._speech, self._pairings
                )
                answer = await handle(handler)
                if isinstance(answer, web.StreamResponse):
                    return answer
                return web.json_response(answer or {}, headers=handler.headers)
        raise Refused(HTTPStatus.NOT_FOUND, "wrong_link")


async def _bare_address(request: web.Request) -> web.Response:
    return home_screen.page_or_manifest(request, None)


async def _file(file: Path, _: web.Request) -> web.FileResponse:
    return web.FileResponse(file, headers={"Content-Type": CONTENT_TYPES[file.suffix]})


async def _words(_: web.Request) -> web.Response:
    drawn = _games_with("drawing.js")
    return web.json_response({**words.for_the_page(), "drawn": drawn, "talk_s": limits.TALK_S})


async def _game_styles(_: web.Request) -> web.Response:
    sheets = [(page_folder(game) / "style.css").read_bytes() for game in _games_with("style.css")]
    return web.Response(body=b"\n".join(sheets), content_type="text/css")


def _games_with(file: str) -> list[str]:
    return [game for game in ALL_GAMES if (page_folder(game) / file).exists()]
