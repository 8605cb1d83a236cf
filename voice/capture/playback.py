"""The echo canceller's reference signal: what was played, aligned with what was captured."""

from collections import deque

import numpy as np

from kortspill.voice.audio import RATE, Samples, silence
from kortspill.voice.capture.frames import FRAME

#: More than the microphone's backlog.
_KEPT_S = 35
#: The two devices' clocks may part by so much. A leap to mend it unsettles the canceller.
_SLACK_S = 0.06
#: The loudspeaker is given its sound at least this long before it is heard.
_LEAD_S = 0.04
_AUDIBLE = 0.003


class _Clock:
    """Counts a stream's samples, and knows when the first of them passed."""

    def __init__(self) -> None:
        self.count = 0
        self.began = 0.0
        self._guesses: deque[float] = deque(maxlen=64)

    def tick(self, samples: int, now: float) -> None:
        self._guesses.append(now - (self.count + samples) / RATE)
        self.began = min(self._guesses)  # A busy machine makes blocks late, never early.
        self.count += samples


class Playback:
    """A ring buffer of played audio. One thread adds to it, and another reads frame by frame."""

    def __init__(self) -> None:
        self._ring = silence(_KEPT_S)
        self._played, self._captured = _Clock(), _Clock()
        self._offset = 0
        self._sounded_at = float("-inf")

    @property
    def silent_s(self) -> float:
        """Seconds of silence up to the last captured frame. An underrun does not inflate it."""
        frame_at = self._captured.began + self._captured.count / RATE
        return max(0, frame_at - _LEAD_S - self._sounded_at)

    def add(self, samples: Samples, now: float) -> None:
        self._ring[(np.arange(len(samples)) + self._played.count) % len(self._ring)] = samples
        self._played.tick(len(samples), now)
        if np.any(np.abs(samples) > _AUDIBLE):
            self._sounded_at = now

    def next_frame(self, captured_at: float) -> Samples:
        """Return the played audio whose echo is in the next captured frame, or soon after."""
        self._captured.tick(FRAME, captured_at)
        offset = round((self._captured.began - self._played.began - _LEAD_S) * RATE)
        if abs(offset - self._offset) > _SLACK_S * RATE:
            self._offset = offset
        return self.last(FRAME)

    def last(self, count: int) -> Samples:
        """Return the last `count` played samples, up to the end of the current frame."""
        places = np.arange(-count, 0) + self._captured.count + self._offset
        newest = self._played.count
        is_kept = (places < newest) & (places >= max(0, newest - len(self._ring)))
        samples: Samples = self._ring[places % len(self._ring)] * is_kept
        return samples
