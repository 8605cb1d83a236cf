"""Links a command to the one before it, as a late correction or an answer that came too late."""

from dataclasses import replace

from kortspill.commands.base import Command, Verb
from kortspill.commands.common import No, Yes
from kortspill.lang.nb.speech.grammar import opens_a_correction
from kortspill.models.nb import tuning
from kortspill.utterance import Heard, Situation
from kortspill.voice.capture.audio_buffer import CAPACITY, AudioBuffer, Span
from kortspill.voice.capture.frames import FRAME_S


class LateCorrections:
    def __init__(self, buffer: AudioBuffer) -> None:
        self._buffer = buffer
        self._last: tuple[Heard, Span] | None = None
        self._unheard = 0

    def skip_frame(self) -> None:
        """Count a frame in which nobody could be heard, and so could correct nothing."""
        self._unheard += 1

    def link_to_previous(self, heard: Heard, span: Span, situation: Situation) -> Heard:
        """Mark a command as a correction or as late. Call it with every command emitted."""
        if self._last:
            earlier, earlier_span = self._last
            between = Span(earlier_span.end, span.start)
            pause_s = (between.length - self._unheard) * FRAME_S
            if correction := as_correction(heard, earlier.command, pause_s, situation):
                heard = correction
            elif not earlier.sure and isinstance(heard.command, Yes | No):
                heard = replace(heard, late=self._is_late(span, between))
        self._last, self._unheard = (heard, span), 0
        return heard

    def _is_late(self, answer: Span, between: Span) -> bool:
        as_loud = self._buffer.speech_levels(between) > self._buffer.peak(answer) - tuning.NEAR_DB
        return between.length > CAPACITY or bool(as_loud.sum() > tuning.OTHER_TALK)


def as_correction(
    heard: Heard, earlier: Command, pause_s: float, situation: Situation
) -> Heard | None:
    """Return it as a correction of the earlier move, if it is one, as «nei, konger» may be.

    With real cards the referee has corrections of its own, for more than the last move.
    """
    command, is_soon = heard.command, pause_s <= tuning.CORRECTED_WITHIN
    is_same_kind = earlier.names_a_card and command.names_a_card
    if situation.real_cards or not (is_soon and is_same_kind and opens_a_correction(heard.text)):
        return None
    assert isinstance(earlier, Verb)
    assert isinstance(command, Verb)
    mended = replace(command, player=command.player or earlier.player)
    return replace(heard, command=mended, corrects=True)
