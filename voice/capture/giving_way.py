"""Whether the program should pause for a voice, going by how its earlier pauses turned out."""

from collections import deque

from kortspill.voice.capture.frames import FRAME_S

#: So much speech must be cancelled first, and twice as much for each further failure in a row.
_PROOF_S, _LONGEST_PROOF_S = 2.0, 32.0
#: How long remarks and endless talk are remembered, and how long a quiet ends either.
_REMARKS_S, _ENDLESS_TALK_S, _QUIET_S = 15, 180, 5
#: Beside the loudest of that talk.
_LOUDER, _QUIET = 1.4, 0.25


class Trust:
    """Whether the canceller has been shown to hold since it last seemed to fail."""

    def __init__(self) -> None:
        self._owed_s = self._proof_s = self._next_proof_s = _PROOF_S

    @property
    def holds(self) -> bool:
        return self._owed_s <= 0

    def note(self, *, is_speaking: bool, has_voice: bool) -> None:
        """One frame. A voice counts against it, but does not start it afresh: it may be a radio."""
        if is_speaking:
            self._owed_s += 2 * FRAME_S if has_voice else -FRAME_S
            self._owed_s = min(self._owed_s, self._proof_s)

    def confirm(self) -> None:
        self._next_proof_s = _PROOF_S

    def lose(self) -> None:
        self._owed_s = self._proof_s = self._next_proof_s
        self._next_proof_s = min(2 * self._proof_s, _LONGEST_PROOF_S)


class Din:
    """Talk that the program has paused for in vain. Only a voice over `level` pauses it again."""

    def __init__(self) -> None:
        self.level = 0.0
        self._left_s = 0.0
        self._was_in_vain = False
        self._lately: deque[float] = deque(maxlen=round(_QUIET_S / FRAME_S))

    def note_command(self) -> None:
        self._was_in_vain = False

    def note_remark(self, loudest: float) -> None:
        """The first is let pass, since it may have been a move that will be said again."""
        if self._was_in_vain:
            self._rise(loudest, _REMARKS_S)
        self._was_in_vain = True

    def note_endless_talk(self, loudest: float) -> None:
        self._rise(loudest, _ENDLESS_TALK_S)

    def note_room(self, level: float) -> None:
        """One frame while the program is silent."""
        self._lately.append(level)
        if max(self._lately) < _QUIET * self.level:
            self._left_s, self._was_in_vain = 0, False

    def tick(self) -> None:
        """Any frame."""
        self._left_s -= FRAME_S
        if self._left_s < 0:
            self.level = 0

    def _rise(self, loudest: float, seconds: float) -> None:
        self._lately.append(loudest)
        self.level, self._left_s = max(self.level, _LOUDER * loudest), max(self._left_s, seconds)
