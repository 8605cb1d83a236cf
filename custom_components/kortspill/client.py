"""Requests to `kortspill serve`, each on a connection of its own."""

import asyncio
from dataclasses import dataclass
from typing import Any

from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient
from wyoming.event import Event
from wyoming.handle import Handled, NotHandled
from wyoming.info import Describe, Info

from .const import DOMAIN

CONNECT_TIMEOUT_S = 3
TIMEOUT_S = 15


class ServerError(Exception):
    """The server gave no answer that can be used."""


@dataclass(frozen=True)
class Reply:
    #: If not `handled`, to be said only when Home Assistant has no answer either.
    text: str
    handled: bool = False
    keep_listening: bool = False


@dataclass(frozen=True)
class Client:
    host: str
    port: int

    async def is_kortspill(self) -> bool:
        event = await self._request(Describe().event())
        programs = Info.from_event(event).handle if Info.is_type(event.type) else []
        return any(model.name == DOMAIN for program in programs for model in program.models)

    async def converse(self, text: str, language: str, context: dict[str, Any]) -> Reply:
        event = await self._request(Transcript(text, language=language, context=context).event())
        if not (Handled.is_type(event.type) or NotHandled.is_type(event.type)):
            raise ServerError(event.data.get("text", event.type))
        reply = Handled.from_event(event)
        keep_listening = bool((reply.context or {}).get("continue_conversation"))
        return Reply(reply.text or "", Handled.is_type(event.type), keep_listening)

    async def _request(self, event: Event) -> Event:
        client = AsyncTcpClient(self.host, self.port, connect_timeout=CONNECT_TIMEOUT_S)
        try:
            async with asyncio.timeout(TIMEOUT_S), client:
                await client.write_event(event)
                answer = await client.read_event()
        # The library raises the last four when something else than Wyoming answers.
        except (OSError, ValueError, AttributeError, EOFError, KeyError, TypeError) as error:
            raise ServerError(repr(error)) from error
        if answer is None:
            raise ServerError("the connection ended without an answer")
        return answer
