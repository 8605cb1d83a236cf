"""A rolling buffer of audio that knows when the nearest voice spoke.

A table is seldom silent, so a pause is not silence here. It is a time when any speech is much
fainter than the speech round it.
"""

from collections import deque
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kortspill.models.nb import tuning
from kortspill.voice.audio import RATE, Samples
from kortspill.voice.capture.frames import FRAME, Gate, to_frames
from kortspill.voice.capture.silero import SpeechDetector

CAPACITY = to_frames(20)
_SILENT_DB = -120.0
_WINDOW = np.hanning(FRAME).astype(np.float32)
_VOICE_BAND = slice(150 * FRAME // RATE, 5000 * FRAME // RATE)


class Span(NamedTuple):
    """A range of frames, numbered from the start of the stream. `end` is exclusive."""

    start: int
    end: int

    @property
    def length(self) -> int:
        return self.end - self.start

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


class AudioBuffer:
    """The latest frames, each with its level and whether it is speech."""

    def __init__(self) -> None:
        #: How many frames there have been.
        self.now = 0
        #: Frames before this one are dealt with, and count only as background.
        self.consumed_until = 0
        self._detector = SpeechDetector()
        self._sound: deque[Samples] = deque(maxlen=CAPACITY)
        self._level = np.full(CAPACITY, _SILENT_DB)
        self._is_speech = np.zeros(CAPACITY, bool)
        self._is_cancelled = np.zeros(CAPACITY, bool)
        self._is_masked = np.zeros(CAPACITY, bool)

    def add(self, frame: Samples, gate: Gate) -> None:
        if gate is Gate.SHUT:
            frame, is_speech = np.zeros_like(frame), False
        else:
            threshold = tuning.SPEECH_OFFSET if self._is_speech[-1] else tuning.SPEECH_ONSET
            is_speech = self._detector(frame) >= threshold
        power = np.square(np.abs(np.fft.rfft(frame * _WINDOW)[_VOICE_BAND])).mean()
        self._sound.append(frame)
        for track, value in (
            (self._level, max(_SILENT_DB, 10 * np.log10(power + 1e-30))),
            (self._is_speech, is_speech),
            (self._is_cancelled, gate is Gate.CANCELLED),
            (self._is_masked, False),
        ):
            track[:-1], track[-1] = track[1:], value
        self.now += 1

    def mask(self, span: Span) -> None:
        """Mark a span as consumed, and as no background talk: it was an echo or a command."""
        at = self._slice(span)
        self._is_speech[at], self._is_masked[at] = False, True
        self.consumed_until = max(self.consumed_until, span.end)

    def last(self, length: int) -> Span:
        """Return the latest `length` frames, less those that are consumed."""
        return Span(max(self.consumed_until, self.now - length), self.now)

    def segments(
        self, pause: int, like: Span | None = None, within_db: float = tuning.NEAR_DB
    ) -> list[Span]:
        """Split the unconsumed speech of one voice at each `pause`.

        The voice is the loudest in `like`, or else of late.
        """
        pending = self.last(CAPACITY)
        floor = self._floor(self.peak(like or self.last(tuning.PEAK_WINDOW)), within_db)
        spoken = pending.start + np.flatnonzero(self.speech_levels(pending) > floor)
        if not spoken.size:
            return []
        cuts = np.flatnonzero(np.diff(spoken) > pause)
        starts, lasts = spoken[np.append(0, cuts + 1)], spoken[np.append(cuts, -1)]
        return [Span(int(start), int(last) + 1) for start, last in zip(starts, lasts, strict=True)]

    def peak(self, span: Span) -> float:
        """Return the level of the span's loudest syllable, in decibels."""
        levels = self.speech_levels(span)
        loudest = np.sort(levels[levels > _SILENT_DB])[-tuning.SYLLABLE :]
        return float(loudest[0]) if loudest.size else _SILENT_DB

    def speech_levels(self, span: Span) -> NDArray[np.float64]:
        """Return each frame's level in decibels. What is not speech counts as silence."""
        at = self._slice(span)
        return np.where(self._is_speech[at], self._level[at], _SILENT_DB)

    def has_speech(self, span: Span) -> bool:
        return bool(self._is_speech[self._slice(span)].any())

    def masked_frames(self, span: Span) -> int:
        """Count the masked frames in a span."""
        return int(self._is_masked[self._slice(span)].sum())

    def is_cancelled(self, span: Span) -> bool:
        return bool(self._is_cancelled[self._slice(span)].any())

    def sound(self, span: Span) -> Samples:
        first = self.now - len(self._sound)
        kept = islice(self._sound, max(0, span.start - first), max(0, span.end - first))
        return np.concatenate([np.zeros(0, np.float32), *kept])

    def speech(self, span: Span) -> Samples:
        """Return a span's audio with a short margin, and with its long pauses cut out."""
        floor = self._floor(self.peak(span))
        before = self.speech_levels(Span(span.start - tuning.LEAD_IN, span.start))[::-1] > floor
        after = self.speech_levels(Span(span.end, span.end + tuning.LEAD_OUT)) > floor
        start, end = span.start - _until_another(before), span.end + _until_another(after)
        pieces, start = [], max(start, self.consumed_until)
        inside = filter(span.overlaps, self.segments(2 * (tuning.LEAD_IN + tuning.LEAD_OUT), span))
        for one, following in pairwise(inside):
            pieces.append(Span(start, one.end + tuning.LEAD_OUT))
            start = following.start - tuning.LEAD_IN
        return np.concatenate([*map(self.sound, pieces), self.sound(Span(start, end))])

    def usual_level(self, otherwise: float, apart_from: Span | None = None) -> float:
        """Return the room's usual level of late, in decibels."""
        length = min(max(self.now, tuning.BACKGROUND_WINDOW // 2), tuning.BACKGROUND_WINDOW)
        counts = ~self._is_masked
        if apart_from:
            counts[self._slice(apart_from)] = False
        recent = np.sort(self._level[counts][-length:])
        return float(recent[len(recent) * 3 // 5]) if recent.size else otherwise

    def _floor(self, peak: float, within_db: float = tuning.NEAR_DB) -> float:
        """Return the level below which speech is not that of the voice with this peak."""
        background = self.usual_level(peak) + tuning.BACKGROUND_DB
        return max(peak - tuning.FAINT_DB, min(peak - within_db, background), _SILENT_DB)

    def _slice(self, span: Span) -> slice:
        first = self.now - CAPACITY
        return slice(max(0, span.start - first), max(0, span.end - first))


def _until_another(is_speech: NDArray[np.bool_]) -> int:
    """Count the frames that can be kept without including the onset of other speech."""
    return max(0, int(is_speech.argmax()) - 2) if is_speech.any() else len(is_speech)
