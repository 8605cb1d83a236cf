"""Carrying what the ear heard to its room, since Home Assistant passes on only the text."""

import asyncio
from dataclasses import dataclass

from kortspill.utterance import Heard

#: Home Assistant hands a transcript to the conversation agent within so long, if it ever does.
CLAIMED_WITHIN_S = 10


@dataclass(eq=False)
class _Sent:
    transcript: str
    heard: Heard | None


class Unclaimed:
    """The transcripts that have been sent, and have not yet come back with a room's name."""

    def __init__(self) -> None:
        self._sent: list[_Sent] = []

    def add(self, transcript: str, heard: Heard | None) -> None:
        self._sent.append(sent := _Sent(transcript, heard))
        asyncio.get_running_loop().call_later(CLAIMED_WITHIN_S, self._remove, sent)

    def claim(self, transcript: str) -> Heard | None:
        """Return the utterance behind a transcript, unless two with the same words could be."""
        alike = [each for each in self._sent if each.transcript == transcript]
        if len(alike) > 1:
            for each in alike:
                each.heard = None
        if alike:
            self._remove(alike[0])
        return alike[0].heard if alike else None

    def _remove(self, sent: _Sent) -> None:
        self._sent = [each for each in self._sent if each is not sent]
