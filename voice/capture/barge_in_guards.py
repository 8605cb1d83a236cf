"""Guards against false barge-ins: an echo canceller that fails, and background talk."""

from collections import deque

from kortspill.models.nb import tuning
from kortspill.voice.capture.frames import FRAME_S


class CancellerTrust:
    """Tracks whether the echo canceller has proved itself since it last seemed to fail."""

    def __init__(self) -> None:
        self._owed_s = self._proof_s = self._next_proof_s = tuning.CANCELLER_PROOF

    @property
    def holds(self) -> bool:
        return self._owed_s <= 0

    def note(self, *, is_speaking: bool, has_voice: bool) -> None:
        """Count one frame. A voice sets the proof back but not to zero: it may be a radio."""
        if is_speaking:
            self._owed_s += 2 * FRAME_S if has_voice else -FRAME_S
            self._owed_s = min(self._owed_s, self._proof_s)

    def confirm(self) -> None:
        self._next_proof_s = tuning.CANCELLER_PROOF

    def lose(self) -> None:
        self._owed_s = self._proof_s = self._next_proof_s
        self._next_proof_s = min(2 * self._proof_s, tuning.LONGEST_PROOF)


class NoiseFloor:
    """The level that a voice must exceed to barge in. Pausing for mere talk raises it."""

    def __init__(self) -> None:
        self.level = 0.0
        self._left_s = 0.0
        self._was_in_vain = False
        self._lately: deque[float] = deque(maxlen=round(tuning.FLOOR_RESET / FRAME_S))

    def note_command(self) -> None:
        self._was_in_vain = False

    def note_remark(self, loudest: float) -> None:
        """Note a pause in vain. The first is excused: it may have been a misheard move."""
        if self._was_in_vain:
            self._rise(loudest, tuning.FLOOR_AFTER_REMARKS)
        self._was_in_vain = True

    def note_endless_talk(self, loudest: float) -> None:
        self._rise(loudest, tuning.FLOOR_AFTER_TALK)

    def note_room(self, level: float) -> None:
        """Note the level of one frame while the program is silent."""
        self._lately.append(level)
        if max(self._lately) < tuning.FLOOR_QUIET * self.level:
            self._left_s, self._was_in_vain = 0, False

    def tick(self) -> None:
        """Advance the time by one frame."""
        self._left_s -= FRAME_S
        if self._left_s < 0:
            self.level = 0

    def _rise(self, loudest: float, seconds: float) -> None:
        self._lately.append(loudest)
        self.level = max(self.level, tuning.FLOOR_MARGIN * loudest)
        self._left_s = max(self._left_s, seconds)
