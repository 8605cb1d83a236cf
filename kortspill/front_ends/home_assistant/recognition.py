"""The server's side of the recogniser, whose work must never hold up another room's text."""

import asyncio
import contextlib
import multiprocessing
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from itertools import chain, count
from typing import TypeVar

import numpy as np
from wyoming.audio import AudioChunk

from kortspill.front_ends.home_assistant import transcriber
from kortspill.front_ends.home_assistant.limits import Limits, Refused
from kortspill.front_ends.home_assistant.transcriber import (
    Choice,
    Opening,
    Transcriber,
    Transcription,
)
from kortspill.intents import Situation
from kortspill.voice.audio import Resampler, Samples, from_pcm16, silence, to_mono
from kortspill.voice.errors import VoiceError

#: Every name that is listened for makes the others harder to hear.
ROOMS_LISTENED_FOR = 8
RATES = range(8_000, 48_001)
#: Home Assistant sends 10 ms at a time, which is not worth a trip to another process.
PIECE_S = 0.03
#: A turn that has had no sound for so long gives way to another, if need be.
STALLED_S = 2
#: A turn is ended so long before it would be too long.
IN_TIME_S = 0.5

Result = TypeVar("Result")


class Recording:
    """One turn's sound, as it arrives."""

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
            raise Refused("audio-format", "Audio must be 16-bit, mono or stereo, at 8 to 48 kHz.")
        rate, channels = self._format = self._format or (int(chunk.rate), int(chunk.channels))
        if (rate, channels) != (chunk.rate, chunk.channels):
            raise Refused("audio-format", "The audio's format changed in mid-utterance.")
        self._bytes_a_second = rate * channels * 2
        self._began_at = self._began_at or time.monotonic()
        self._received += len(chunk.audio)
        if self._received > self._longest_s * self._bytes_a_second:
            raise Refused("too-long", f"An utterance may last at most {self._longest_s:g} s.")
        self._pcm += chunk.audio

    def take(self, *, is_last: bool) -> Samples:
        """What has come since the last time."""
        if self._format is None:
            return silence(0)
        rate, channels = self._format
        whole = len(self._pcm) - len(self._pcm) % (2 * channels)
        frames = np.reshape(from_pcm16(bytes(self._pcm[:whole])), (-1, channels))
        del self._pcm[:whole]
        self._resampler = self._resampler or Resampler(rate)
        return self._resampler.feed(to_mono(frames), is_last)


class Recognition:
    """Hears several turns at once, for whichever rooms `situations` says are playing."""

    def __init__(
        self, choice: Choice, situations: Callable[[], Sequence[Situation]], limits: Limits
    ) -> None:
        self.choice, self._situations, self._limits = choice, situations, limits
        self._worker: ProcessPoolExecutor | None = None
        self._one_at_a_time = asyncio.Lock()
        self._numbers = count()
        #: For each open turn, since when it has waited for sound; None while it waits for us.
        self._turns: dict[int, float | None] = {}
        self._prepared: list[Situation] = []
        self._preparing: asyncio.Task[None] | None = None

    async def start(self) -> None:
        """Raises `VoiceError` if a model cannot be used. It may fetch one, so it is not timed."""
        await self._run(partial(Transcriber.prepare, tables=self._tables()), is_timed=False)

    async def open_turn(self, replies: Sequence[Samples] = ()) -> int:
        """Its number. The caller closes it, whatever happens."""
        self._make_room()
        number = next(self._numbers)
        opening = Opening(self._tables(), replies, self._limits.audio_s - IN_TIME_S)
        try:
            await self._run_for(number, partial(Transcriber.open, number=number, opening=opening))
        except BaseException:
            self.close_turn(number)
            raise
        return number

    async def hear(self, turn: int, samples: Samples, *, is_last: bool) -> Transcription | None:
        """None until the turn is over."""
        if turn not in self._turns:
            raise Refused("idle", "The sound stopped coming, and another utterance took its place.")
        work = partial(Transcriber.hear, number=turn, samples=samples, is_last=is_last)
        return await self._run_for(turn, work)

    def close_turn(self, turn: int) -> None:
        self._turns.pop(turn, None)
        if self._worker:
            with contextlib.suppress(BrokenExecutor):
                forget = partial(Transcriber.forget, number=turn)
                self._worker.submit(transcriber.call, self.choice, forget)

    def prepare_soon(self) -> None:
        """Build a new table's grammar while its first reply is being spoken."""
        tables = [Situation(t.game, t.names, t.nicknames, (), t.real_cards) for t in self._tables()]
        if tables != self._prepared and (self._preparing is None or self._preparing.done()):
            self._prepared = tables
            self._preparing = asyncio.create_task(self._prepare(tables))

    def close(self) -> None:
        if self._worker:
            for process in multiprocessing.active_children():
                process.kill()
            self._worker.shutdown(cancel_futures=True)
        self._worker = None

    def _tables(self) -> list[Situation]:
        latest = merged(self._situations()[:ROOMS_LISTENED_FOR])[: transcriber.TABLES_KEPT - 1]
        return sorted(latest, key=lambda table: (table.game or "", table.real_cards)) or [
            Situation()
        ]

    def _make_room(self) -> None:
        if len(self._turns) >= self._limits.queue:
            long_ago = time.monotonic() - STALLED_S
            stalled = [turn for turn, since in self._turns.items() if since and since < long_ago]
            if not stalled:
                raise Refused("busy", f"{len(self._turns)} utterances are already being heard.")
            self.close_turn(stalled[0])

    async def _prepare(self, tables: list[Situation]) -> None:
        # The next utterance meets the same fault, and has somebody to tell.
        with contextlib.suppress(VoiceError):
            await self._run(partial(Transcriber.prepare, tables=tables))

    async def _run_for(self, turn: int, work: Callable[[Transcriber], Result]) -> Result:
        self._turns[turn] = None
        result = await self._run(work)
        self._turns[turn] = time.monotonic()
        return result

    async def _run(self, work: Callable[[Transcriber], Result], *, is_timed: bool = True) -> Result:
        async with self._one_at_a_time:
            self._worker = self._worker or ProcessPoolExecutor(
                1, multiprocessing.get_context("spawn"), transcriber.follow_parent
            )
            try:
                async with asyncio.timeout(self._limits.recognition_s if is_timed else None):
                    job = self._worker.submit(transcriber.call, self.choice, work)
                    return await asyncio.wrap_future(job)
            except (BrokenExecutor, TimeoutError) as error:
                self.close()
                raise VoiceError("The recogniser crashed or hung; it starts again.") from error


def merged(situations: Iterable[Situation]) -> list[Situation]:
    """One table for each kind of game, with everybody who is playing it, in the order given."""
    kinds: dict[tuple[str, bool], list[Situation]] = {}
    for each in situations:
        kinds.setdefault((each.game or "", each.real_cards), []).append(each)
    return [
        Situation(
            game or None,
            tuple(sorted({name for each in alike for name in each.names})),
            tuple(sorted({pair for each in alike for pair in each.nicknames})),
            tuple(chain.from_iterable(each.expected for each in alike)),
            real_cards,
        )
        for (game, real_cards), alike in kinds.items()
    ]
