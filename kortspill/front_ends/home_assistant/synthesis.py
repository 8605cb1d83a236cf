"""Speaking replies for satellites."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from kortspill.dialogue.script import Passage
from kortspill.front_ends.home_assistant.limits import Limits, WyomingError
from kortspill.service.speech import Busy, SpeechService
from kortspill.voice.audio import RATE, Samples, resample, silence, to_pcm16
from kortspill.voice.errors import VoiceError
from kortspill.voice.synthesis.outputs import SPEECH_RATE
from kortspill.voice.synthesis.speaker import sentences

BETWEEN_SENTENCES_S = 0.25
REPLIES_REMEMBERED = 256
#: For finding their echo. A longer one has outlasted any turn.
SOUNDS_KEPT, LONGEST_KEPT_S = 16, 45

Kept = TypeVar("Kept")


class Synthesis:
    """Renders each reply at its room's speed and volume, and keeps it for finding its echo."""

    def __init__(self, speech: SpeechService, limits: Limits) -> None:
        self._speech, self._limits = speech, limits
        self._manners: dict[str, tuple[float, float, Sequence[Passage]]] = {}
        self._sounds: dict[str, NDArray[np.float16]] = {}

    def expect(self, reply: str, speed: float, volume: float, passages: Sequence[Passage]) -> None:
        """Note how a reply is to be said, since the request to speak it names no room."""
        _keep(self._manners, reply, (speed, volume, passages), REPLIES_REMEMBERED)

    async def render(self, text: str) -> AsyncIterator[bytes]:
        """Yield 16-bit sound at `SPEECH_RATE`. Rooms take turns, a sentence each."""
        if len(text) > (most := self._limits.speech_characters):
            raise WyomingError("too-long", f"A text to speak may hold at most {most} characters.")
        speed, volume, passages = self._manners.get(text, (1.0, 1.0, ()))
        gap, pieces = silence(BETWEEN_SENTENCES_S / speed, SPEECH_RATE), []
        parts = [
            (each, pitch)
            for words, pitch in passages or [Passage(text)]
            for each in sentences(words)
        ]
        for sentence, pitch in parts or [Passage("")]:
            speech = await asyncio.wrap_future(self._speech.render(sentence, speed, volume, pitch))
            piece = np.concatenate([speech, gap])
            yield to_pcm16(piece)
            if text in self._manners:
                pieces.append(piece)
        if pieces:
            sound = resample(np.concatenate(pieces)[: -len(gap)], SPEECH_RATE)
            _keep(self._sounds, text, sound[: LONGEST_KEPT_S * RATE].astype("f2"), SOUNDS_KEPT)

    async def sound_of(self, reply: str) -> Samples | None:
        """Return a reply as it was last spoken, or as Home Assistant's cache would have it."""
        # Piper never says a thing the same way twice.
        if reply not in self._sounds and self._speech.synthesiser().engine == "espeak":
            with contextlib.suppress(WyomingError, Busy, VoiceError):
                async for _ in self.render(reply):
                    pass
        sound = self._sounds.get(reply)
        return None if sound is None else sound.astype(np.float32)


def _keep(latest: dict[str, Kept], text: str, value: Kept, most: int) -> None:
    latest.pop(text, None)
    latest[text] = value
    if len(latest) > most:
        del latest[next(iter(latest))]
