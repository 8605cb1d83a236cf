"""Recognising what is said into a page, and linking a late correction to the move before it."""

import time
from dataclasses import replace
from typing import TYPE_CHECKING

from kortspill.engine.players import PlayerId
from kortspill.utterance import Heard, Situation

if TYPE_CHECKING:
    from kortspill.hearing.ear import Ear

#: A page sends 16-bit mono at 16 kHz.
BYTES_A_SECOND = 32_000


def recognise(pcm: bytes, situation: Situation, ear: "Ear") -> Heard:
    from kortspill.voice.audio import from_pcm16

    return ear.hear(from_pcm16(pcm), situation)


class SpokenMoves:
    """Remembers when each person last said a move, so that «nei, konger» can correct it."""

    def __init__(self) -> None:
        self._said_at: dict[PlayerId | None, float] = {}

    def link(
        self, heard: Heard, person: PlayerId | None, pressed_at: float, situation: Situation
    ) -> Heard:
        """Return the utterance, marked if it corrects that person's last."""
        from kortspill.lang.nb.speech.grammar import opens_a_correction
        from kortspill.models.nb import tuning

        said_at = self._said_at.pop(person, None)
        # The referee has corrections of its own, for more than the last move.
        if not heard.command.names_a_card or situation.real_cards:
            return heard
        self._said_at[person] = time.monotonic()
        is_soon = said_at is not None and pressed_at - said_at <= tuning.CORRECTED_WITHIN
        return replace(heard, corrects=is_soon and opens_a_correction(heard.text))
