"""Barge-in: pause the program's speech when a person talks over it, and pass their voice on.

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

from kortspill.models.nb import tuning
from kortspill.voice.audio import RATE, Samples
from kortspill.voice.capture.barge_in_guards import CancellerTrust, NoiseFloor
from kortspill.voice.capture.echo import Canceller, echo_delay_s
from kortspill.voice.capture.frames import FRAME_S, Gate, to_frames
from kortspill.voice.capture.playback import Playback
from kortspill.voice.capture.silero import SpeechDetector

#: The least time that an echo takes to die away.
_ECHO_S = tuning.DEVICE_DELAY + tuning.REVERBERATION

Gated = tuple[Samples, Gate]
#: A frame with its time of capture.
Timed = tuple[Samples, tuple[float, Gate]]


class Pausable(Protocol):
    """A speech output that can be paused."""

    def pause(self) -> None: ...

    def resume(self) -> None: ...


@dataclass(frozen=True)
class _Frame:
    captured: Samples
    gate: Gate
    cleaned: Samples
    #: Seconds since the program last made a sound.
    silent_s: float
    has_voice: bool = False

    @property
    def as_captured(self) -> Gated:
        return self.captured, self.gate

    @property
    def as_cleaned(self) -> Gated:
        return self.cleaned, Gate.CANCELLED if self.gate is Gate.ECHO else self.gate


class BargeIn:
    """Filters the microphone's frames on their way to the listener."""

    def __init__(self, playback: Playback, voice: Pausable) -> None:
        self._playback, self._voice = playback, voice
        self._canceller, self._detector = Canceller(), SpeechDetector()
        self._trust, self._noise_floor = CancellerTrust(), NoiseFloor()

    def frames(self, captured: Iterable[Timed]) -> Iterator[Gated]:
        """Yield every frame in order, holding back those captured while the program speaks."""
        frames = self._clean(captured)
        held: deque[_Frame] = deque()
        for frame in frames:
            held.append(frame)
            if not self._trust.holds:
                self._trust.note(is_speaking=not frame.silent_s, has_voice=frame.has_voice)
            elif frame.has_voice:
                yield from self._interrupt(list(held), frames)
                held.clear()
            hold_s = tuning.RUN_UP if _is_watched(frame.gate, frame.silent_s) else 0
            while len(held) * FRAME_S > hold_s:
                yield held.popleft().as_captured
        yield from (frame.as_captured for frame in held)

    def _clean(self, captured: Iterable[Timed]) -> Iterator[_Frame]:
        levels: deque[float] = deque(maxlen=to_frames(_ECHO_S))
        for samples, (captured_at, gate) in captured:
            played = self._playback.next_frame(captured_at)
            silent_s = self._playback.silent_s
            self._noise_floor.tick()
            if _is_watched(gate, silent_s):
                for_detection, for_recognition = self._canceller(samples, played)
                levels.append(_level(samples))
                residue = tuning.ECHO_TAIL if silent_s > _ECHO_S else tuning.ECHO_RESIDUE
                is_loud = _level(for_detection) > max(
                    self._noise_floor.level, residue * max(levels)
                )
                has_voice = self._detector(for_detection) > tuning.BARGE_IN_SPEECH and is_loud
                yield _Frame(samples, gate, for_recognition, silent_s, has_voice)
            else:
                self._noise_floor.note_room(_level(samples))
                yield _Frame(samples, gate, samples, silent_s)

    def _interrupt(self, onset: list[_Frame], frames: Iterator[_Frame]) -> Iterator[Gated]:
        self._voice.pause()
        try:
            if self._is_a_person(onset, frames):
                self._trust.confirm()
                yield from (frame.as_cleaned for frame in onset)
                yield from self._listen_while_paused(frames)
            else:
                self._trust.lose()
                yield from (frame.as_captured for frame in onset)
        finally:
            self._voice.resume()

    def _is_a_person(self, onset: list[_Frame], frames: Iterator[_Frame]) -> bool:
        """Tell a person from an echo, appending to `onset` the frames that this takes."""
        coming = islice(frames, to_frames(tuning.LONGEST_ECHO_DELAY))
        while onset[-1].silent_s < _ECHO_S and (frame := next(coming, None)):
            onset.append(frame)
        delay_s = self._delay_s([frame.captured for frame in onset]) or 0
        echo_s = max(delay_s, tuning.DEVICE_DELAY) + tuning.REVERBERATION
        while not (onset[-1].has_voice and onset[-1].silent_s >= echo_s):
            if onset[-1].silent_s > echo_s + tuning.VOICE_WAIT or not (frame := next(coming, None)):
                return False
            onset.append(frame)
        return self._delay_s([frame.cleaned for frame in onset]) is None

    def _delay_s(self, newest: list[Samples]) -> float | None:
        heard = np.concatenate(newest)
        played = self._playback.last(len(heard) + round(tuning.LONGEST_ECHO_DELAY * RATE))
        return echo_delay_s(heard, played)

    def _listen_while_paused(self, frames: Iterator[_Frame]) -> Iterator[Gated]:
        loudest = quiet_s = 0.0
        for frame in islice(frames, to_frames(tuning.RESUME_AFTER_TALK)):
            if frame.gate is not Gate.ECHO or not frame.silent_s:  # Cancelled, or answering.
                self._noise_floor.note_command()
                yield frame.as_captured
                return
            yield frame.as_cleaned
            loudest = max(loudest, _level(frame.cleaned))
            quiet_s = 0 if frame.has_voice else quiet_s + FRAME_S
            if quiet_s >= tuning.RESUME_AFTER_SILENCE:
                self._noise_floor.note_remark(loudest)
                return
        self._noise_floor.note_endless_talk(loudest)


def _is_watched(gate: Gate, silent_s: float) -> bool:
    return gate is Gate.ECHO or (gate is Gate.OPEN and silent_s < tuning.WATCH_AFTER_SPEECH)


def _level(samples: Samples) -> float:
    return float(np.sqrt(samples @ samples / len(samples)))
