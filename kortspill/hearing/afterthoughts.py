"""What an utterance has to do with the one before it: a late correction, or a late answer."""

from dataclasses import replace

from kortspill.commands.base import Command, Verb
from kortspill.commands.common import (
    No,
    Yes,
)
from kortspill.intents import Heard, Situation
from kortspill.lang.nb.speech.grammar import opens_a_correction
from kortspill.voice.capture.tape import KEPT, NEAR_DB, Span, Tape, frames

#: Time when the microphone was shut or skipped does not count.
CORRECTED_WITHIN = frames(4)
#: After so much other talk, a yes is more likely an answer to that than to the table.
OTHER_TALK = frames(1.5)


class Afterthoughts:
    def __init__(self, tape: Tape) -> None:
        self._tape = tape
        self._last: tuple[Heard, Span] | None = None
        self._unheard = 0

    def skip_frame(self) -> None:
        self._unheard += 1

    def related(self, heard: Heard, span: Span, situation: Situation) -> Heard:
        """Call it with every command that is passed on."""
        if self._last:
            earlier, earlier_span = self._last
            between = Span(earlier_span.end, span.start)
            is_soon = between.length - self._unheard <= CORRECTED_WITHIN
            if is_soon and _corrects(heard, earlier.reading, situation):
                heard = replace(
                    heard, reading=_mended(earlier.reading, heard.reading), corrects=True
                )
            elif not earlier.sure and isinstance(heard.reading, Yes | No):
                heard = replace(heard, late=self._is_late(span, between))
        self._last, self._unheard = (heard, span), 0
        return heard

    def _is_late(self, answer: Span, between: Span) -> bool:
        as_loud = self._tape.speech_levels(between) > self._tape.peak(answer) - NEAR_DB
        return between.length > KEPT or bool(as_loud.sum() > OTHER_TALK)


def _corrects(heard: Heard, earlier: Command, situation: Situation) -> bool:
    """The referee has corrections of its own, for more than the last move."""
    is_same_kind = earlier.names_a_card and heard.reading.names_a_card
    return is_same_kind and not situation.real_cards and opens_a_correction(heard.text)


def _mended(earlier: Command, correction: Command) -> Command:
    assert isinstance(earlier, Verb)
    assert isinstance(correction, Verb)
    return replace(correction, player=correction.player or earlier.player)
