"""One client's requests, answered in order."""

from dataclasses import dataclass
from typing import TypeVar

from wyoming.asr import Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import Event
from wyoming.handle import Handled, NotHandled
from wyoming.info import Info
from wyoming.ping import Pong

from kortspill.lang.nb import home
from kortspill.service.rooms import Rooms
from kortspill.shells.home_assistant.limits import Limits, Refused
from kortspill.shells.home_assistant.recognition import Recognition, Recording
from kortspill.shells.home_assistant.satellite import converse
from kortspill.shells.home_assistant.speech import Speech
from kortspill.shells.home_assistant.wire import Wire, well_formed
from kortspill.voice.synthesis.outputs import SPEECH_RATE

#: In a reply's context, for the integration; and in `handled` itself, from Wyoming 1.11 on.
KEEP_LISTENING = "continue_conversation"
CHUNK_BYTES = 16 * 1024

Part = TypeVar("Part")


@dataclass(frozen=True)
class Services:
    info: Info
    rooms: Rooms
    recognition: Recognition | None
    speech: Speech | None
    limits: Limits


class Connection:
    def __init__(self, wire: Wire, services: Services) -> None:
        self._wire, self._services = wire, services
        self._recording = Recording(services.limits.audio_s)

    async def run(self) -> None:
        """Until the client closes. Wyoming asks that unknown events be ignored."""
        while event := await self._wire.receive():
            match event.type:
                case "describe":
                    await self._wire.send(self._services.info.event())
                case "ping":
                    await self._wire.send(Pong(_text_of(event, "")).event())
                case "transcript":
                    await self._converse(event)
                case "synthesize":
                    await self._speak(_text_of(event))
                case "audio-start":
                    self._recording = Recording(self._services.limits.audio_s)
                case "audio-chunk":
                    with well_formed():
                        self._recording.add(AudioChunk.from_event(event))
                case "audio-stop":
                    await self._transcribe()

    async def _converse(self, event: Event) -> None:
        services, context = self._services, event.data.get("context") or {}
        if not isinstance(context, dict):
            raise Refused("malformed", "A transcript's context must be an object.")
        answer = await converse(services.rooms, context, _text_of(event))
        if services.speech and answer.text:
            services.speech.expect(answer.text, answer.speed, answer.volume)
        flag = {KEEP_LISTENING: answer.keep_listening}
        reply = (Handled if answer.handled else NotHandled)(answer.text, context=flag).event()
        await self._wire.send(Event(reply.type, reply.data | (flag if answer.handled else {})))
        if services.recognition and answer.handled:
            services.recognition.prepare_soon()

    async def _transcribe(self) -> None:
        recording, self._recording = self._recording, Recording(self._services.limits.audio_s)
        text = await _offered(self._services.recognition, "recogniser").transcribe(recording)
        await self._wire.send(Transcript(text, language=home.language()).event())

    async def _speak(self, text: str) -> None:
        speech = _offered(self._services.speech, "voice")
        await self._wire.send(AudioStart(SPEECH_RATE, width=2, channels=1).event())
        async for pcm in speech.render(text):
            for start in range(0, len(pcm), CHUNK_BYTES):
                chunk = AudioChunk(SPEECH_RATE, 2, 1, pcm[start : start + CHUNK_BYTES])
                await self._wire.send(chunk.event())
        await self._wire.send(AudioStop().event())


def _text_of(event: Event, default: str | None = None) -> str:
    text = event.data.get("text")
    text = default if text is None else text
    if not isinstance(text, str):
        raise Refused("malformed", f"A {event.type} event's text must be a string.")
    # JSON can hold half a surrogate pair, which could be neither saved nor sent back.
    return text.encode(errors="replace").decode()


def _offered(part: Part | None, name: str) -> Part:
    if part is None:
        raise Refused("not-offered", f"This server has no {name}; it said why when it started.")
    return part
