"""The pages' ear and voice. Each is loaded when it is first needed, and keeps no sound on disk."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, lru_cache
from http import HTTPStatus
from typing import TYPE_CHECKING, TypeVar

from kortspill.front_ends.sound import open_synthesiser
from kortspill.front_ends.web import limits
from kortspill.front_ends.web.limits import Refused
from kortspill.intents import Heard, Situation
from kortspill.voice.errors import VoiceError, sound_libraries

if TYPE_CHECKING:
    from kortspill.hearing.ear import Ear
    from kortspill.voice.synthesis.synthesiser import Synthesiser

log = logging.getLogger(__name__)
T = TypeVar("T")

#: A page sends 16-bit mono at 16 kHz.
TALK_BYTES_A_SECOND = 32_000
LINES_REMEMBERED = 32


class Voices:
    """The arguments are --engine, --model and --tts."""

    def __init__(self, engine: str = "auto", model: str | None = None, tts: str = "auto") -> None:
        self._engine, self._model, self._tts = engine, model, tts
        self._hearing, self._speaking = _Worker("cannot_hear"), _Worker("cannot_speak")
        self._wav = lru_cache(LINES_REMEMBERED)(self._render)

    async def prepare(self, situation: Situation) -> None:
        """While somebody is still talking."""
        await self._hearing.do(lambda: self._ear.prepare(situation))

    async def hear(self, pcm: bytes, situation: Situation) -> Heard:
        return await self._hearing.do(lambda: self._recognise(pcm, situation))

    async def speak(self, text: str, speed: float, volume: float) -> bytes:
        """A WAV file."""
        return await self._speaking.do(lambda: self._wav(text, speed, volume))

    def close(self) -> None:
        self._hearing.close()
        self._speaking.close()
        if "_synthesiser" in vars(self):
            self._synthesiser.close()

    @cached_property
    def _ear(self) -> Ear:
        from kortspill.hearing.ear import Ear

        return Ear(self._engine, self._model)

    @cached_property
    def _synthesiser(self) -> Synthesiser:
        return open_synthesiser(self._tts, log.warning)

    def _recognise(self, pcm: bytes, situation: Situation) -> Heard:
        from kortspill.voice.audio import from_pcm16

        return self._ear.hear(from_pcm16(pcm), situation)

    def _render(self, text: str, speed: float, volume: float) -> bytes:
        from kortspill.voice.audio import as_wav
        from kortspill.voice.synthesis.outputs import SPEECH_RATE
        from kortspill.voice.synthesis.speaker import at_volume

        return as_wav(at_volume(self._synthesiser.render(text, speed), volume), SPEECH_RATE)


class _Worker:
    """One job at a time, and a short queue. A fault is logged once, and refused as `fault`."""

    def __init__(self, fault: str) -> None:
        self._fault, self._thread = fault, ThreadPoolExecutor(1, "web-voice")
        self._waiting, self._has_failed = 0, False

    async def do(self, job: Callable[[], T]) -> T:
        if self._waiting >= limits.QUEUE:
            raise Refused(HTTPStatus.SERVICE_UNAVAILABLE, "busy")
        self._waiting += 1
        try:
            with sound_libraries():
                return await asyncio.wrap_future(self._thread.submit(job))
        except VoiceError as error:
            if not self._has_failed:
                log.warning("%s", error)
            self._has_failed = True
            raise Refused(HTTPStatus.SERVICE_UNAVAILABLE, self._fault) from error
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
