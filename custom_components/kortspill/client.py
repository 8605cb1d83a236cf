"""Requests to `kortspill serve`, each on a connection of its own."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient
from wyoming.error import Error
from wyoming.event import Event
from wyoming.handle import Handled, NotHandled
from wyoming.info import Describe, Info

from .const import DOMAIN

CONNECT_TIMEOUT_S = 3
TIMEOUT_S = 15
#: The server pings a watcher three times as often.
SILENCE_S = 60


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

    async def watch(self) -> AsyncIterator[Event]:
        """The rooms' links and tapped moves, until it raises `ServerError`."""
        async with self._connected() as client:
            await client.write_event(Event("kortspill-watch"))
            while True:
                async with asyncio.timeout(SILENCE_S):
                    event = await client.read_event()
                if event is None or Error.is_type(event.type):
                    raise ServerError(event.data.get("text") if event else "the connection ended")
                yield event

    async def _request(self, event: Event) -> Event:
        async with self._connected() as client, asyncio.timeout(TIMEOUT_S):
            await client.write_event(event)
            answer = await client.read_event()
        if answer is None:
            raise ServerError("the connection ended without an answer")
        return answer

    @asynccontextmanager
    async def _connected(self) -> AsyncIterator[AsyncTcpClient]:
        client = AsyncTcpClient(self.host, self.port, connect_timeout=CONNECT_TIMEOUT_S)
        try:
            async with client:
                yield client
        # The library raises the last four when something else than Wyoming answers.
        except (OSError, ValueError, AttributeError, EOFError, KeyError, TypeError) as error:
            raise ServerError(repr(error)) from error
