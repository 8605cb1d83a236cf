"""A queue of sentences that are synthesised and played in the background."""

import re
import textwrap
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np

from kortspill.voice.audio import Samples
from kortspill.voice.errors import VoiceError
from kortspill.voice.synthesis.outputs import Output
from kortspill.voice.synthesis.synthesiser import Synthesiser

_LONGEST_SENTENCE = 200


class Speaker:
    """Renders the next sentences while one is playing. Owns its synthesiser and its output."""

    def __init__(
        self, synthesiser: Synthesiser, output: Output, on_fault: Callable[[VoiceError], None]
    ) -> None:
        self._synthesiser = synthesiser
        self._output = output
        self._on_fault = on_fault
        self._renderer = ThreadPoolExecutor(1, "render")
        self._queue: deque[Future[Samples]] = deque()
        self._changed = threading.Condition()
        self._stop = threading.Event()
        self._quiet_since = float("-inf")
        self._working = True
        self.busy = False
        self._player = threading.Thread(target=self._run, name="speaker", daemon=True)
        self._player.start()

    def say(self, text: str, speed: float = 1.0, volume: float = 1.0, pitch: float = 1.0) -> None:
        def render(sentence: str) -> Samples:
            return at_volume(self._synthesiser.render(sentence, speed, pitch), volume)

        with self._changed:
            for sentence in sentences(text) if self._working else ():
                self._queue.append(self._renderer.submit(render, sentence))
                self.busy = True
            self._changed.notify_all()

    def cancel_speech(self) -> None:
        """Stop the current sentence, and drop the queue."""
        with self._changed:
            self._stop.set()
            while self._queue:
                self._queue.pop().cancel()

    def wait(self) -> None:
        """Wait until everything has been said."""
        with self._changed:
            while self.busy:
                self._changed.wait(0.2)  # Windows cannot interrupt an endless wait.

    def finish(self) -> None:
        """Wait as `wait` does, but not for cancelled speech, whose device may have stalled."""
        if self._queue or not self._stop.is_set():
            self.wait()

    def spoke_after(self, moment: float) -> bool:
        """Whether it has been speaking since this time of `time.monotonic`."""
        return self.busy or self._quiet_since > moment

    def close(self) -> None:
        with self._changed:
            self._working = False
            self.cancel_speech()
            self._changed.notify_all()
        self._synthesiser.close()
        self._renderer.shutdown(wait=False)
        self._player.join(2)

    def _run(self) -> None:
        try:
            while sentence := self._next_sentence():
                self._play(*sentence)
        except VoiceError as error:
            if self._working:
                self._working = False
                self._on_fault(error)
        finally:
            self._output.close()
            with self._changed:
                self._working = False
                self.cancel_speech()
                self._fall_quiet()

    def _play(self, rendering: Future[Samples], stop: threading.Event) -> None:
        speech = rendering.result()
        if len(speech) and not stop.is_set():
            self._output.play(speech, stop)

    def _next_sentence(self) -> tuple[Future[Samples], threading.Event] | None:
        if not self._queue:
            self._output.rest()
        with self._changed:
            while self._working and not self._queue:
                self._fall_quiet()
                self._changed.wait()
            if not self._working:
                return None
            self._stop = threading.Event()
            return self._queue.popleft(), self._stop

    def _fall_quiet(self) -> None:
        if self.busy:
            self._quiet_since = time.monotonic()
            self.busy = False
            self._changed.notify_all()


def at_volume(speech: Samples, volume: float) -> Samples:
    """Scale speech. Above 1 its peaks are rounded off, since it is near full scale already."""
    scaled: Samples = speech * np.float32(volume)
    return np.tanh(scaled) if volume > 1 else scaled


def sentences(text: str) -> list[str]:
    """Split text into pieces short enough that the first can be played at once."""
    parts = re.split(r"(?<=[.!?])\s+|\n", text)
    return [piece for part in parts for piece in textwrap.wrap(part, _LONGEST_SENTENCE)]
