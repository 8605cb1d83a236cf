"""The speech service: one ear and one voice, shared by microphones, pages and satellites.

Each is loaded when it is first needed, and so are the libraries of sound.
"""

from __future__ import annotations

import gc
import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

from kortspill.lang.nb.speech import sound as words
from kortspill.service.ear import EarChoice, EarProcess, add_whisper
from kortspill.speech_models import piper_voice
from kortspill.voice.errors import Fault, VoiceError, sound_libraries
from kortspill.voice.store.models import Kind

if TYPE_CHECKING:
    from kortspill.hearing.ear import Ear
    from kortspill.service.upgrade import Upgrade
    from kortspill.voice.audio import Samples
    from kortspill.voice.synthesis.synthesiser import Synthesiser

log = logging.getLogger(__name__)
T = TypeVar("T")

#: Jobs that may wait for the ear, and as many for the voice.
QUEUE = 16
TEXTS_KEPT = 32


class Busy(Exception):
    """The queue for the ear or the voice is full."""


class SpeechService:
    """Recognises and synthesises for any thread. Faults are raised as `VoiceError`.

    `report` is told when Whisper or Piper fails, and what is built in takes its place. With an
    `ear_process`, `recognise` runs there, and this process loads no ear.
    """

    def __init__(
        self,
        choice: EarChoice,
        tts: str,
        report: Callable[[VoiceError], None] = log.warning,
        ear_process: EarProcess | None = None,
    ) -> None:
        self.choice, self._tts, self._report = choice, tts, report
        self._ear_process = ear_process
        self._ear: Ear | None = None
        self._synthesiser: Synthesiser | None = None
        self._loading_ear, self._loading_voice = threading.Lock(), threading.Lock()
        self._hearing, self._speaking = _JobQueue("recognise"), _JobQueue("render")
        self._rendered = lru_cache(TEXTS_KEPT)(self._render)
        self.upgrade: Upgrade | None = None

    def ear(self) -> Ear:
        """Return this process's ear, for a caller that listens in a thread of its own."""
        with self._loading_ear:
            self._ear = self._ear or self.choice.load(self._report)
            return self._ear

    def synthesiser(self) -> Synthesiser:
        """Return the voice that --tts asks for. If that is Piper's and fails, pyttsx3 stands in."""
        with self._loading_voice:
            self._synthesiser = self._synthesiser or self._load_synthesiser()
            return self._synthesiser

    def has_natural_voice(self) -> bool:
        """Return whether there is a voice, and it is not eSpeak's. It may have to be loaded."""
        try:
            return self.synthesiser().engine != "espeak"
        except VoiceError:
            return False

    def recognise(self, work: Callable[[Ear], T], *, may_refuse: bool = True) -> Future[T]:
        """Queue work for the ear. It must be fit to pickle. Raises `Busy` if it `may_refuse`."""

        def job() -> T:
            process = self._ear_process
            return process.run(self.choice, work) if process else work(self.ear())

        return self._hearing.submit(job, may_refuse=may_refuse)

    def render(self, text: str, speed: float, volume: float, pitch: float = 1.0) -> Future[Samples]:
        """Queue a text to be made into sound at `SPEECH_RATE`, unless it is kept. Raises `Busy`."""
        return self._speaking.submit(lambda: self._rendered(text, speed, volume, pitch))

    def offer(self, upgrade: Upgrade) -> None:
        """Let the front ends put that question, and use each model as soon as it is there."""
        self.upgrade, upgrade.take_up = upgrade, self._take_up

    def close(self) -> None:
        for part in self._hearing, self._speaking, self._ear_process, self._synthesiser:
            if part:
                part.close()

    def _take_up(self, kind: Kind) -> None:
        """Change the voice or ear that is loaded. One that is not will find the model itself."""
        with self._loading_voice, self._loading_ear:
            voice, has_ear = self._synthesiser, self._ear or self._ear_process
        if kind is Kind.WHISPER and has_ear:
            self.recognise(add_whisper, may_refuse=False).result()
        elif kind is Kind.PIPER and voice and (file := piper_voice("auto")):
            voice.switch_to(file)
            self._speaking.submit(self._rendered.cache_clear, may_refuse=False).result()

    def _load_synthesiser(self) -> Synthesiser:
        with sound_libraries():
            from kortspill.voice.synthesis.synthesiser import Synthesiser

        try:
            if voice := piper_voice(self._tts):
                return Synthesiser(words.languages(), voice, words.respell)
        except VoiceError as error:
            self._report(VoiceError(str(error), Fault.NO_PIPER))
        return Synthesiser(words.languages(), respell=words.respell)

    def _render(self, text: str, speed: float, volume: float, pitch: float) -> Samples:
        speech = self.synthesiser().render(text, speed, pitch)
        from kortspill.voice.synthesis.speaker import at_volume

        gc.collect(1)  # PyAV leaves its buffers in cycles, which pile up to tens of megabytes.
        return at_volume(speech, volume)


class _JobQueue:
    """Runs one job at a time in a thread, and refuses more than `QUEUE` at once."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._places = threading.Semaphore(QUEUE)

    def submit(self, job: Callable[[], T], *, may_refuse: bool = True) -> Future[T]:
        if not may_refuse:
            return self._thread.submit(job)
        if not self._places.acquire(blocking=False):
            raise Busy(f"{QUEUE} requests are already waiting for the ear or the voice.")
        future = self._thread.submit(job)
        future.add_done_callback(lambda _: self._places.release())
        return future

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
