"""Loading the ear, and running it in a process of its own, where it can hold up no room's text."""

from __future__ import annotations

import gc
import importlib
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from kortspill.voice.errors import VoiceError, sound_libraries

if TYPE_CHECKING:
    from kortspill.hearing.ear import Ear

log = logging.getLogger(__name__)
T = TypeVar("T")

#: The kinds of game that are listened for at once, and one on its way out. Each takes 25 MB.
TABLES_KEPT = 5


@dataclass(frozen=True)
class EarChoice:
    """The recogniser that --engine and --model ask for."""

    engine: str = "auto"
    model: str | None = None

    def load(self, report: Callable[[VoiceError], None] = log.warning, tables: int = 2) -> Ear:
        with sound_libraries():
            from kortspill.hearing.ear import Ear

        return Ear(self.engine, self.model, tables, report)


def add_whisper(ear: Ear) -> None:
    """Give an ear that is at work the Whisper that has just been set up. Raises `VoiceError`."""
    from kortspill.hearing.whisper_check import choose_models

    def fail(error: VoiceError) -> None:
        raise error

    importlib.invalidate_caches()  # Its packages may be newer than this process.
    ear.whisper = choose_models("auto", None, fail)[1]


class EarProcess:
    """Starts when it is needed, and again after a crash or a job that takes over `timeout_s`."""

    def __init__(self, timeout_s: float) -> None:
        self._timeout_s = timeout_s
        self._pool: ProcessPoolExecutor | None = None
        self._has_loaded = False

    def run(self, choice: EarChoice, work: Callable[[Ear], T]) -> T:
        """Do `work` there, and wait. The first ear to load may fetch a model, so is not timed."""
        context = multiprocessing.get_context("spawn")
        pool = self._pool = self._pool or ProcessPoolExecutor(1, context, _follow_parent)
        try:
            timeout_s = self._timeout_s if self._has_loaded else None
            result = pool.submit(_call, choice, work).result(timeout_s)
        except (BrokenExecutor, TimeoutError) as error:
            self.close()
            raise VoiceError("The recogniser crashed or hung; it starts again.") from error
        self._has_loaded = True
        return result

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            for process in multiprocessing.active_children():
                process.kill()
            pool.shutdown(cancel_futures=True)


@cache
def _ear(choice: EarChoice) -> Ear:
    return choice.load(tables=TABLES_KEPT)


def _call(choice: EarChoice, work: Callable[[Ear], T]) -> T:
    return work(_ear(choice))


def _follow_parent() -> None:
    """Leave Ctrl-C to the server, and end when the server does, however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(50_000)  # As in the server: building a graph makes no garbage to look for.
    parent = multiprocessing.parent_process()
    assert parent

    def wait() -> None:
        parent.join()
        os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
