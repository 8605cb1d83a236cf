"""Streaming satellites' sound to the ear's process."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from itertools import chain, count
from typing import TypeVar

import numpy as np
from wyoming.audio import AudioChunk

from kortspill.engine.cards import Deck
from kortspill.front_ends.home_assistant import transcriber
from kortspill.front_ends.home_assistant.limits import Limits, WyomingError
from kortspill.front_ends.home_assistant.transcriber import (
    CaptureStart,
    Transcriber,
    Transcription,
)
from kortspill.service.ear import TABLES_KEPT
from kortspill.service.speech import SpeechService
from kortspill.utterance import Situation
from kortspill.voice.audio import Resampler, Samples, from_pcm16, silence, to_mono

#: Every name that is listened for makes the others harder to hear.
ROOMS_LISTENED_FOR = 8
RATES = range(8_000, 48_001)
#: Home Assistant sends 10 ms at a time, which is not worth a trip to another process.
PIECE_S = 0.03
#: A capture that has had no sound for so long gives way to another, if need be.
STALLED_S = 2
#: A capture is ended so long before it would be too long.
IN_TIME_S = 0.5

Result = TypeVar("Result")


class Recording:
    """Buffers and resamples one capture's sound as it arrives."""

    def __init__(self, longest_s: float) -> None:
        self._longest_s = longest_s
        self._pcm, self._received = bytearray(), 0
        self._format: tuple[int, int] | None = None
        self._resampler: Resampler | None = None
        self._bytes_a_second, self._began_at = 1, 0.0

    @property
    def has_a_piece(self) -> bool:
        return len(self._pcm) >= PIECE_S * self._bytes_a_second

    @property
    def lag_s(self) -> float:
        """How long ago a live microphone picked up the last sound that has been read."""
        return max(0, time.monotonic() - self._began_at - self._received / self._bytes_a_second)

    def add(self, chunk: AudioChunk) -> None:
        if chunk.width != 2 or chunk.channels not in (1, 2) or chunk.rate not in RATES:
            raise WyomingError(
                "audio-format", "Audio must be 16-bit, mono or stereo, at 8 to 48 kHz."
            )
        rate, channels = self._format = self._format or (int(chunk.rate), int(chunk.channels))
        if (rate, channels) != (chunk.rate, chunk.channels):
            raise WyomingError("audio-format", "The audio's format changed in mid-utterance.")
        self._bytes_a_second = rate * channels * 2
        self._began_at = self._began_at or time.monotonic()
        self._received += len(chunk.audio)
        if self._received > self._longest_s * self._bytes_a_second:
            raise WyomingError("too-long", f"An utterance may last at most {self._longest_s:g} s.")
        self._pcm += chunk.audio

    def take(self, *, is_last: bool) -> Samples:
        """Return the sound that has come since the last call."""
        if self._format is None:
            return silence(0)
        rate, channels = self._format
        whole = len(self._pcm) - len(self._pcm) % (2 * channels)
        frames = np.reshape(from_pcm16(bytes(self._pcm[:whole])), (-1, channels))
        del self._pcm[:whole]
        self._resampler = self._resampler or Resampler(rate)
        return self._resampler.feed(to_mono(frames), is_last)


