"""Lets a person speak over the program: it pauses, and the listener gets to hear them.

A canceller may fail at any moment, and the program's lines are full of moves. So frames that may
hold its voice stay `Gate.ECHO`, unless all of this is so:

1. The canceller has been shown to hold: it left no voice of a good stretch of the speech.
2. There is a voice in what it leaves now, and the program has paused for it.
3. That voice goes on after the echo has died away, and is no copy of what was played.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Protocol

import numpy as np

from kortspill.voice.audio import RATE, Samples
from kortspill.voice.capture.echo import Canceller, echo_delay_s
from kortspill.voice.capture.frames import FRAME_S, Gate
from kortspill.voice.capture.giving_way import Din, Trust
from kortspill.voice.capture.playback import Playback
from kortspill.voice.capture.speech_detector import SpeechDetector

#: A voice may have begun this long before it is noticed, so frames are held back as long.
_RUN_UP_S = 0.8
#: From the devices' delay, taken to be this at least, until the room has stopped ringing.
_DELAY_S = 0.1
_RINGING_S = 0.25
#: After that, a person's voice is waited for this long: more than the comma after a name.
_LINGER_S = 0.4
#: An echo is looked for this far back, and a check of a voice takes no longer.
_LONGEST_ECHO_S = 1.5
#: A voice is looked for until so long after the last sound.
_WATCH_S = 0.8
#: The speech goes on after this silence, by when a command would have stopped it.
_SILENCE_S = 1.1
_LONGEST_PAUSE_S = 4
#: A low bar for the speech detector: every frame's wait mangles more of what is said.
_SPEECH = 0.3
#: What is this faint beside the sound just before is no person, however like a voice: it is a
#: remnant of the echo or, once that is over, the tail of it in a bare room.
_REMNANT, _TAIL = 0.03, 0.1

Gated = tuple[Samples, Gate]
#: With the time of its capture.
Timed = tuple[Samples, tuple[float, Gate]]


class Voice(Protocol):
    def pause(self) -> None: ...

    def resume(self) -> None: ...


@dataclass(frozen=True)
class _Frame:
    captured: Samples
    gate: Gate
    cleaned: Samples
    #: Since the program last made a sound.
    silent_s: float
    has_voice: bool = False

    @property
    def as_captured(self) -> Gated:
        return self.captured, self.gate

    @property
    def as_cleaned(self) -> Gated:
        return self.cleaned, Gate.CANCELLED if self.gate is Gate.ECHO else self.gate


class TalkingOver:
    """Stands between one reading of the microphone and its listener."""

    def __init__(self, playback: Playback, voice: Voice) -> None:
        self._playback, self._voice = playback, voice
        self._canceller, self._detector = Canceller(), SpeechDetector()
        self._trust, self._din = Trust(), Din()

    def frames(self, captured: Iterable[Timed]) -> Iterator[Gated]:
        """Every frame, in order. Those under the program's speech come late."""
        frames = self._clean(captured)
        held: deque[_Frame] = deque()
        for frame in frames:
            held.append(frame)
            if not self._trust.holds:
                self._trust.note(is_speaking=not frame.silent_s, has_voice=frame.has_voice)
            elif frame.has_voice:
                yield from self._give_way(list(held), frames)
                held.clear()
            hold_s = _RUN_UP_S if _is_watched(frame.gate, frame.silent_s) else 0
            while len(held) * FRAME_S > hold_s:
                yield held.popleft().as_captured
        yield from (frame.as_captured for frame in held)

    def _clean(self, captured: Iterable[Timed]) -> Iterator[_Frame]:
        levels: deque[float] = deque(maxlen=_frames(_DELAY_S + _RINGING_S))
        for samples, (captured_at, gate) in captured:
            played = self._playback.next_frame(captured_at)
            silent_s = self._playback.silent_s
            self._din.tick()
            if _is_watched(gate, silent_s):
                strictly, gently = self._canceller(samples, played)
                levels.append(_level(samples))
                faintest = (_TAIL if silent_s > _DELAY_S + _RINGING_S else _REMNANT) * max(levels)
                is_loud = _level(strictly) > max(self._din.level, faintest)
                has_voice = self._detector(strictly) > _SPEECH and is_loud
                yield _Frame(samples, gate, gently, silent_s, has_voice)
            else:
                self._din.note_room(_level(samples))
                yield _Frame(samples, gate, samples, silent_s)

    def _give_way(self, onset: list[_Frame], frames: Iterator[_Frame]) -> Iterator[Gated]:
        self._voice.pause()
        try:
            if self._is_a_person(onset, frames):
                self._trust.confirm()
                yield from (frame.as_cleaned for frame in onset)
                yield from self._hear_out(frames)
            else:
                self._trust.lose()
                yield from (frame.as_captured for frame in onset)
        finally:
            self._voice.resume()

    def _is_a_person(self, onset: list[_Frame], frames: Iterator[_Frame]) -> bool:
        """Adds to `onset` the frames that it takes to tell."""
        coming = islice(frames, _frames(_LONGEST_ECHO_S))
        while onset[-1].silent_s < _DELAY_S + _RINGING_S and (frame := next(coming, None)):
            onset.append(frame)
        delay_s = self._delay_s([frame.captured for frame in onset]) or 0
        echo_s = max(delay_s, _DELAY_S) + _RINGING_S
        while not (onset[-1].has_voice and onset[-1].silent_s >= echo_s):
            if onset[-1].silent_s > echo_s + _LINGER_S or not (frame := next(coming, None)):
                return False
            onset.append(frame)
        return self._delay_s([frame.cleaned for frame in onset]) is None

    def _delay_s(self, newest: list[Samples]) -> float | None:
        heard = np.concatenate(newest)
        return echo_delay_s(heard, self._playback.last(len(heard) + round(_LONGEST_ECHO_S * RATE)))

    def _hear_out(self, frames: Iterator[_Frame]) -> Iterator[Gated]:
        loudest = quiet_s = 0.0
        for frame in islice(frames, _frames(_LONGEST_PAUSE_S)):
            if frame.gate is not Gate.ECHO or not frame.silent_s:  # Hushed, or answering.
                self._din.note_command()
                yield frame.as_captured
                return
            yield frame.as_cleaned
            loudest = max(loudest, _level(frame.cleaned))
            quiet_s = 0 if frame.has_voice else quiet_s + FRAME_S
            if quiet_s >= _SILENCE_S:
                self._din.note_remark(loudest)
                return
        self._din.note_endless_talk(loudest)


def _is_watched(gate: Gate, silent_s: float) -> bool:
    return gate is Gate.ECHO or (gate is Gate.OPEN and silent_s < _WATCH_S)


def _frames(seconds: float) -> int:
    return round(seconds / FRAME_S)


def _level(samples: Samples) -> float:
    return float(np.sqrt(samples @ samples / len(samples)))
