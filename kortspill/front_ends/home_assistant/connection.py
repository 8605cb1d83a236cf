"""One client's requests, answered in order."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

from wyoming.asr import Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import Event
from wyoming.handle import Handled, NotHandled
from wyoming.info import Info
from wyoming.ping import Pong

from kortspill.front_ends.home_assistant import links
from kortspill.front_ends.home_assistant.echo import Echoes
from kortspill.front_ends.home_assistant.limits import Limits, WyomingError
from kortspill.front_ends.home_assistant.recognition import Recording, SatelliteEar
from kortspill.front_ends.home_assistant.satellite import converse, may_be_typed
from kortspill.front_ends.home_assistant.synthesis import Synthesis
from kortspill.front_ends.home_assistant.transport import Transport, well_formed
from kortspill.front_ends.home_assistant.unclaimed import Unclaimed
from kortspill.lang.nb import home
from kortspill.service.rooms import Rooms
from kortspill.voice.audio import Samples
from kortspill.voice.synthesis.outputs import SPEECH_RATE

if TYPE_CHECKING:
    from kortspill.front_ends.home_assistant.phones import Phones

#: In a reply's context, for the integration; and in `handled` itself, from Wyoming 1.11 on.
KEEP_LISTENING = "continue_conversation"
CHUNK_BYTES = 16 * 1024
#: Sound names no room, so it is compared with so many of the latest replies.
REPLIES_SOUGHT = 3

Part = TypeVar("Part")


@dataclass(frozen=True)
class Services:
    """What all connections share."""

    info: Info
    rooms: Rooms
    recognition: SatelliteEar | None
    synthesis: Synthesis | None
    limits: Limits
    echoes: Echoes = field(default_factory=Echoes)
    phones: "Phones | None" = None
    unclaimed: Unclaimed = field(default_factory=Unclaimed)


class Connection:
    """Answers the Wyoming events of one client."""

    def __init__(self, transport: Transport, services: Services) -> None:
        self._transport, self._services = transport, services
        self._recording = Recording(services.limits.audio_s)
        self._capture: int | None = None
        #: The transcript is sent when the speech ends, which is mostly before the sound does.
        self._is_transcribed = False

    async def run(self) -> None:
        """Answer events until the client closes. Wyoming asks that unknown ones be ignored."""
        try:
            while event := await self._transport.receive():
                await self._answer(event)
        finally:
            self._close_turn()

    async def _answer(self, event: Event) -> None:
        match event.type:
            case "describe":
                await self._transport.send(self._services.info.event())
            case "ping":
                await self._transport.send(Pong(_text_of(event, "")).event())
            case "transcript":
                await self._converse(event)
            case "synthesize":
                await self._speak(_text_of(event))
            case "kortspill-watch":
                await self._watch()
            case links.TABLES:
                await self._transport.send(Event(links.TABLES, {"tables": self._phones().tables()}))
            case "audio-start":
                self._record_afresh()
            case "audio-chunk":
                with well_formed():
                    self._recording.add(AudioChunk.from_event(event))
                if self._recording.has_a_piece and self._services.recognition:
                    await self._hear(is_last=False)
            case "audio-stop":
                await self._hear(is_last=True)
                self._record_afresh()

    async def _converse(self, event: Event) -> None:
        services, context = self._services, event.data.get("context") or {}
        if not isinstance(context, dict):
            raise WyomingError("malformed", "A transcript's context must be an object.")
        text = _text_of(event)
        as_heard = None if may_be_typed(context) else services.unclaimed.claim(text)
        if services.phones:
            answer = await services.phones.converse(context, text, as_heard)
        else:
            answer = await converse(
                services.rooms, services.echoes, context, text, as_heard=as_heard
            )
        if services.synthesis and answer.text:
            services.synthesis.expect(answer.text, answer.speed, answer.volume, answer.passages)
        flag = {KEEP_LISTENING: answer.keep_listening}
        reply = (Handled if answer.handled else NotHandled)(answer.text, context=flag).event()
        await self._transport.send(Event(reply.type, reply.data | (flag if answer.handled else {})))
        if services.recognition and answer.handled:
            services.recognition.prepare_soon()

    def _phones(self) -> "Phones":
        if self._services.phones is None:
            remedy = "capture on the add-on's phones option, or give serve --web or --lan"
            raise WyomingError("not-offered", f"This server has no pages: {remedy}.")
        return self._services.phones

    async def _watch(self) -> None:
        sending = asyncio.create_task(self._send_all(self._phones().watch()))
        closing = asyncio.create_task(self._transport.until_closed())
        try:
            await next(asyncio.as_completed([sending, closing]))
        finally:
            sending.cancel()
            closing.cancel()
            await asyncio.gather(sending, closing, return_exceptions=True)

    async def _send_all(self, events: AsyncGenerator[Event, None]) -> None:
        async with aclosing(events):
            async for event in events:
                await self._transport.send(event)

    async def _hear(self, *, is_last: bool) -> None:
        recognition = _offered(self._services.recognition, "recogniser")
        samples = self._recording.take(is_last=is_last)
        if self._is_transcribed:
            return
        if self._capture is None:
            self._capture = await recognition.open_capture(await self._replies_in_the_air())
        if heard := await recognition.hear(self._capture, samples, is_last=is_last):
            self._is_transcribed = True
            self._close_turn()
            self._services.echoes.note_sound(heard.text, heard.sound, self._recording.lag_s)
            self._services.unclaimed.add(heard.text, heard.heard)
            await self._transport.send(Transcript(heard.text, language=home.language()).event())

    async def _replies_in_the_air(self) -> list[Samples]:
        synthesis, replies = self._services.synthesis, self._services.echoes.in_the_air()
        sounds = [await synthesis.sound_of(each) for each in replies[:REPLIES_SOUGHT] if synthesis]
        return [each for each in sounds if each is not None]

    def _record_afresh(self) -> None:
        self._close_turn()
        self._recording, self._is_transcribed = Recording(self._services.limits.audio_s), False

    def _close_turn(self) -> None:
        if self._capture is not None and self._services.recognition:
            self._services.recognition.close_capture(self._capture)
        self._capture = None

    async def _speak(self, text: str) -> None:
        synthesis, length_s = _offered(self._services.synthesis, "voice"), 0.0
        await self._transport.send(AudioStart(SPEECH_RATE, width=2, channels=1).event())
        async for pcm in synthesis.render(text):
            for start in range(0, len(pcm), CHUNK_BYTES):
                chunk = AudioChunk(SPEECH_RATE, 2, 1, pcm[start : start + CHUNK_BYTES])
                await self._transport.send(chunk.event())
                length_s += chunk.seconds
        self._services.echoes.note_voiced(text, length_s)
        await self._transport.send(AudioStop().event())


def _text_of(event: Event, default: str | None = None) -> str:
    text = event.data.get("text")
    text = default if text is None else text
    if not isinstance(text, str):
        raise WyomingError("malformed", f"A {event.type} event's text must be a string.")
    # JSON can hold half a surrogate pair, which could be neither saved nor sent back.
    return text.encode(errors="replace").decode()


def _offered(part: Part | None, name: str) -> Part:
    if part is None:
        raise WyomingError(
            "not-offered", f"This server has no {name}; it said why when it started."
        )
    return part
