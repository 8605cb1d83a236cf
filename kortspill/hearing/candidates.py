"""The stretches of the tape that may be a command, and which of them to believe."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from kortspill.hearing.deciding import Verdict
from kortspill.hearing.ear import Ear
from kortspill.hearing.evidence import Hearing, surroundings
from kortspill.hearing.meanings import is_half_a_move
from kortspill.intents import Situation
from kortspill.lang.nb.speech.grammar import CORRECTION_COST, has_a_correction
from kortspill.voice.audio import Samples
from kortspill.voice.capture.tape import Span, Tape, frames

#: So long a pause parts two phrases. A stop inside a word is shorter.
BREAK = frames(0.2)
#: The longest command that can be found in the midst of talk.
WINDOW = frames(4.2)
#: The spotter marks the middle of a sound, and a drawled last vowel goes on for long after.
_BEGINS_WITHIN, _ENDS_WITHIN = frames(0.25), frames(0.4)
_A_WORD, _LOUDEST_DB = frames(0.8), 7
#: How long before a single word there must be nothing as loud: in general, and after half a move.
_APART, _AWAITED_APART = frames(1.5), frames(0.5)
#: Spans that differ by no more than this at either end are the same utterance, and heard once.
_SLACK = 2
#: Some sentence fits any talk this well, for each sound.
_CHANCE_FIT = 0.4
_HARDLY_CROWDED = 0.5
#: For each frame that nobody else can have said: a name that fits poorly was still said.
_OWN_FRAME = 0.4


@dataclass(frozen=True)
class Candidate:
    span: Span
    speech: Samples
    hearing: Hearing
    verdict: Verdict
    #: Whether no other speech is near it, so that all of it is one person's.
    stands_alone: bool = False

    @property
    def is_half(self) -> bool:
        return is_half_a_move(self.verdict.heard.reading)

    @property
    def is_certain(self) -> bool:
        return self.verdict.is_acted_on and not self.is_half

    @property
    def explains(self) -> float:
        """It grows with each word that was said, and shrinks with each that is only imagined."""
        command = self.hearing.command
        if command is None:
            return 0
        # Corrections are rare, but not once «nei» has been heard: it must not be cut off as a no.
        rarity = CORRECTION_COST * has_a_correction(command.text)
        return self.hearing.fit(command) + rarity - _CHANCE_FIT * command.sounds


class Candidates:
    def __init__(self, ear: Ear, tape: Tape) -> None:
        self._ear, self._tape = ear, tape
        self._heard: list[tuple[Candidate, Situation]] = []

    def judged(self, span: Span, situation: Situation) -> Candidate:
        """By all that is on the tape now: what comes after a command says much about it."""
        tape = self._tape
        self._heard = [each for each in self._heard[-20:] if each[1] == situation]
        known = next((each for each, _ in self._heard if _is_same(each.span, span)), None)
        speech = known.speech if known else tape.speech(span)
        hearing = known.hearing if known else self._ear.recognise(speech, situation)
        around = surroundings(tape, span) if hearing.command else None
        verdict = self._ear.decide(hearing, situation, around, talked_over=tape.is_cancelled(span))
        stands_alone = around is not None and around.crowded < _HARDLY_CROWDED
        candidate = Candidate(span, speech, hearing, verdict, stands_alone)
        if not known:
            self._heard.append((candidate, situation))
        return candidate

    def spotted(self, situation: Situation, *, awaits_a_word: bool) -> Iterator[Candidate]:
        """The commands that have ended within the last seconds, whatever was said round them."""
        window = self._tape.last(WINDOW)
        found = [
            Span(window.start + frames(first), window.start + frames(last) + 1)
            for first, last in self._ear.spot(self._tape.sound(window), situation)
        ]
        # One word is too short to spot, but stands out by being louder than all round it.
        loudest = self._tape.phrases(
            _AWAITED_APART if awaits_a_word else _APART, within_db=_LOUDEST_DB
        )[-1:]
        found += [each for each in loudest if each.length <= _A_WORD and each.overlaps(window)]
        for span in chain.from_iterable(map(self._fitted, found)):
            if span.end + BREAK <= window.end:
                yield self.judged(span, situation)

    def _fitted(self, found: Span) -> list[Span]:
        """Out to the pauses round it. Where it cuts into a phrase, also without that phrase."""
        phrases = [each for each in self._tape.phrases(BREAK - 1, found) if each.overlaps(found)]
        if not phrases:
            return []
        start, end = min(phrases[0].start, found.start), max(phrases[-1].end, found.end)
        starts = [start if found.start - start <= _BEGINS_WITHIN else found.start]
        ends = [end if end - found.end <= _ENDS_WITHIN else found.end]
        if len(phrases) > 1:
            starts.append(phrases[1].start)
            ends.append(phrases[-2].end)
        spans = (Span(start, end) for start in starts for end in ends)
        return [span for span in spans if span.length > found.length // 3]


def likeliest(candidates: Sequence[Candidate]) -> Candidate | None:
    """The first command that is certain, or else the likeliest, with all that belongs to it."""
    commands = [each for each in candidates if each.verdict.is_command]
    whole = [each for each in commands if not each.is_half]
    halves = [each for each in commands if each.is_half]
    half = max(halves, key=lambda each: each.span.length, default=None)
    likely = [each for each in whole if each.verdict.chance > 0.5]
    alone = [each for each in likely if each.stands_alone]
    if certain := [each for each in whole if each.is_certain]:
        core = min(certain, key=lambda each: each.span.end)
    elif alone or (whole and (not half or max(each.explains for each in whole) > half.explains)):
        core = max(whole, key=lambda each: each.verdict.chance)
    else:
        return half
    if alone := [each for each in alone if each.span.overlaps(core.span)]:
        return max(alone, key=lambda each: each.explains + _OWN_FRAME * each.span.length)
    rivals = (each for each in (core, *likely) if each.span.overlaps(core.span))
    return max(rivals, key=lambda each: each.explains)


def _is_same(one: Span, other: Span) -> bool:
    return abs(one.start - other.start) <= _SLACK and abs(one.end - other.end) <= _SLACK
