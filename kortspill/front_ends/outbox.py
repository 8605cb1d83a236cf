"""The queue of events that a server pushes to one client, whether a page or Home Assistant."""

import asyncio
from collections.abc import AsyncIterator
from typing import Generic, TypeVar

T = TypeVar("T")

#: Events that a client may fall behind before it is dropped.
BACKLOG = 64


class Outbox(Generic[T]):
    def __init__(self) -> None:
        self._waiting: asyncio.Queue[T | None] = asyncio.Queue()
        self.is_closed = False

    def put(self, event: T) -> None:
        if self._waiting.qsize() >= BACKLOG:
            self.close()
        elif not self.is_closed:
            self._waiting.put_nowait(event)

    def close(self) -> None:
        if not self.is_closed:
            self._waiting.put_nowait(None)
        self.is_closed = True

    async def events(self, heartbeat: T, every_s: float) -> AsyncIterator[T]:
        """Yield each event until it is closed, and `heartbeat` whenever none comes in time."""
        while True:
            try:
                async with asyncio.timeout(every_s):
                    event = await self._waiting.get()
            except TimeoutError:
                event = heartbeat
            if event is None:
                return
            yield event
