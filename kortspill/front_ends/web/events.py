"""One open page, and the server-sent events that reach it."""

import asyncio
import json
from collections.abc import AsyncIterator

from kortspill.front_ends.web import limits
from kortspill.front_ends.web.plain import Json

#: The page takes its connection for lost after a few of these have failed to come.
HEARTBEAT_S = 4
#: A real event, since a script cannot see a comment.
BEAT = b"event: beat\ndata: {}\n\n"


class EventStream:
    """Queues server-sent events for one open page."""

    def __init__(self, token: str, page: str, *, has_sound: bool) -> None:
        self.token, self.page, self.has_sound = token, page, has_sound
        self._last_view: Json | None = None
        self._waiting: asyncio.Queue[bytes | None] = asyncio.Queue()

    def send(self, view: Json, steps: list[Json], **more: object) -> None:
        """Queue an update, unless nothing is new: being sent anything may tell a page a secret."""
        if self._waiting.qsize() >= limits.BACKLOG:
            self.close()
        elif steps or view != self._last_view:
            self._last_view = view
            update = json.dumps({"view": view, "steps": steps, **more}, ensure_ascii=False)
            self._waiting.put_nowait(f"data: {update}\n\n".encode())

    def close(self) -> None:
        self._waiting.put_nowait(None)

    async def events(self) -> AsyncIterator[bytes]:
        while True:
            try:
                async with asyncio.timeout(HEARTBEAT_S):
                    event = await self._waiting.get()
            except TimeoutError:
                event = BEAT
            if event is None:
                return
            yield event
