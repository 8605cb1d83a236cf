"""The microphone, as frames of 16 kHz mono."""

import queue
import time
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from kortspill.voice import devices
from kortspill.voice.audio import Resampler, Samples, silence
from kortspill.voice.capture.frames import FRAME, FRAME_S
from kortspill.voice.errors import Fault, VoiceError

#: If nobody reads for so long, newer sound is dropped.
_BACKLOG_S = 30

State = TypeVar("State")


class Microphone:
    """An input device. It opens at once, to show any fault, but records only while it is read."""

    def __init__(self, choice: str | None = None) -> None:
        self.device = devices.find_device("input", choice)
        self._blocks: queue.Queue[tuple[NDArray[np.float32], Any] | None] = queue.Queue()
        self._gate: Callable[[float], object] | None = None
        self._closed = False
        block = round(self.device.rate * FRAME_S)
        self._stream = devices.start_stream(self.device, blocksize=block, callback=self._capture)
        self.latency_s: float = self._stream.latency

    def frames(self, gate: Callable[[float], State]) -> Iterator[tuple[Samples, State]]:
        """Yield frames until closed, each with `gate(time)` for its monotonic time of capture."""
        resampler = Resampler(self.device.rate)
        loudness = np.zeros(self.device.channels)
        pending = silence(0)
        while not self._blocks.empty():  # Left by an earlier reader.
            self._blocks.get()
        self._gate = gate
        try:
            while captured := self._next_block():
                block, state = captured
                # Many sound cards have a microphone on one side only.
                loudness = 0.98 * loudness + np.square(block).sum(axis=0)
                mono = np.ascontiguousarray(block[:, loudness.argmax()])
                pending = np.concatenate([pending, resampler.feed(mono)])
                while len(pending) >= FRAME:
                    yield pending[:FRAME], state
                    pending = pending[FRAME:]
        finally:
            self._gate = None

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._blocks.put(None)
            devices.close_stream(self._stream)

    def _next_block(self) -> tuple[NDArray[np.float32], Any] | None:
        try:
            return None if self._closed else self._blocks.get(timeout=devices.STALL_S)
        except queue.Empty:
            raise VoiceError("The microphone has stopped.", Fault.MICROPHONE_LOST) from None

    def _capture(self, block: NDArray[np.float32], *_: object) -> None:
        gate = self._gate
        if gate and self._blocks.qsize() * FRAME_S < _BACKLOG_S:
            self._blocks.put((block.copy(), gate(time.monotonic() - self.latency_s)))
