"""The decision's features: how well a command fits the audio, and what was said round it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from rapidfuzz.distance import Indel

from kortspill.commands.common import NOTHING
from kortspill.hearing.meanings import Meaning
from kortspill.hearing.rescoring import Rescorer
from kortspill.models.nb import tuning
from kortspill.voice.capture.audio_buffer import AudioBuffer, Span
from kortspill.voice.recognition.pitch import pitch

#: Named numbers for each of two questions: is it a command at all, and if so, is it this one?
Features = Mapping[str, Mapping[str, float]]


@dataclass(frozen=True)
class Recognition:
    """The recognisers' result for one piece of audio."""

    #: The likeliest comes first.
    meanings: Sequence[Meaning] = ()
    #: The phone loop's best score and phones. Only our own kind of model has one.
    loop_score: float | None = None
    phones: str | None = None
    #: The most that a hypothesis outside the n-best list can score.
    unlisted_score: float = -math.inf
    #: For scoring other words against the same audio, with our own kind of model.
    rescorer: Rescorer | None = None

    @property
    def best(self) -> Meaning | None:
        """The likeliest meaning that is a command."""
        return next((each for each in self.meanings if each.command != NOTHING), None)

    @property
    def text(self) -> str:
        return self.meanings[0].text if self.meanings else ""

    def fit(self, meaning: Meaning) -> float:
        """Return a meaning's lead over the phone loop: about 1 a sound, for the right words."""
        return meaning.sounds if self.loop_score is None else meaning.score - self.loop_score

    def likeness(self, meaning: Meaning) -> float:
        """Return the similarity, from 0 to 1, of a meaning's phones and those decoded.

        Some long sentence fits any mumble fairly well, but few of its phones are there.
        """
        if self.phones is None:
            return tuning.USUAL_LIKENESS
        return Indel.normalized_similarity(self.phones, meaning.phones)


@dataclass(frozen=True)
class Context:
    """Signs of other speech round an utterance, each from 0 (it stands alone) to 1."""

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
    #: How little it stands out from the room's usual level, as a word from a crowd does.
    buried: float = 0

    @property
    def crowded(self) -> float:
        """How surely there is other speech about: right beside it, or as a conversation."""
        near = self.runs_in, self.runs_on, self.same_voice_before, self.same_voice_after
        beside = max(*near, self.faint_edge)
        conversation = (self.talkative - tuning.REMARKS) / (tuning.CONVERSATION - tuning.REMARKS)
        return min(1, max(beside / tuning.SURELY_SPEECH, conversation))


def context_of(buffer: AudioBuffer, span: Span) -> Context:
    """Measure the speech before and after a span."""
    peak = buffer.peak(span)

    def loudness(other: Span) -> float:
        levels = np.sort(buffer.speech_levels(other))[-2:] - peak
        return _between(0, 1 + levels[0] / tuning.INAUDIBLE_DB, 1) if levels.size == 2 else 0

    def same_voice(other: Span) -> float:
        if (near := loudness(other)) < tuning.PITCH_AUDIBLE:
            return 0
        ratio = pitch(buffer.sound(other)) / pitch(buffer.sound(span))
        return near * max(0, 1 - abs(math.log(ratio, tuning.ANOTHER_VOICE)))

    def faintness(edge: Span, beyond: Span) -> float:
        return (1 - loudness(edge)) * buffer.has_speech(beyond)

    start, end = span
    gap, word, reach = tuning.ADJACENT, tuning.EDGE_WORD, tuning.NEARBY
    of_late = Span(start - tuning.RECENT, start)
    talk = np.sum(buffer.speech_levels(of_late) > peak - tuning.NEAR_DB)
    # While the table spoke, nobody could be heard to talk.
    heard = max(tuning.LEAST_RECENT, min(start, tuning.RECENT) - buffer.masked_frames(of_late))
    return Context(
        runs_in=loudness(Span(start - gap, start)),
        runs_on=loudness(Span(end, end + gap)),
        same_voice_before=same_voice(Span(start - reach, start)),
        same_voice_after=same_voice(Span(end, end + reach)),
        talkative=math.sqrt(talk / heard),
        faint_edge=max(
            faintness(Span(start, start + word), Span(start - reach, start - gap)),
            faintness(Span(end - word, end), Span(end + gap, end + reach)),
        ),
        buried=_between(0, 1 - (peak - buffer.usual_level(peak, span)) / tuning.STANDS_OUT_DB, 1),
    )


def features(recognition: Recognition, meaning: Meaning, context: Context) -> Features:
    """Compute the features of a command, by the names that decision.json uses."""
    others = [each for each in recognition.meanings if each is not meaning]
    unlisted = recognition.unlisted_score
    rival = next((each.score for each in others if each.command != NOTHING), unlisted)
    talk = next((each.score for each in others if each.command == NOTHING), unlisted)
    sounds, fit = meaning.sounds, recognition.fit(meaning)
    both = {
        "bias": 1,
        "likeness": recognition.likeness(meaning),
        "brevity": min(1, tuning.FEW_SOUNDS / sounds),
    }
    is_a_command = {**vars(context), "fit": _between(-15, fit, 20)}
    if meaning.is_a_word:
        both |= {
            "is_learned": meaning.familiarity is not None,
            "familiarity": meaning.familiarity or 0,
            "lead_over_all": _between(-5, meaning.score - max(rival, talk), 12),
        }
    else:
        is_a_command["lead_over_talk"] = min(tuning.WIDEST_LEAD, meaning.score - talk)
    return {
        "a_command": both | is_a_command,
        "this_one": {
            **both,
            "fit_a_sound": _between(-2, fit / sounds, 2),
            "lead_over_rival": min(tuning.WIDEST_LEAD, meaning.score - rival),
            "cut_out": max(context.runs_in, context.runs_on),
        },
    }


def _between(least: float, value: float, most: float) -> float:
    return float(min(max(least, value), most))
