"""Endpointing: deciding when to close a satellite's microphone, and what it has heard."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from kortspill.front_ends.home_assistant.echo import Acoustics
from kortspill.front_ends.home_assistant.own_voice import end_of_echo
from kortspill.hearing.ear import Ear
from kortspill.hearing.listener import Detection, Listener
from kortspill.hearing.meanings import is_half_a_move
from kortspill.models.nb import tuning
from kortspill.utterance import Situation
from kortspill.voice.audio import RATE, Samples, silence
from kortspill.voice.capture.frames import FRAME, FRAME_S, Gate

# All in seconds.
#: For somebody to speak: with no game on, and with one.
WAITS_FOR_A_COMMAND, WAITS_FOR_A_MOVE = 15, 25
#: For the end of what follows a command, since a closed microphone hears no «… nei, konger».
WAITS_FOR_A_CORRECTION = 3
#: For a move after other talk: if that may be a command to the home, and if it cannot be read.
WAITS_AFTER_LEGIBLE_TALK, WAITS_AFTER_TALK = 1.2, 3
#: So short an utterance with nothing before it was meant as an answer, and is not waited after.
AN_ANSWER = 1.0
#: A reply is looked for so often, for so long after the microphone opens, and so far back.
ECHO_EVERY, ECHO_BEGINS_WITHIN, ECHO_WINDOW = 0.5, 5, 6
REVERBERATION = 0.15
#: Speech that begins sooner may have been going on when the microphone opened.
AFTER_A_PAUSE = 0.25


class _TableListener:
    """Collects the utterances in the sound, as heard at one kind of table."""

    def __init__(self, ear: Ear, situation: Situation) -> None:
        self.situation = situation
        self.listener = Listener(ear, lambda: situation)
        self.found: list[Detection] = []

    def keep(self, utterances: Iterable[Detection]) -> None:
        for each in utterances:
            moves = [old for old in self.found if old.heard.command.names_a_card]
            if each.heard.corrects and moves:
                self.found = [old for old in self.found if old is not moves[-1]]
                text = f"{moves[-1].heard.text} {each.heard.text}"
                each = replace(each, heard=replace(each.heard, text=text))
            self.found.append(each)


class Capture:
    """One opening of a satellite's microphone.

    It listens for all the `situations`, since sound names no room, and past any of the `replies`.
    Time is counted in samples, so it is all the same how fast and in what pieces they come.
    """

    def __init__(
        self,
        ear: Ear,
        situations: Sequence[Situation],
        replies: Sequence[Samples],
        longest_s: float,
    ) -> None:
        self._new_table = partial(_TableListener, ear)
        self._situations, self._replies = situations, replies
        self._is_game_on = any(each.game for each in situations)
        self._reads_talk = ear.whisper is not None
        self._sound, self._length = silence(longest_s), 0
        self._tables: list[_TableListener]
        self._begin_at(0)

    def hear(self, samples: Samples) -> bool:
        """Take more sound, and return whether the capture is over."""
        samples = samples[: len(self._sound) - self._length]
        self._sound[self._length : self._length + len(samples)] = samples
        self._length += len(samples)
        while self._read + FRAME <= self._length:
            frame = self._sound[self._read : self._read + FRAME]
            self._read += FRAME
            for table in self._tables:
                table.keep(table.listener.hear(frame, Gate.OPEN))
            if any(table.listener.is_hearing for table in self._tables):
                self._last_hearing_s = self._now_s
                self._opened_on_speech |= self._now_s < AFTER_A_PAUSE
            is_over = self._is_over()
            if (is_over or self._is_time_to_seek_echo()) and not self._skip_echo() and is_over:
                return True
        return self._length == len(self._sound)

    def finish(self) -> None:
        if self._skip_echo():
            self.hear(silence(0))
        for table in self._tables:
            table.keep(table.listener.finish())

    def best(self) -> tuple[Detection, Situation] | None:
        found = ((each, table.situation) for table in self._tables for each in table.found)
        return max(found, key=lambda pair: _rank(pair[0]), default=None)

    def all_speech(self, situation: Situation) -> Samples:
        table = self._tables[self._situations.index(situation)]
        return np.concatenate([each.speech for each in table.found])

    @property
    def sound(self) -> Acoustics:
        # The last syllables of a reply are too short to be found.
        if self._opened_on_speech and self._start == 0:
            return Acoustics.ALREADY_GOING_ON
        return Acoustics.UNLIKE_OUR_VOICE if self._replies else Acoustics.UNKNOWN

    @property
    def _now_s(self) -> float:
        return (self._read - self._start) / RATE

    def _begin_at(self, sample: int) -> None:
        self._start = self._read = sample
        self._last_hearing_s, self._opened_on_speech = 0.0, False
        self._tables = [self._new_table(each) for each in self._situations]

    def _is_over(self) -> bool:
        quiet_s = self._now_s - self._last_hearing_s
        if (best := self.best()) is None:
            waits = WAITS_FOR_A_MOVE if self._is_game_on else WAITS_FOR_A_COMMAND
            return quiet_s > 0 and self._now_s >= waits
        utterance, situation = best
        if not utterance.verdict.is_command:
            return quiet_s > 0 and quiet_s + tuning.USUAL_PAUSE >= self._wait_after_talk()
        own = self._tables[self._situations.index(situation)]
        goes_on = own.listener.is_hearing if utterance.verdict.is_acted_on else quiet_s == 0
        waited_s = self._now_s - utterance.span.end * FRAME_S
        return waited_s >= (WAITS_FOR_A_CORRECTION if goes_on else tuning.USUAL_PAUSE)

    def _wait_after_talk(self) -> float:
        talk_s = max(sum(each.span.length for each in t.found) for t in self._tables) * FRAME_S
        if not self._is_game_on or talk_s <= AN_ANSWER:
            return 0
        return WAITS_AFTER_LEGIBLE_TALK if self._reads_talk else WAITS_AFTER_TALK

    def _is_time_to_seek_echo(self) -> bool:
        return self._now_s < ECHO_BEGINS_WITHIN and self._now_s % ECHO_EVERY < FRAME_S

    def _skip_echo(self) -> bool:
        """If a reply is in what has been heard, forget all that, and listen from its end."""
        first = max(self._start, self._read - ECHO_WINDOW * RATE)
        for reply in self._replies:
            if (end := end_of_echo(self._sound[first : self._read], reply)) is not None:
                self._begin_at(first + end + round(REVERBERATION * RATE))
                return True
        return False


def _rank(utterance: Detection) -> tuple[bool, bool, float]:
    verdict = utterance.verdict
    return verdict.is_command, not is_half_a_move(verdict.heard.command), verdict.chance
