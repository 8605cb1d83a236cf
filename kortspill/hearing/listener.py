"""The live loop: from endless sound to the utterances that the table should know of.

It looks back at each break in the speech, and now and then where there is none. A turn that has
pauses round it is heard whole, in any wording. Failing that, commands are spotted in the last
seconds. The likeliest is held for as long as more of it may come, and then passed on.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from kortspill.hearing import pauses
from kortspill.hearing.afterthoughts import Afterthoughts
from kortspill.hearing.candidates import BREAK, Candidate, Candidates, likeliest
from kortspill.hearing.deciding import Verdict
from kortspill.hearing.ear import Ear
from kortspill.intents import Heard, Situation
from kortspill.voice.audio import Samples
from kortspill.voice.capture.frames import FRAME_S, Gate
from kortspill.voice.capture.tape import NEAR_DB, Span, Tape, frames

#: A pause that ends a turn.
PAUSE = frames(pauses.USUAL)
#: The longest turn that is heard whole at a break, and at a pause. Anything longer is talk.
SHORT_TURN, LONG_TURN = frames(3.2), frames(9)
#: One word may last so long, and the long stop in «tretten» or «åtte» is as long as a break.
ONE_WORD = frames(1.05)
#: What ends so soon after a command is its own last syllable, after a long stop: «knek-ter».
LAST_SYLLABLE = frames(0.45)
#: A click or a knock is shorter.
SHORTEST_TURN = 3
#: Speech may have begun so long before it is noticed.
ONSET = 3
#: In talk without a break: the time between looks, and that a command waits for more of itself.
GOING_ON = frames(1.3)
#: An echo ends at the first pause after the program has stopped, or at the latest after so long.
ECHO_PAUSE, LONGEST_ECHO = 4, frames(2)


@dataclass(frozen=True)
class Utterance:
    heard: Heard
    #: How many seconds of sound had been read when it was passed on.
    at: float
    span: Span
    speech: Samples
    verdict: Verdict


class Listener:
    """Time is counted in frames, not clocked, so a recording is heard just as a microphone is."""

    def __init__(self, ear: Ear, situation: Callable[[], Situation]) -> None:
        self._ear, self._situation = ear, situation
        self._tape = Tape()
        self._candidates = Candidates(ear, self._tape)
        self._afterthoughts = Afterthoughts(self._tape)
        self._held: Candidate | None = None
        self._pause = PAUSE
        self._was_open = True
        #: The latest speech of the nearest voice, back to a pause.
        self._turn: Span | None = None
        #: When it last looked, and where the speech ended at the last break and the last pause.
        self._looked = self._broke = self._paused = 0
        #: When the program's own voice was last in the air, until its echo has died.
        self._echo: int | None = None

    @property
    def is_hearing(self) -> bool:
        return self._held is not None or (self._turn is not None and self._quiet < PAUSE)

    def listen(self, stream: Iterable[tuple[Samples, Gate]]) -> Iterator[Utterance]:
        for frame, gate in stream:
            yield from self.hear(frame, gate)
        yield from self.finish()

    def hear(self, frame: Samples, gate: Gate) -> Iterator[Utterance]:
        is_open = gate in (Gate.OPEN, Gate.CANCELLED)
        if self._was_open and not is_open:
            yield from self._cut_off(mid_word=gate is Gate.ECHO and self._quiet < ECHO_PAUSE)
        self._was_open = is_open
        self._tape.add(frame, gate)
        self._turn = next(reversed(self._tape.phrases(PAUSE)), None)
        if is_open and self._echo is None:
            yield from self._follow()
        else:
            self._skip(gate)

    def finish(self) -> Iterator[Utterance]:
        """The sound has ended."""
        yield from self._cut_off(mid_word=self._echo is not None)

    @property
    def _quiet(self) -> int:
        return self._tape.now - (self._turn.end if self._turn else self._tape.fresh_from)

    def _follow(self) -> Iterator[Utterance]:
        now, turn, quiet = self._tape.now, self._turn, self._quiet
        if turn and quiet >= BREAK and turn.end > self._broke:
            self._broke = turn.end
            yield from self._look(SHORT_TURN)
        elif turn and quiet >= PAUSE and turn.end > self._paused:
            self._paused = turn.end
            yield from self._look(LONG_TURN, spot=self._held is not None)
            if not self._held:
                yield from self._overheard(turn)
        elif now - self._looked >= GOING_ON and self._tape.has_speech(Span(self._looked, now)):
            yield from self._look(0)

        if self._held and self._is_over(self._held):
            yield from self._pass_on(self._held)

    def _is_over(self, held: Candidate) -> bool:
        if self._tape.now - held.span.end < self._pause:
            return False
        # One word may begin a whole sentence: «nei … jeg har ingen knekter».
        patience = GOING_ON - BREAK if " " in held.verdict.heard.text else SHORT_TURN
        has_waited_for_more = self._looked - held.span.end >= max(self._pause, patience)
        return self._quiet >= min(self._pause, PAUSE) or has_waited_for_more

    def _look(self, longest_turn: int, *, spot: bool = True) -> Iterator[Utterance]:
        situation, held, turn = self._situation(), self._held, self._turn
        self._looked = self._tape.now
        found = [self._candidates.judged(span, situation) for span in self._spans(longest_turn)]
        if spot and not any(each.is_certain and each.span == turn for each in found):
            found += self._candidates.spotted(situation, awaits_a_word=bool(held and held.is_half))

        best = likeliest([each for each in found if not self._is_half_a_word(each.span)])
        if held and best and held.is_half and held.span.end <= best.span.start:
            yield from self._pass_on(held)
        self._held = best
        if best:
            self._pause = frames(pauses.pause_after(best.verdict.heard, situation))

    def _is_half_a_word(self, span: Span) -> bool:
        turn = self._turn
        if not turn or turn.length > ONE_WORD or not turn.overlaps(span):
            return False
        rest = Span(turn.start, span.start), Span(span.end, turn.end)
        as_loud = self._tape.peak(span) - NEAR_DB
        return any(each.length > BREAK and self._tape.peak(each) > as_loud for each in rest)

    def _spans(self, longest_turn: int) -> list[Span]:
        """What is held, the latest turn, and the two as one."""
        held, turn = self._held, self._turn
        spans = [held.span] if held else []
        if turn and longest_turn:
            if SHORTEST_TURN <= turn.length <= longest_turn:
                spans.append(turn)
            if held and held.span.end < turn.end <= held.span.start + LONG_TURN:
                spans.append(Span(held.span.start, turn.end))
        return [*dict.fromkeys(spans)]

    def _pass_on(self, held: Candidate) -> Iterator[Utterance]:
        situation, self._held = self._situation(), None
        final = self._candidates.judged(held.span, situation)
        verdict = self._ear.checked(final.verdict, final.hearing, final.speech, situation)
        if verdict.is_command:
            heard = self._afterthoughts.related(verdict.heard, final.span, situation)
            self._strike(final.span, verdict)
            yield Utterance(heard, self._tape.now * FRAME_S, final.span, final.speech, verdict)

    def _overheard(self, turn: Span) -> Iterator[Utterance]:
        """A turn that was no command is passed on too, so that a player can see what was heard."""
        if SHORTEST_TURN <= turn.length <= LONG_TURN:
            situation = self._situation()
            talk = self._candidates.judged(turn, situation)
            verdict = self._ear.checked(talk.verdict, talk.hearing, talk.speech, situation)
            if verdict.is_command:
                self._strike(turn, verdict)
            yield Utterance(verdict.heard, self._tape.now * FRAME_S, turn, talk.speech, verdict)

    def _strike(self, command: Span, verdict: Verdict) -> None:
        """With the quiet after it, or its tail or dying echo would be the next turn."""
        is_last = not self._turn or self._turn.end < command.end + LAST_SYLLABLE
        end = max(command.end, self._tape.now - ONSET) if is_last else command.end
        # Else asking about one piece of a conversation would make the next seem to stand alone.
        self._tape.strike(Span(end if verdict.is_likely_talk else command.start, end))
        self._broke, self._paused, self._turn = command.end, command.end, None

    def _cut_off(self, *, mid_word: bool) -> Iterator[Utterance]:
        """No more of it will come. A sentence that is talked over is not half heard."""
        turn = self._turn
        if turn and turn.end > self._paused and not mid_word:
            yield from self._look(LONG_TURN)
            if not self._held:
                yield from self._overheard(turn)
        if self._held:
            yield from self._pass_on(self._held)
        self._tape.fresh_from, self._turn = self._tape.now, None

    def _skip(self, gate: Gate) -> None:
        tape = self._tape
        self._afterthoughts.skip_frame()
        if gate is Gate.ECHO:
            self._echo = tape.now
        elif gate is not Gate.OPEN or self._has_echo_died():
            tape.strike(Span(tape.fresh_from, tape.now))
            self._echo = self._turn = None

    def _has_echo_died(self) -> bool:
        return self._quiet >= ECHO_PAUSE or self._tape.now - (self._echo or 0) > LONGEST_ECHO
