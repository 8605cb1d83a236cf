"""Starting the services, and taking connections."""

import asyncio
import logging
import signal
from collections.abc import Callable
from contextlib import AsyncExitStack, closing, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from kortspill.front_ends.home_assistant.connection import Connection, Services
from kortspill.front_ends.home_assistant.description import describe
from kortspill.front_ends.home_assistant.limits import Limits, Refused
from kortspill.front_ends.home_assistant.recognition import Recognition
from kortspill.front_ends.home_assistant.satellite import MODE
from kortspill.front_ends.home_assistant.speech import Speech
from kortspill.front_ends.home_assistant.transcriber import Choice
from kortspill.front_ends.home_assistant.wire import BoundedReader, Wire
from kortspill.front_ends.sound import open_synthesiser
from kortspill.service.rooms import Rooms
from kortspill.voice.errors import VoiceError

if TYPE_CHECKING:
    from kortspill.front_ends.web.network import Network

log = logging.getLogger(__name__)

EMBEDDED = Choice("vosk")


@dataclass(frozen=True)
class Options:
    host: str
    port: int
    folder: Path
    ear: Choice = field(default_factory=Choice)
    tts: str = "auto"
    limits: Limits = field(default_factory=Limits)
    #: Where the web pages are served, if they are.
    pages: "Network | None" = None
    #: Whether to serve on even if the engine that `ear` names cannot be used.
    ear_is_optional: bool = False


async def serve(options: Options, on_listening: Callable[[int], None] | None = None) -> None:
    """Until Ctrl-C or SIGTERM. `on_listening` gets the port."""
    this = asyncio.current_task()
    assert this
    with suppress(NotImplementedError):  # Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, this.cancel)
    with suppress(asyncio.CancelledError):
        async with AsyncExitStack() as stack:
            server = Server(await open_services(options, stack))
            stack.callback(server.close)
            port = await server.listen(options.host, options.port)
            host = f"[{options.host}]" if ":" in options.host else options.host
            log.info("Listening on tcp://%s:%d", host, port)
            if on_listening:
                on_listening(port)
            await asyncio.Event().wait()


async def open_services(options: Options, stack: AsyncExitStack) -> Services:
    """The game is served without an ear or a voice too. Raises `VoiceError` for a bad --model."""
    rooms = Rooms(options.folder, options.limits.rooms, MODE)
    stack.push_async_callback(rooms.close)
    rooms.reopen()
    recognition = await _open_ear(options, rooms, stack)
    speech = _open_voice(options, stack)
    info = describe(can_hear=recognition is not None, can_speak=speech is not None)
    services = Services(info, rooms, recognition, speech, options.limits)
    if options.pages is None:
        return services
    from kortspill.front_ends.home_assistant.phones import Phones
    from kortspill.front_ends.web.voices import Voices

    log.info(
        "Pages on %s. Each room gets a secret link when it first plays.", options.pages.origin()
    )
    ear = recognition.choice if recognition else EMBEDDED
    voices = Voices(ear.engine, ear.model, options.tts)
    phones = Phones(
        rooms, options.folder, options.pages, voices, speech, services.echoes, options.limits
    )
    await stack.enter_async_context(phones.site)
    return replace(services, phones=phones)


async def _open_ear(options: Options, rooms: Rooms, stack: AsyncExitStack) -> Recognition | None:
    """Whisper can also crash the recogniser's process, as when memory runs out."""
    for choice in dict.fromkeys([options.ear, EMBEDDED]):
        recognition = Recognition(choice, rooms.situations, options.limits)
        stack.callback(recognition.close)
        try:
            await recognition.start()
        except VoiceError as error:
            if options.ear != Choice() and not options.ear_is_optional:
                raise
            lack = "No recogniser is offered" if choice == EMBEDDED else "Going on without Whisper"
            log.warning("%s. %s", lack, error)
            recognition.close()
        else:
            return recognition
    return None


def _open_voice(options: Options, stack: AsyncExitStack) -> Speech | None:
    try:
        synthesiser = open_synthesiser(options.tts, partial(log.warning, "%s"))
    except VoiceError as error:
        log.warning("No voice is offered. %s See kortspill doctor.", error)
        return None
    return stack.enter_context(closing(Speech(synthesiser, options.limits)))


class Server:
    def __init__(self, services: Services) -> None:
        self._services, self._limits = services, services.limits
        self._listener: asyncio.Server | None = None
        self._wires: set[Wire] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    async def listen(self, host: str, port: int) -> int:
        """The port, which the system chooses if it is 0."""

        def protocol() -> asyncio.StreamReaderProtocol:
            reader = BoundedReader(self._limits)
            return asyncio.StreamReaderProtocol(
                reader, lambda _, writer: self._accept(Wire(reader, writer, self._limits))
            )

        self._listener = await asyncio.get_running_loop().create_server(protocol, host, port)
        return int(self._listener.sockets[0].getsockname()[1])

    def close(self) -> None:
        if self._listener:
            self._listener.close()
        for task in self._tasks:
            task.cancel()

    def _accept(self, wire: Wire) -> None:
        """A task that asyncio makes for a connection is logged as a fault if it is cancelled."""
        task = asyncio.create_task(self._attend(wire))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _attend(self, wire: Wire) -> None:
        try:
            self._admit(wire)
            await Connection(wire, self._services).run()
        except Refused as refusal:
            await wire.refuse(refusal)
        except VoiceError as error:
            log.warning("%s", error)
            await wire.refuse(Refused("sound", str(error)))
        except OSError:
            pass  # The client has gone.
        except Exception as error:
            log.error("A request failed: %r", error)
            await wire.refuse(Refused("failed", "The request failed; the server's log says why."))
        finally:
            self._wires.discard(wire)
            wire.close()

    def _admit(self, wire: Wire) -> None:
        """Whoever has been idle the longest gives way, so that idlers cannot lock others out."""
        if len(self._wires) >= self._limits.connections:
            idle = {each: since for each in self._wires if (since := each.idle_since) is not None}
            if not idle:
                raise Refused("busy", f"All {self._limits.connections} connections are at work.")
            longest = min(idle, key=idle.__getitem__)
            self._wires.discard(longest)
            longest.close()
        self._wires.add(wire)
