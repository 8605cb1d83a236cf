"""Starting the services, and taking connections."""

import asyncio
import logging
import signal
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from kortspill.front_ends.home_assistant.connection import Connection, Services
from kortspill.front_ends.home_assistant.description import describe
from kortspill.front_ends.home_assistant.limits import Limits, WyomingError
from kortspill.front_ends.home_assistant.recognition import SatelliteEar
from kortspill.front_ends.home_assistant.satellite import MODE
from kortspill.front_ends.home_assistant.synthesis import Synthesis
from kortspill.front_ends.home_assistant.transport import BoundedReader, Transport
from kortspill.service.ear import EarChoice, EarProcess
from kortspill.service.rooms import Rooms
from kortspill.service.speech import Busy, SpeechService
from kortspill.service.upgrade import Upgrade
from kortspill.voice.errors import VoiceError

if TYPE_CHECKING:
    from kortspill.front_ends.web.network import Network

log = logging.getLogger(__name__)

EMBEDDED = EarChoice("vosk")


@dataclass(frozen=True)
class ServerOptions:
    host: str
    port: int
    folder: Path
    ear: EarChoice = field(default_factory=EarChoice)
    tts: str = "auto"
    limits: Limits = field(default_factory=Limits)
    #: Where the web pages are served, if they are.
    pages: "Network | None" = None
    #: Whether to serve on even if the engine that `ear` names cannot be used.
    ear_is_optional: bool = False
    #: The offer of Piper's voice and Whisper, if it is made.
    upgrade: Upgrade | None = None


async def serve(options: ServerOptions, on_listening: Callable[[int], None] | None = None) -> None:
    """Serve until Ctrl-C or SIGTERM. `on_listening` gets the port."""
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


async def open_services(options: ServerOptions, stack: AsyncExitStack) -> Services:
    """Open the rooms, and the ear and voice if it can. Raises `VoiceError` for a bad --model."""
    rooms = Rooms(options.folder, options.limits.rooms, MODE)
    stack.push_async_callback(rooms.close)
    rooms.restore()
    process = EarProcess(options.limits.recognition_s)
    speech = SpeechService(options.ear, options.tts, ear_process=process)
    stack.callback(speech.close)
    if options.upgrade:
        speech.offer(options.upgrade)
    recognition = await _open_ear(options, rooms, speech, process)
    synthesis = _open_voice(options, speech)
    info = describe(can_hear=recognition is not None, can_speak=synthesis is not None)
    services = Services(info, rooms, recognition, synthesis, options.limits)
    if options.pages is None:
        return services
    from kortspill.front_ends.home_assistant.phones import Phones

    log.info(
        "Pages on %s. Each room gets a secret link when it first plays.", options.pages.origin()
    )
    phones = Phones(
        rooms, options.folder, options.pages, speech, synthesis, services.echoes, options.limits
    )
    await stack.enter_async_context(phones.site)
    return replace(services, phones=phones)


async def _open_ear(
    options: ServerOptions, rooms: Rooms, speech: SpeechService, process: EarProcess
) -> SatelliteEar | None:
    """Load the chosen ear, or else the embedded one. Whisper can also crash for lack of memory."""
    recognition = SatelliteEar(speech, rooms.situations, options.limits)
    for choice in dict.fromkeys([options.ear, EMBEDDED]):
        speech.choice = choice
        try:
            await recognition.start()
        except VoiceError as error:
            if options.ear != EarChoice() and not options.ear_is_optional:
                raise
            lack = "No recogniser is offered" if choice == EMBEDDED else "Going on without Whisper"
            log.warning("%s. %s", lack, error)
            process.close()
        else:
            return recognition
    return None


def _open_voice(options: ServerOptions, speech: SpeechService) -> Synthesis | None:
    try:
        speech.synthesiser()
    except VoiceError as error:
        log.warning("No voice is offered. %s See kortspill doctor.", error)
        return None
    return Synthesis(speech, options.limits)


class Server:
    """Accepts Wyoming connections, up to a limit."""

    def __init__(self, services: Services) -> None:
        self._services, self._limits = services, services.limits
        self._listener: asyncio.Server | None = None
        self._transports: set[Transport] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    async def listen(self, host: str, port: int) -> int:
        """Start listening, and return the port. The system chooses one if it is 0."""

        def protocol() -> asyncio.StreamReaderProtocol:
            reader = BoundedReader(self._limits)
            return asyncio.StreamReaderProtocol(
                reader, lambda _, writer: self._accept(Transport(reader, writer, self._limits))
            )

        self._listener = await asyncio.get_running_loop().create_server(protocol, host, port)
        return int(self._listener.sockets[0].getsockname()[1])

    def close(self) -> None:
        if self._listener:
            self._listener.close()
        for task in self._tasks:
            task.cancel()

    def _accept(self, transport: Transport) -> None:
        """Serve a client in a task of our own: asyncio logs cancelling its own as a fault."""
        task = asyncio.create_task(self._attend(transport))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _attend(self, transport: Transport) -> None:
        try:
            self._admit(transport)
            await Connection(transport, self._services).run()
        except WyomingError as refusal:
            await transport.refuse(refusal)
        except Busy as error:
            await transport.refuse(WyomingError("busy", str(error)))
        except VoiceError as error:
            log.warning("%s", error)
            await transport.refuse(WyomingError("sound", str(error)))
        except OSError:
            pass  # The client has gone.
        except Exception as error:
            log.error("A request failed: %r", error)
            await transport.refuse(
                WyomingError("failed", "The request failed; the server's log says why.")
            )
        finally:
            self._transports.discard(transport)
            transport.close()

    def _admit(self, transport: Transport) -> None:
        """Make room for a client by closing the longest idle, so that idlers lock nobody out."""
        if len(self._transports) >= self._limits.connections:
            idle = {
                each: since for each in self._transports if (since := each.idle_since) is not None
            }
            if not idle:
                raise WyomingError(
                    "busy", f"All {self._limits.connections} connections are at work."
                )
            longest = min(idle, key=idle.__getitem__)
            self._transports.discard(longest)
            longest.close()
        self._transports.add(transport)
