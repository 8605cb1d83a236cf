"""The last twenty seconds of sound, and when the nearest voice spoke in them.

A table is seldom silent, so a pause is not silence here. It is a time when any speech is much
fainter than the speech round it.
"""

from collections import deque
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kortspill.voice.audio import RATE, Samples
from kortspill.voice.capture.frames import FRAME, FRAME_S, Gate
from kortspill.voice.capture.speech_detector import SpeechDetector


def frames(seconds: float) -> int:
    return round(seconds / FRAME_S)


KEPT = frames(20)
#: The detector's score at which speech begins, and under which it ends.
_ONSET, _OFFSET = 0.4, 0.25
#: In decibels under a voice's peak: where it ends in a busy room, and in a silent one.
NEAR_DB, _FAINT_DB = 14, 35
#: Whatever goes on for most of the time has its peaks within so much of its usual level.
_BACKGROUND_DB = 14
_BACKGROUND_FRAMES, _PEAK_FRAMES = frames(8), frames(4)
#: The vowel of «trekk» or «ess» is no longer than this. A click is shorter, and sets no peak.
_SYLLABLE = 2
#: Sound that is kept round speech, for a soft beginning or end such as an s.
_LEAD, _TAIL = frames(0.3), frames(0.22)
_SILENT_DB = -120.0
_WINDOW = np.hanning(FRAME).astype(np.float32)
_VOICE_BAND = slice(150 * FRAME // RATE, 5000 * FRAME // RATE)


class Span(NamedTuple):
    """Frames, numbered from the beginning of the stream. `end` is the first one after."""

    start: int
    end: int

    @property
    def length(self) -> int:
        return self.end - self.start

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


class Tape:
    def __init__(self) -> None:
        #: How many frames there have been.
        self.now = 0
        #: What lies before this frame is done with, and counts only as background.
        self.fresh_from = 0
        self._detector = SpeechDetector()
        self._sound: deque[Samples] = deque(maxlen=KEPT)
        self._level = np.full(KEPT, _SILENT_DB)
        self._is_speech = np.zeros(KEPT, bool)
        self._is_cancelled = np.zeros(KEPT, bool)
        self._is_struck = np.zeros(KEPT, bool)

    def add(self, frame: Samples, gate: Gate) -> None:
        if gate is Gate.SHUT:
            frame, is_speech = np.zeros_like(frame), False
        else:
            is_speech = self._detector(frame) >= (_OFFSET if self._is_speech[-1] else _ONSET)
        power = np.square(np.abs(np.fft.rfft(frame * _WINDOW)[_VOICE_BAND])).mean()
        self._sound.append(frame)
        for track, value in (
            (self._level, max(_SILENT_DB, 10 * np.log10(power + 1e-30))),
            (self._is_speech, is_speech),
            (self._is_cancelled, gate is Gate.CANCELLED),
            (self._is_struck, False),
        ):
            track[:-1], track[-1] = track[1:], value
        self.now += 1

    def strike(self, span: Span) -> None:
        """It was the program's own voice, or meant for it, and so is no other talk."""
        at = self._slice(span)
        self._is_speech[at], self._is_struck[at] = False, True
        self.fresh_from = max(self.fresh_from, span.end)

    def last(self, length: int) -> Span:
        """So many of the latest frames, as far as they are fresh."""
        return Span(max(self.fresh_from, self.now - length), self.now)

    def phrases(
        self, pause: int, like: Span | None = None, within_db: float = NEAR_DB
    ) -> list[Span]:
        """The fresh speech of whoever is loudest in `like`, or of late, cut at each `pause`."""
        fresh = self.last(KEPT)
        floor = self._floor(self.peak(like or self.last(_PEAK_FRAMES)), within_db)
        spoken = fresh.start + np.flatnonzero(self.speech_levels(fresh) > floor)
        if not spoken.size:
            return []
        cuts = np.flatnonzero(np.diff(spoken) > pause)
        starts, lasts = spoken[np.append(0, cuts + 1)], spoken[np.append(cuts, -1)]
        return [Span(int(start), int(last) + 1) for start, last in zip(starts, lasts, strict=True)]

    def peak(self, span: Span) -> float:
        """The level of the loudest syllable, in decibels."""
        levels = self.speech_levels(span)
        loudest = np.sort(levels[levels > _SILENT_DB])[-_SYLLABLE:]
        return float(loudest[0]) if loudest.size else _SILENT_DB

    def speech_levels(self, span: Span) -> NDArray[np.float64]:
        """In decibels. Sound that is not speech counts as silence."""
        at = self._slice(span)
        return np.where(self._is_speech[at], self._level[at], _SILENT_DB)

    def has_speech(self, span: Span) -> bool:
        return bool(self._is_speech[self._slice(span)].any())

    def struck(self, span: Span) -> int:
        """How many of its frames are."""
        return int(self._is_struck[self._slice(span)].sum())

    def is_cancelled(self, span: Span) -> bool:
        return bool(self._is_cancelled[self._slice(span)].any())

    def sound(self, span: Span) -> Samples:
        first = self.now - len(self._sound)
        kept = islice(self._sound, max(0, span.start - first), max(0, span.end - first))
        return np.concatenate([np.zeros(0, np.float32), *kept])

    def speech(self, span: Span) -> Samples:
        """Its sound, with a little of the pauses round it and without the long ones within."""
        floor = self._floor(self.peak(span))
        before = self.speech_levels(Span(span.start - _LEAD, span.start))[::-1] > floor
        after = self.speech_levels(Span(span.end, span.end + _TAIL)) > floor
        start, end = span.start - _until_another(before), span.end + _until_another(after)
        pieces, start = [], max(start, self.fresh_from)
        inside = [each for each in self.phrases(2 * (_LEAD + _TAIL), span) if each.overlaps(span)]
        for one, following in pairwise(inside):
            pieces.append(Span(start, one.end + _TAIL))
            start = following.start - _LEAD
        return np.concatenate([*map(self.sound, pieces), self.sound(Span(start, end))])

    def _floor(self, peak: float, within_db: float = NEAR_DB) -> float:
        """The level under which speech belongs to someone else than the one with this peak."""
        length = min(max(self.now, _BACKGROUND_FRAMES // 2), _BACKGROUND_FRAMES)
        recent = np.sort(self._level[~self._is_struck][-length:])
        background = float(recent[len(recent) * 3 // 5]) + _BACKGROUND_DB if recent.size else peak
        return max(peak - _FAINT_DB, min(peak - within_db, background), _SILENT_DB)

    def _slice(self, span: Span) -> slice:
        first = self.now - KEPT
        return slice(max(0, span.start - first), max(0, span.end - first))


def _until_another(is_speech: NDArray[np.bool_]) -> int:
    """How many of these frames can be had without the beginning of other speech."""
    return max(0, int(is_speech.argmax()) - 2) if is_speech.any() else len(is_speech)
