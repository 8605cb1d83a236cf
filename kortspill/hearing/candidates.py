"""Finds the spans of the audio buffer that may be a command, and picks the likeliest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from kortspill.hearing.deciding import Verdict
from kortspill.hearing.ear import Ear
from kortspill.hearing.features import Recognition, context_of
from kortspill.hearing.meanings import is_half_a_move
from kortspill.lang.nb.speech.grammar import has_a_correction
from kortspill.models.nb import tuning
from kortspill.utterance import Situation
from kortspill.voice.audio import Samples
from kortspill.voice.capture.audio_buffer import AudioBuffer, Span
from kortspill.voice.capture.frames import to_frames


@dataclass(frozen=True)
class Candidate:
    """A span of audio, with what was recognised in it and what was decided."""

    span: Span
    speech: Samples
    recognition: Recognition
    verdict: Verdict
    #: Whether no other speech is near it, so that all of it is one person's.
    stands_alone: bool = False

    @property
    def is_half(self) -> bool:
        return is_half_a_move(self.verdict.heard.command)

    @property
    def is_certain(self) -> bool:
        return self.verdict.is_acted_on and not self.is_half

    @property
    def is_familiar(self) -> bool:
        """Whether it sounds like the speaker's own examples."""
        meaning = self.recognition.best
        return meaning is not None and (meaning.familiarity or 0) >= tuning.FAMILIAR

    @property
    def score(self) -> float:
        """How much audio the command explains: words said raise it, imagined ones lower it."""
        meaning = self.recognition.best
        if meaning is None:
            return 0
        # Corrections are rare, but not once «nei» has been heard: it must not be cut off as a no.
        rarity = tuning.CORRECTION_COST * has_a_correction(meaning.text)
        return self.recognition.fit(meaning) + rarity - tuning.CHANCE_FIT * meaning.sounds


class Candidates:
    """Recognises spans of the buffer, and caches the results."""

    def __init__(self, ear: Ear, buffer: AudioBuffer) -> None:
        self._ear, self._buffer = ear, buffer
        self._heard: list[tuple[Candidate, Situation]] = []

    def evaluate(self, span: Span, situation: Situation) -> Candidate:
        """Recognise a span, and decide on it in the light of all the audio since."""
        buffer = self._buffer
        self._heard = [each for each in self._heard[-20:] if each[1] == situation]
        known = next((each for each, _ in self._heard if _is_same(each.span, span)), None)
        speech = known.speech if known else buffer.speech(span)
        recognition = known.recognition if known else self._ear.recognise(speech, situation)
        context = context_of(buffer, span) if recognition.best or situation.word_to_say else None
        is_barge_in = buffer.is_cancelled(span)
        verdict = self._ear.decide(recognition, situation, context, is_barge_in=is_barge_in)
        stands_alone = context is not None and context.crowded < tuning.STANDS_ALONE
        candidate = Candidate(span, speech, recognition, verdict, stands_alone)
        if not known:
            self._heard.append((candidate, situation))
        return candidate

    def spot(self, situation: Situation, *, awaits_a_word: bool) -> Iterator[Candidate]:
        """Yield the commands that ended in the last seconds, whatever was said round them."""
        window = self._buffer.last(tuning.SPOTTING_WINDOW)
        found = [
            Span(window.start + to_frames(first), window.start + to_frames(last) + 1)
            for first, last in self._ear.spot(self._buffer.sound(window), situation)
        ]
        # One word is too short to spot, but stands out by being louder than all round it.
        gap = tuning.AWAITED_WORD_GAP if awaits_a_word else tuning.LOUD_WORD_GAP
        for loudest in self._buffer.segments(gap, within_db=tuning.LOUD_WORD_DB)[-1:]:
            if loudest.length <= tuning.LOUD_WORD and loudest.overlaps(window):
                found.append(loudest)
        for span in chain.from_iterable(map(self._widened, found)):
            if span.end + tuning.BREAK <= window.end:
                yield self.evaluate(span, situation)

    def _widened(self, found: Span) -> list[Span]:
        """Widen a find to the pauses round it, with and without segments that it cuts into."""
        segments = [*filter(found.overlaps, self._buffer.segments(tuning.BREAK - 1, found))]
        if not segments:
            return []
        start, end = min(segments[0].start, found.start), max(segments[-1].end, found.end)
        starts = [start if found.start - start <= tuning.BEGINS_WITHIN else found.start]
        ends = [end if end - found.end <= tuning.ENDS_WITHIN else found.end]
        if len(segments) > 1:
            starts.append(segments[1].start)
            ends.append(segments[-2].end)
        spans = (Span(start, end) for start in starts for end in ends)
        return [span for span in spans if span.length > found.length // 3]


def likeliest(candidates: Sequence[Candidate]) -> Candidate | None:
    """Pick the first certain command, or else the likeliest, in its fullest version."""
    commands = [each for each in candidates if each.verdict.is_command]
    whole = [each for each in commands if not each.is_half]
    halves = [each for each in commands if each.is_half]
    half = max(halves, key=lambda each: each.span.length, default=None)
    likely = [each for each in whole if each.verdict.chance > 0.5]
    alone = [each for each in likely if each.stands_alone]
    if certain := [each for each in whole if each.is_certain]:
        core = min(certain, key=lambda each: each.span.end)
    elif alone or (whole and (not half or max(each.score for each in whole) > half.score)):
        core = max(whole, key=lambda each: each.verdict.chance)
    else:
        return half
    if alone := [each for each in alone if each.span.overlaps(core.span)]:
        return max(alone, key=lambda each: each.score + tuning.OWN_FRAME_BONUS * each.span.length)
    rivals = (each for each in (core, *likely) if each.span.overlaps(core.span))
    return max(rivals, key=lambda each: each.score)


def _is_same(one: Span, other: Span) -> bool:
    return max(abs(one.start - other.start), abs(one.end - other.end)) <= tuning.SAME_SPAN
