"""Recognising what is said into a page, and linking a late correction to the move before it."""

import time
from typing import TYPE_CHECKING

from kortspill.commands.base import Command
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
    """Remembers what each person last said, and when, so that «nei, konger» can correct it."""

    def __init__(self) -> None:
        self._last: dict[PlayerId | None, tuple[Command, float]] = {}

    def link(
        self, heard: Heard, person: PlayerId | None, pressed_at: float, situation: Situation
    ) -> Heard:
        """Return the utterance, marked if it corrects that person's last."""
        from kortspill.hearing.late_corrections import as_correction

        if person in self._last:
            earlier, said_at = self._last[person]
            heard = as_correction(heard, earlier, pressed_at - said_at, situation) or heard
        self._last[person] = heard.command, time.monotonic()
        return heard
