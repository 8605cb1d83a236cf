"""What every request must pass, and what every response carries."""

import asyncio
import logging
from collections.abc import Collection
from functools import cache
from html import escape
from http import HTTPStatus
from pathlib import Path
from string import Template

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from kortspill.front_ends.web.limits import Refused
from kortspill.lang.nb import web as words
from kortspill.service.rooms import NoFreeRoom
from kortspill.service.speech import Busy
from kortspill.voice.errors import VoiceError

PAGE = Path(__file__).with_name("page")
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; media-src blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    # The address of a page is its secret.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

_warn_once = cache(logging.getLogger(__name__).warning)


def guard(hosts: Collection[str]) -> Middleware:
    """Make the middleware that refuses a foreign Host or Origin, and words each refusal."""

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        answer = _answer(request, handler, hosts)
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


def _check_sender(request: web.Request, hosts: Collection[str]) -> None:
    host = request.headers.get("Host", "").lower()
    name, _, port = host.partition(":")
    # The computer may have been given a new address since the server started.
    own_address = request.get_extra_info("sockname", [None])[0]
    if (name not in hosts and name != own_address) or (port and not port.isdigit()):
        raise Refused(HTTPStatus.FORBIDDEN, "foreign_host")
    origin = request.headers.get("Origin")
    if (origin or request.method == "POST") and origin != f"{request.scheme}://{host}":
        raise Refused(HTTPStatus.FORBIDDEN, "foreign_origin")


async def _answer(
    request: web.Request, handler: Handler, hosts: Collection[str]
) -> web.StreamResponse:
    try:
        _check_sender(request, hosts)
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