class SatelliteEar:
    """Hears several captures at once, for whichever rooms `situations` says are playing."""

    def __init__(
        self, speech: SpeechService, situations: Callable[[], Sequence[Situation]], limits: Limits
    ) -> None:
        self._speech, self._situations, self._limits = speech, situations, limits
        self._numbers = count()
        #: For each open capture, since when it has waited for sound; None while it waits for us.
        self._captures: dict[int, float | None] = {}
        self._prepared: list[Situation] = []
        self._preparing: Future[None] | None = None

    async def start(self) -> None:
        """Load the ear. Raises `VoiceError` if a model cannot be used."""
        await asyncio.wrap_future(self._submit(partial(Transcriber.prepare, tables=self._tables())))

    async def open_capture(self, replies: Sequence[Samples] = ()) -> int:
        """Start a capture, and return its number. The caller closes it, whatever happens."""
        self._make_room()
        number = next(self._numbers)
        start = CaptureStart(self._tables(), replies, self._limits.audio_s - IN_TIME_S)
        try:
            await self._run_for(number, partial(Transcriber.open, number=number, start=start))
        except BaseException:
            self.close_capture(number)
            raise
        return number

    async def hear(self, capture: int, samples: Samples, *, is_last: bool) -> Transcription | None:
        """Pass on more sound. Return the transcription once the capture is over."""
        if capture not in self._captures:
            raise WyomingError(
                "idle", "The sound stopped coming, and another utterance took its place."
            )
        work = partial(Transcriber.hear, number=capture, samples=samples, is_last=is_last)
        return await self._run_for(capture, work)

    def close_capture(self, capture: int) -> None:
        self._captures.pop(capture, None)
        with contextlib.suppress(RuntimeError):  # The server is stopping.
            self._submit(partial(Transcriber.forget, number=capture))

    def prepare_soon(self) -> None:
        """Build a new table's grammar while its first reply is being spoken."""
        tables = [replace(table, expected=()) for table in self._tables(with_voice=False)]
        if tables != self._prepared and (self._preparing is None or self._preparing.done()):
            self._prepared = tables
            # If it fails, the next utterance meets the same fault, and has somebody to tell.
            self._preparing = self._submit(partial(Transcriber.prepare, tables=tables))

    def _tables(self, *, with_voice: bool = True) -> list[Situation]:
        rooms = self._situations()[:ROOMS_LISTENED_FOR]
        latest = merged(rooms)[: TABLES_KEPT - 1]
        if with_voice and len(rooms) == 1:
            # With more rooms, nobody knows whose sound it is until it has been transcribed.
            own = rooms[0]
            return [
                replace(
                    latest[0],
                    voice=own.voice,
                    word_to_say=own.word_to_say,
                    unanswered=own.unanswered,
                )
            ]
        return sorted(
            latest, key=lambda table: (table.game or "", table.real_cards, table.deck)
        ) or [Situation()]

    def _make_room(self) -> None:
        if len(self._captures) >= self._limits.queue:
            long_ago = time.monotonic() - STALLED_S
            stalled = [
                capture for capture, since in self._captures.items() if since and since < long_ago
            ]
            if not stalled:
                raise WyomingError(
                    "busy", f"{len(self._captures)} utterances are already being heard."
                )
            self.close_capture(stalled[0])

    async def _run_for(self, capture: int, work: Callable[[Transcriber], Result]) -> Result:
        self._captures[capture] = None
        result = await asyncio.wrap_future(self._submit(work))
        self._captures[capture] = time.monotonic()
        return result

    def _submit(self, work: Callable[[Transcriber], Result]) -> Future[Result]:
        # The captures are counted instead, so that none is refused in mid-utterance.
        return self._speech.recognise(partial(transcriber.call, work), may_refuse=False)


def merged(situations: Iterable[Situation]) -> list[Situation]:
    """Merge the situations into one for each kind of game, with everybody who is playing it."""
    kinds: dict[tuple[str, bool, Deck], list[Situation]] = {}
    for each in situations:
        kinds.setdefault((each.game or "", each.real_cards, each.deck), []).append(each)
    # A room that is alone keeps its order of names, and so shares its graphs with its pages.
    for alike in kinds.values():
        alike.sort(key=lambda each: (each.names, each.nicknames))
    return [
        Situation(
            game or None,
            tuple(dict.fromkeys(name for each in alike for name in each.names)),
            tuple(dict.fromkeys(pair for each in alike for pair in each.nicknames)),
            tuple(chain.from_iterable(each.expected for each in alike)),
            real_cards,
            deck=deck,
            has_child=any(each.has_child for each in alike),
        )
        for (game, real_cards, deck), alike in kinds.items()
    ]
