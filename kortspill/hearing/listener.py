"""The live loop: segments continuous audio, and emits the utterances in it.

At each break in the speech, and now and then where there is none, it searches the buffer. A segment
with pauses round it is recognised whole, in any wording. Failing that, commands are spotted in the
last seconds. The likeliest stays pending for as long as more of it may come.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from kortspill.hearing import pauses
from kortspill.hearing.candidates import Candidate, Candidates, likeliest
from kortspill.hearing.deciding import Verdict
from kortspill.hearing.ear import Ear
from kortspill.hearing.late_corrections import LateCorrections
from kortspill.models.nb import tuning
from kortspill.utterance import Heard, Situation
from kortspill.voice.audio import Samples
from kortspill.voice.capture.audio_buffer import AudioBuffer, Span
from kortspill.voice.capture.frames import FRAME_S, Gate, to_frames

#: A pause that ends a segment.
PAUSE = to_frames(tuning.USUAL_PAUSE)


@dataclass(frozen=True)
class Detection:
    heard: Heard
    #: How many seconds of sound had been read when it was passed on.
    at: float
    span: Span
    speech: Samples
    verdict: Verdict


class Listener:
    """Groups frames into utterances.

    Time is counted in frames, so a recording is heard just as a microphone is.
    """

    def __init__(self, ear: Ear, situation: Callable[[], Situation]) -> None:
        self._ear, self._situation = ear, situation
        self._buffer = AudioBuffer()
        self._candidates = Candidates(ear, self._buffer)
        self._late_corrections = LateCorrections(self._buffer)
        self._pending: Candidate | None = None
        self._pause = PAUSE
        self._was_open = True
        #: The latest speech of the nearest voice, back to a pause.
        self._segment: Span | None = None
        #: When it last searched, and where the speech ended at the last break and the last pause.
        self._searched_at = self._break_at = self._pause_at = 0
        #: When the program's own voice was last in the air, until its echo has died.
        self._echo: int | None = None

    @property
    def is_hearing(self) -> bool:
        return self._pending is not None or (self._segment is not None and self._quiet < PAUSE)

    def listen(self, stream: Iterable[tuple[Samples, Gate]]) -> Iterator[Detection]:
        for frame, gate in stream:
            yield from self.hear(frame, gate)
        yield from self.finish()

    def hear(self, frame: Samples, gate: Gate) -> Iterator[Detection]:
        is_open = gate in (Gate.OPEN, Gate.CANCELLED)
        if self._was_open and not is_open:
            yield from self._flush(mid_word=gate is Gate.ECHO and self._quiet < tuning.ECHO_PAUSE)
        self._was_open = is_open
        self._buffer.add(frame, gate)
        self._segment = next(reversed(self._buffer.segments(PAUSE)), None)
        if is_open and self._echo is None:
            yield from self._follow()
        else:
            self._skip(gate)

    def finish(self) -> Iterator[Detection]:
        """Emit what is pending, now that the audio has ended."""
        yield from self._flush(mid_word=self._echo is not None)

    @property
    def _quiet(self) -> int:
        return self._buffer.now - (
            self._segment.end if self._segment else self._buffer.consumed_until
        )

    def _follow(self) -> Iterator[Detection]:
        segment, quiet, unsearched = (
            self._segment,
            self._quiet,
            Span(self._searched_at, self._buffer.now),
        )
        if segment and quiet >= tuning.BREAK and segment.end > self._break_at:
            self._break_at = segment.end
            yield from self._search(tuning.SHORT_SEGMENT)
        elif segment and quiet >= PAUSE and segment.end > self._pause_at:
            self._pause_at = segment.end
            yield from self._search(tuning.LONG_SEGMENT, spot=self._pending is not None)
            if not self._pending:
                yield from self._emit_talk(segment)
        elif unsearched.length >= tuning.SEARCH_INTERVAL and self._buffer.has_speech(unsearched):
            yield from self._search(0)

        if self._pending and self._is_over(self._pending):
            yield from self._emit(self._pending)

    def _is_over(self, pending: Candidate) -> bool:
        if self._buffer.now - pending.span.end < self._pause:
            return False
        # One word may begin a whole sentence: «nei … jeg har ingen knekter».
        is_one_word = " " not in pending.verdict.heard.text
        patience = tuning.SHORT_SEGMENT if is_one_word else tuning.SEARCH_INTERVAL - tuning.BREAK
        has_waited_for_more = self._searched_at - pending.span.end >= max(self._pause, patience)
        return self._quiet >= min(self._pause, PAUSE) or has_waited_for_more

    def _search(self, longest_segment: int, *, spot: bool = True) -> Iterator[Detection]:
        situation, pending, segment = self._situation(), self._pending, self._segment
        self._searched_at = self._buffer.now
        found = [
            self._candidates.evaluate(span, situation) for span in self._spans(longest_segment)
        ]
        if spot and not any(each.is_certain and each.span == segment for each in found):
            awaits_a_word = bool(pending and pending.is_half)
            found += self._candidates.spot(situation, awaits_a_word=awaits_a_word)

        best = likeliest([each for each in found if not self._is_half_a_word(each.span)])
        if pending and best and pending.is_half and pending.span.end <= best.span.start:
            yield from self._emit(pending)
        self._pending = best
        if best:
            pause_s = pauses.pause_after(
                best.verdict.heard, situation, is_familiar=best.is_familiar
            )
            self._pause = to_frames(pause_s)

    def _is_half_a_word(self, span: Span) -> bool:
        segment = self._segment
        if not segment or segment.length > tuning.ONE_WORD or not segment.overlaps(span):
            return False
        rest = Span(segment.start, span.start), Span(span.end, segment.end)
        as_loud = self._buffer.peak(span) - tuning.NEAR_DB
        return any(self._buffer.peak(each) > as_loud for each in rest if each.length > tuning.BREAK)

    def _spans(self, longest_segment: int) -> list[Span]:
        """List the spans to recognise: the pending one, the latest segment, and both as one."""
        pending, segment = self._pending, self._segment
        spans = [pending.span] if pending else []
        if segment and longest_segment:
            if tuning.SHORTEST_SEGMENT <= segment.length <= longest_segment:
                spans.append(segment)
            if (
                pending
                and pending.span.end < segment.end <= pending.span.start + tuning.LONG_SEGMENT
            ):
                spans.append(Span(pending.span.start, segment.end))
        return [*dict.fromkeys(spans)]

    def _emit(self, pending: Candidate) -> Iterator[Detection]:
        situation, self._pending = self._situation(), None
        final = self._candidates.evaluate(pending.span, situation)
        verdict = self._ear.checked(final.verdict, final.recognition, final.speech, situation)
        if verdict.is_command:
            heard = self._late_corrections.link_to_previous(verdict.heard, final.span, situation)
            self._mask(final.span, verdict)
            yield Detection(heard, self._buffer.now * FRAME_S, final.span, final.speech, verdict)

    def _emit_talk(self, segment: Span) -> Iterator[Detection]:
        """Emit a segment that was no command, so that a player can see what was heard."""
        if tuning.SHORTEST_SEGMENT <= segment.length <= tuning.LONG_SEGMENT:
            situation = self._situation()
            talk = self._candidates.evaluate(segment, situation)
            verdict = self._ear.checked(talk.verdict, talk.recognition, talk.speech, situation)
            if verdict.is_command:
                self._mask(segment, verdict)
            yield Detection(
                verdict.heard, self._buffer.now * FRAME_S, segment, talk.speech, verdict
            )

    def _mask(self, command: Span, verdict: Verdict) -> None:
        """Mask a command and the quiet after it, or its tail would be the next segment."""
        is_last = not self._segment or self._segment.end < command.end + tuning.LAST_SYLLABLE
        end = max(command.end, self._buffer.now - tuning.ONSET_DELAY) if is_last else command.end
        # Else asking about one piece of a conversation would make the next seem to stand alone.
        self._buffer.mask(Span(end if verdict.is_likely_talk else command.start, end))
        self._break_at, self._pause_at, self._segment = command.end, command.end, None

    def _flush(self, *, mid_word: bool) -> Iterator[Detection]:
        """Emit what is pending when the input stops. A segment cut off `mid_word` is dropped."""
        segment = self._segment
        if segment and segment.end > self._pause_at and not mid_word:
            yield from self._search(tuning.LONG_SEGMENT)
            if not self._pending:
                yield from self._emit_talk(segment)
        if self._pending:
            yield from self._emit(self._pending)
        self._buffer.consumed_until, self._segment = self._buffer.now, None

    def _skip(self, gate: Gate) -> None:
        buffer = self._buffer
        self._late_corrections.skip_frame()
        if gate is Gate.ECHO:
            self._echo = buffer.now
        elif gate is not Gate.OPEN or self._has_echo_died():
            buffer.mask(Span(buffer.consumed_until, buffer.now))
            self._echo = self._segment = None

    def _has_echo_died(self) -> bool:
        age = self._buffer.now - (self._echo or 0)
        return self._quiet >= tuning.ECHO_PAUSE or age > tuning.LONGEST_ECHO
