"""What every request must pass, and what every response carries."""

import asyncio
import logging
from collections.abc import Callable, Collection
from functools import cache, partial
from html import escape
from http import HTTPStatus
from pathlib import Path
from string import Template

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from kortspill.front_ends.web.limits import Refused
from kortspill.front_ends.web.network import Alias
from kortspill.lang.nb import web as words
from kortspill.service.rooms import NoFreeRoom
from kortspill.service.speech import Busy
from kortspill.voice.errors import VoiceError

PAGE = Path(__file__).with_name("page")
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; media-src 'self' blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    # The address of a page is its secret.
    "Referrer-Policy": "same-origin",
    # Or nginx, as a proxy, holds a stream's events back.
    "X-Accel-Buffering": "no",
    "X-Content-Type-Options": "nosniff",
}

_warn_once = cache(logging.getLogger(__name__).warning)


def guard(hosts: Collection[str], aliases: Collection[Alias]) -> Middleware:
    """Make the middleware that refuses a foreign Host or Origin, and words each refusal."""

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        answer = _answer(request, handler, partial(_check_sender, hosts, aliases))
        # A phone that hangs up must not stop a move half-way.
        return await (asyncio.shield(answer) if request.method == "POST" else answer)

    return check


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
    is_public = request.path.startswith("/page/")
    response.headers["Cache-Control"] = "no-cache" if is_public else "no-store"


def _html_page(name: str, status: int, **texts: str) -> web.Response:
    """Answer with a file of the page's, with `texts` in place of its `$names`."""
    template = Template((PAGE / name).read_text(encoding="utf-8"))
    text = template.substitute({key: escape(each) for key, each in texts.items()})
    return web.Response(status=status, text=text, content_type="text/html")


def app_page() -> web.Response:
    return _html_page("index.html", HTTPStatus.OK, **words.faults())


def _check_sender(hosts: Collection[str], aliases: Collection[Alias], request: web.Request) -> None:
    host = request.headers.get("Host", "").lower()
    name, _, port = host.partition(":")
    # The computer may have been given a new address since the server started.
    own_address = request.get_extra_info("sockname", [None])[0]
    if (name not in hosts and name != own_address) or (port and not port.isdigit()):
        raise Refused(HTTPStatus.FORBIDDEN, "foreign_host")
    origin = request.headers.get("Origin")
    # A proxy may have taken TLS off, and may have put our own address in Host.
    own = {f"{request.scheme}://{host}", *(each.origin for each in aliases if each.origin)}
    own |= {f"https://{host}" for each in aliases if each.name == name}
    if (origin or request.method == "POST") and origin not in own:
        raise Refused(HTTPStatus.FORBIDDEN, "foreign_origin")


async def _answer(
    request: web.Request, handler: Handler, check: Callable[[web.Request], None]
) -> web.StreamResponse:
    try:
        check(request)
        return await handler(request)
    except Refused as refusal:
        return _refusal(request, refusal)
    except (NoFreeRoom, Busy):
        return _refusal(request, Refused(HTTPStatus.SERVICE_UNAVAILABLE, "busy"))
    except VoiceError as error:
        _warn_once(str(error))
        reason = "cannot_speak" if request.path.endswith("/speech") else "cannot_hear"
        return _refusal(request, Refused(HTTPStatus.SERVICE_UNAVAILABLE, reason))
    except web.HTTPNotFound:
        return _refusal(request, Refused(HTTPStatus.NOT_FOUND, "wrong_link"))


def _refusal(request: web.Request, refusal: Refused) -> web.Response:
    if "text/html" not in request.headers.get("Accept", ""):
        return web.Response(status=refusal.status, text=str(refusal))
    return _html_page("refusal.html", refusal.status, reason=str(refusal))
