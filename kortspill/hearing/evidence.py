"""What speaks for and against a command: how it sounded, and what was said round it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np
from rapidfuzz.distance import Indel

from kortspill.commands.common import (
    NOTHING,
)
from kortspill.hearing.meanings import Meaning, is_half_a_move
from kortspill.voice.capture.tape import NEAR_DB, Span, Tape, frames
from kortspill.voice.recognition.pitch import pitch

#: The recogniser drops guesses that trail by much more, so no lead counts for more.
WIDEST_LEAD = 7.0
#: Sounds in a word that is short enough to come up by chance in any talk.
FEW_SOUNDS = 5
#: Of the right words.
USUAL_LIKENESS = 0.75
_GAP, _WORD, _WHILE, _OF_LATE = frames(0.2), frames(0.3), frames(0.9), frames(15)
_LEAST_HEARD = frames(3)
#: Speech that is so many decibels fainter might as well not be there.
_FAINT_DB = 18
#: The pitch of one voice seldom moves by more than this factor from one phrase to the next.
_ANOTHER_VOICE = 1.35
#: How talkative each makes a room. Remarks, or tries that were not heard, must not deafen it.
_REMARKS, _CONVERSATION = 0.5, 0.7
#: So much of any other sign of speech leaves no doubt that it is there.
_AUDIBLE = 0.4

#: Named numbers for each of two questions: is it a command at all, and if so, is it this one?
Evidence = Mapping[str, Mapping[str, float]]


@dataclass(frozen=True)
class Hearing:
    """What the recogniser made of one piece of sound."""

    #: Likeliest first.
    meanings: Sequence[Meaning] = ()
    #: The likeliest phones, in whatever order, and their score. A foreign model cannot tell.
    free_score: float | None = None
    phones: str | None = None
    #: What a guess may score that there was no room for among the best.
    unlisted_score: float = -math.inf

    @property
    def command(self) -> Meaning | None:
        return next((each for each in self.meanings if each.reading != NOTHING), None)

    @property
    def text(self) -> str:
        return self.meanings[0].text if self.meanings else ""

    def fit(self, meaning: Meaning) -> float:
        """How well its words account for the sound: about 1 a sound, if they are the right ones."""
        return meaning.sounds if self.free_score is None else meaning.score - self.free_score

    def likeness(self, meaning: Meaning) -> float:
        """How many of its phones were heard, and no others, from 0 to 1.

        Some long sentence fits any mumble fairly well, but few of its phones are there.
        """
        if self.phones is None:
            return USUAL_LIKENESS
        heard = "".join(phone for phone, _ in groupby(self.phones.split()))
        return Indel.normalized_similarity(heard, meaning.phones)


@dataclass(frozen=True)
class Surroundings:
    """Each from 0, for an utterance that stands alone, to 1."""

    #: How loud other speech is in the moment before, and after.
    runs_in: float = 0
    runs_on: float = 0
    #: How much the speech in the second before, and after, is like this in loudness and pitch.
    same_voice_before: float = 0
    same_voice_after: float = 0
    #: How much talk there has been of late, about as loud.
    talkative: float = 0
    #: How faint its own first or last word is in a busy room, where it may be another's.
    faint_edge: float = 0

    @property
    def crowded(self) -> float:
        """How surely there is other speech about: right beside it, or as a conversation."""
        beside = max(each for name, each in vars(self).items() if name != "talkative")
        conversation = (self.talkative - _REMARKS) / (_CONVERSATION - _REMARKS)
        return min(1, max(beside / _AUDIBLE, conversation))


def surroundings(tape: Tape, span: Span) -> Surroundings:
    peak = tape.peak(span)

    def loudness(other: Span) -> float:
        levels = np.sort(tape.speech_levels(other))[-2:]
        return _between(0, 1 + (levels[0] - peak) / _FAINT_DB, 1) if levels.size == 2 else 0

    def same_voice(other: Span) -> float:
        if (near := loudness(other)) < 0.3:
            return 0
        interval = abs(math.log(pitch(tape.sound(other)) / pitch(tape.sound(span)), _ANOTHER_VOICE))
        return near * max(0, 1 - interval)

    def faintness(edge: Span, beyond: Span) -> float:
        return (1 - loudness(edge)) * tape.has_speech(beyond)

    start, end = span
    of_late = Span(start - _OF_LATE, start)
    talk = np.sum(tape.speech_levels(of_late) > peak - NEAR_DB)
    # While the table spoke, nobody could be heard to talk.
    heard = max(_LEAST_HEARD, _OF_LATE - tape.struck(of_late))
    return Surroundings(
        runs_in=loudness(Span(start - _GAP, start)),
        runs_on=loudness(Span(end, end + _GAP)),
        same_voice_before=same_voice(Span(start - _WHILE, start)),
        same_voice_after=same_voice(Span(end, end + _WHILE)),
        talkative=math.sqrt(talk / heard),
        faint_edge=max(
            faintness(Span(start, start + _WORD), Span(start - _WHILE, start - _GAP)),
            faintness(Span(end - _WORD, end), Span(end + _GAP, end + _WHILE)),
        ),
    )


def evidence(hearing: Hearing, command: Meaning, around: Surroundings) -> Evidence:
    others = [each for each in hearing.meanings if each is not command]
    rival = next((each.score for each in others if each.reading != NOTHING), hearing.unlisted_score)
    talk = next((each.score for each in others if each.reading == NOTHING), hearing.unlisted_score)
    sounds, fit = command.sounds, hearing.fit(command)
    is_half = is_half_a_move(command.reading)
    both = {
        "bias": 1,
        "likeness": hearing.likeness(command),
        "brevity": min(1, FEW_SOUNDS / sounds),
    }
    return {
        "a_command": {
            **both,
            **vars(around),
            "fit": _between(-15, fit, 20),
            "lead_over_talk": min(WIDEST_LEAD, command.score - talk),
            "half_and_more": is_half * max(around.runs_on, around.same_voice_after),
        },
        "this_one": {
            **both,
            "fit_a_sound": _between(-2, fit / sounds, 2),
            "lead_over_rival": min(WIDEST_LEAD, command.score - rival),
            "cut_out": max(around.runs_in, around.runs_on),
        },
    }


def _between(least: float, value: float, most: float) -> float:
    return float(min(max(least, value), most))
