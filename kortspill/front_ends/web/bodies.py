"""Reading what a page sends. Anything else is refused."""

import asyncio
import json
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any, TypeVar

from aiohttp import web

from kortspill.front_ends.web import limits
from kortspill.front_ends.web.limits import Refused

T = TypeVar("T")

LONGEST_ID = 64


def junk(field: str) -> Refused:
    return Refused(HTTPStatus.BAD_REQUEST, "junk", field=field)


class Body:
    """A request's fields. One that is missing or of the wrong type is refused."""

    def __init__(self, fields: Mapping[str, Any]) -> None:
        self._fields = fields

    def get(self, field: str, kind: type[T]) -> T | None:
        return None if self._fields.get(field) is None else self.need(field, kind)

    def need(self, field: str, kind: type[T]) -> T:
        value = self._fields.get(field)
        if not isinstance(value, kind) or type(value) is not kind:
            raise junk(field)
        return value

    def id(self, field: str) -> str:
        if not 0 < len(value := self.need(field, str)) <= LONGEST_ID:
            raise junk(field)
        return value

    def number(self, field: str) -> int:
        """Return a whole number that came as text, as in a query."""
        try:
            return int(self.id(field))
        except ValueError:
            raise junk(field) from None


async def read_json(request: web.Request) -> Body:
    raw = await read_bytes(request, limits.BODY_BYTES, Refused(HTTPStatus(413), "too_much"))
    try:
        fields = json.loads(raw)
        json.dumps(fields, ensure_ascii=False).encode()  # Half a surrogate pair is no text.
    except (ValueError, RecursionError):
        raise junk("JSON") from None
    if not isinstance(fields, dict):
        raise junk("JSON")
    return Body(fields)


async def read_bytes(request: web.Request, most: int, too_long: Refused) -> bytes:
    if (request.content_length or 0) > most:
        raise too_long
    try:
        async with asyncio.timeout(limits.BODY_S):
            return await request.clone(client_max_size=most + 1).read()
    except web.HTTPRequestEntityTooLarge:
        raise too_long from None
    except (web.RequestPayloadError, ConnectionError, TimeoutError):
        raise junk("HTTP") from None
