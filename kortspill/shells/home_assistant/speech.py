"""The game's voice, shared by every room."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor

from kortspill.shells.home_assistant.limits import Limits, Refused
from kortspill.voice.audio import Samples, silence, to_pcm16
from kortspill.voice.synthesis.outputs import SPEECH_RATE
from kortspill.voice.synthesis.speaker import at_volume, sentences
from kortspill.voice.synthesis.synthesiser import Synthesiser

BETWEEN_SENTENCES_S = 0.25
REPLIES_REMEMBERED = 256


class Speech:
    def __init__(self, synthesiser: Synthesiser, limits: Limits) -> None:
        self._synthesiser, self._limits = synthesiser, limits
        self._renderer = ThreadPoolExecutor(1, "render")
        self._waiting = 0
        self._manners: dict[str, tuple[float, float]] = {}

    def expect(self, reply: str, speed: float, volume: float) -> None:
        """A request to speak names no room, so its speed and volume are found by its reply."""
        self._manners.pop(reply, None)
        self._manners[reply] = speed, volume
        if len(self._manners) > REPLIES_REMEMBERED:
            del self._manners[next(iter(self._manners))]

    async def render(self, text: str) -> AsyncIterator[bytes]:
        """16-bit sound at `SPEECH_RATE`. Rooms take turns, a sentence each."""
        if len(text) > (most := self._limits.speech_characters):
            raise Refused("too-long", f"A text to speak may hold at most {most} characters.")
        if self._waiting >= self._limits.queue:
            raise Refused("busy", f"{self._waiting} texts are already waiting to be spoken.")
        speed, volume = self._manners.get(text, (1.0, 1.0))
        gap = to_pcm16(silence(BETWEEN_SENTENCES_S / speed, SPEECH_RATE))
        for sentence in sentences(text) or [""]:
            yield to_pcm16(at_volume(await self._render(sentence, speed), volume)) + gap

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
