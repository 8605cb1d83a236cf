"""The game's voice, shared by every room."""

import asyncio
import contextlib
import gc
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from kortspill.front_ends.home_assistant.limits import Limits, Refused
from kortspill.voice.audio import RATE, Samples, resample, silence, to_pcm16
from kortspill.voice.errors import VoiceError
from kortspill.voice.synthesis.outputs import SPEECH_RATE
from kortspill.voice.synthesis.speaker import at_volume, sentences
from kortspill.voice.synthesis.synthesiser import Synthesiser

BETWEEN_SENTENCES_S = 0.25
REPLIES_REMEMBERED = 256
#: For finding their echo. A longer one has outlasted any turn.
SOUNDS_KEPT, LONGEST_KEPT_S = 16, 45

Kept = TypeVar("Kept")


class Speech:
    def __init__(self, synthesiser: Synthesiser, limits: Limits) -> None:
        self._synthesiser, self._limits = synthesiser, limits
        self._renderer = ThreadPoolExecutor(1, "render")
        self._waiting = 0
        self._manners: dict[str, tuple[float, float]] = {}
        self._sounds: dict[str, NDArray[np.float16]] = {}

    def expect(self, reply: str, speed: float, volume: float) -> None:
        """A request to speak names no room, so its speed and volume are found by its reply."""
        _keep(self._manners, reply, (speed, volume), REPLIES_REMEMBERED)

    async def render(self, text: str) -> AsyncIterator[bytes]:
        """16-bit sound at `SPEECH_RATE`. Rooms take turns, a sentence each."""
        if len(text) > (most := self._limits.speech_characters):
            raise Refused("too-long", f"A text to speak may hold at most {most} characters.")
        if self._waiting >= self._limits.queue:
            raise Refused("busy", f"{self._waiting} texts are already waiting to be spoken.")
        speed, volume = self._manners.get(text, (1.0, 1.0))
        gap, pieces = silence(BETWEEN_SENTENCES_S / speed, SPEECH_RATE), []
        for sentence in sentences(text) or [""]:
            piece = np.concatenate([at_volume(await self._render(sentence, speed), volume), gap])
            yield to_pcm16(piece)
            if text in self._manners:
                pieces.append(piece)
        if pieces:
            sound = resample(np.concatenate(pieces)[: -len(gap)], SPEECH_RATE)
            _keep(self._sounds, text, sound[: LONGEST_KEPT_S * RATE].astype("f2"), SOUNDS_KEPT)

    async def sound_of(self, reply: str) -> Samples | None:
        """As it was last spoken. Home Assistant may have played it from its cache instead."""
        # Piper never says a thing the same way twice.
        if reply not in self._sounds and self._synthesiser.engine == "espeak":
            with contextlib.suppress(Refused, VoiceError):
                async for _ in self.render(reply):
                    pass
        sound = self._sounds.get(reply)
        return None if sound is None else sound.astype(np.float32)

    def close(self) -> None:
        self._renderer.shutdown(wait=False, cancel_futures=True)
        self._synthesiser.close()

    async def _render(self, sentence: str, speed: float) -> Samples:
        self._waiting += 1
        try:
            rendering = self._renderer.submit(self._synthesiser.render, sentence, speed)
            return await asyncio.wrap_future(rendering)
        finally:
            self._waiting -= 1
            gc.collect(1)  # PyAV leaves its buffers in cycles, which pile up to tens of megabytes.


def _keep(latest: dict[str, Kept], text: str, value: Kept, most: int) -> None:
    latest.pop(text, None)
    latest[text] = value
    if len(latest) > most:
        del latest[next(iter(latest))]
