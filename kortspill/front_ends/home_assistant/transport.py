"""Wyoming messages to and from one client, who is not trusted to be brief, quick or correct."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Iterator

from wyoming.error import Error
from wyoming.event import Event, async_read_event, async_write_event

from kortspill.front_ends.home_assistant.limits import Limits, WyomingError

#: Closing on unread input resets the connection, and the client would lose our last words.
LINGER_S = 1


class BoundedReader(asyncio.StreamReader):
    """A reader that refuses long messages. The library reads as much as one claims to hold."""

    def __init__(self, limits: Limits) -> None:
        super().__init__(limit=limits.header_bytes)
        self._limits = limits
        self.has_ended = False

    async def readline(self) -> bytes:
        try:
            line = await super().readline()
        except ValueError:
            raise _too_large("header", self._limits.header_bytes) from None
        self.has_ended = not line
        return line

    async def readexactly(self, n: int) -> bytes:
        if n > self._limits.message_bytes:
            raise _too_large("data or payload", self._limits.message_bytes)
        return await super().readexactly(n)


class Transport:
    """Sends and receives one client's events, each within a time limit."""

    def __init__(self, reader: BoundedReader, writer: asyncio.StreamWriter, limits: Limits) -> None:
        self._reader, self._writer, self._limits = reader, writer, limits
        # So that `send` leaves nothing behind for `close` to throw away.
        writer.transport.set_write_buffer_limits(0)
        #: Since when the client has kept us waiting; None while it waits for us.
        self.idle_since: float | None = time.monotonic()

    async def receive(self) -> Event | None:
        """Return the next event, or None once the client has closed."""
        async with self._waiting():
            with well_formed():
                event = await async_read_event(self._reader)
        if event is None and self._reader.has_ended:
            return None
        if event and isinstance(event.type, str) and isinstance(event.data, dict):
            return event
        raise _malformed()

    async def send(self, event: Event) -> None:
        async with self._waiting():
            await async_write_event(event, self._writer)

    async def until_closed(self) -> None:
        """Wait for the client to close, discarding whatever it sends."""
        while await self._reader.read(self._limits.header_bytes):
            pass

    async def refuse(self, refusal: WyomingError) -> None:
        with contextlib.suppress(OSError, WyomingError):
            async with asyncio.timeout(LINGER_S):
                await self.send(Error(str(refusal), refusal.code).event())
                self._writer.write_eof()
                await self.until_closed()

    def close(self) -> None:
        self._writer.transport.abort()

    @contextlib.asynccontextmanager
    async def _waiting(self) -> AsyncIterator[None]:
        self.idle_since = time.monotonic()
        try:
            async with asyncio.timeout(self._limits.idle_s):
                yield
        except TimeoutError:
            raise WyomingError("idle", f"No whole message for {self._limits.idle_s:g} s.") from None
        finally:
            self.idle_since = None


@contextlib.contextmanager
def well_formed() -> Iterator[None]:
    """Refuse junk as malformed. The library trusts its input, and fails in many ways."""
    try:
        yield
    except (AttributeError, EOFError, LookupError, RecursionError, TypeError, ValueError):
        raise _malformed() from None


def _malformed() -> WyomingError:
    return WyomingError("malformed", "That is not a whole, well-formed Wyoming message.")


def _too_large(part: str, most: int) -> WyomingError:
    return WyomingError("too-large", f"A message's {part} may hold at most {most} bytes.")
