"""Decides when someone has finished: soon after a whole sentence, late after half of one."""

from collections.abc import Iterable, Iterator
from typing import Generic, Protocol, TypeVar

import numpy as np

from kortspill.voice.audio import RATE, Samples
from kortspill.voice.capture.endpoint import LONGEST_S, Endpointer
from kortspill.voice.capture.frames import Gate

#: The silence that ends an utterance, and one that stopped half-way.
PAUSE_S = 0.7
HESITATION_S = 2.2
#: Anything shorter is recognised while the pause is still running, so the answer is ready.
_EAGER_S = 5

Result = TypeVar("Result")


class Recogniser(Protocol[Result]):
    def recognise(self, speech: Samples) -> Result: ...

    def is_unfinished(self, result: Result) -> bool:
        """Whether this is the beginning of a sentence, and the rest is worth waiting for."""

    def is_completion(self, result: Result) -> bool:
        """Whether an unfinished sentence can have become this."""

    def stands_alone(self, result: Result) -> bool:
        """Whether this is surely no part of the sentence before it."""


class Listener(Generic[Result]):
    """Turns frames into one result for each utterance. Time is counted in frames, not clocked."""

    def __init__(self, recogniser: Recogniser[Result]) -> None:
        self._recogniser = recogniser
        self._endpointer = Endpointer()
        self._stretches: list[Samples] = []
        self._result: Result | None = None
        #: What had been said when the speaker hesitated, and in how many stretches.
        self._beginning: tuple[Result, int] | None = None

    @property
    def hearing(self) -> bool:
        return self._endpointer.in_speech or bool(self._stretches)

    def listen(self, frames: Iterable[tuple[Samples, Gate]]) -> Iterator[Result]:
        for frame, gate in frames:
            if gate is Gate.SHUT:
                self._add(self._endpointer.flush())
            else:
                self._add(self._endpointer.feed(frame, echo=gate is Gate.ECHO))
            if self._stretches and not self._endpointer.in_speech:
                yield from self._in_pause(cut_off=gate in (Gate.ECHO, Gate.SHUT))
        self._add(self._endpointer.flush())
        if self._stretches:
            yield from self._in_pause(cut_off=True)

    def _add(self, stretch: Samples | None) -> None:
        if stretch is not None:
            self._stretches.append(stretch)
            self._result = None
            # Talk that never pauses is not for the game; only its end is worth keeping.
            while self._seconds() > LONGEST_S and len(self._stretches) > 1:
                del self._stretches[0]
                self._beginning = None

    def _in_pause(self, cut_off: bool) -> Iterator[Result]:
        quiet_s = HESITATION_S if cut_off else self._endpointer.quiet_s
        if quiet_s < PAUSE_S:
            if self._seconds() < _EAGER_S:
                self._recognised()
            return
        if self._beginning:
            beginning, count = self._beginning
            if (rest := self._stretches[count:]) and not self._continues(rest):
                self._start_over(rest)
                yield beginning
        result = self._recognised()
        if quiet_s < HESITATION_S and self._recogniser.is_unfinished(result):
            self._beginning = result, len(self._stretches)
        else:
            self._start_over([])
            yield result

    def _start_over(self, stretches: list[Samples]) -> None:
        self._stretches, self._result, self._beginning = stretches, None, None

    def _continues(self, rest: list[Samples]) -> bool:
        ear, whole = self._recogniser, self._recognised()
        if ear.is_unfinished(whole):
            return not ear.stands_alone(ear.recognise(np.concatenate(rest)))
        return ear.is_completion(whole)

    def _recognised(self) -> Result:
        if self._result is None:
            self._result = self._recogniser.recognise(np.concatenate(self._stretches))
        return self._result

    def _seconds(self) -> float:
        return sum(map(len, self._stretches)) / RATE
