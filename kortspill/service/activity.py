"""Whether anybody is playing in a room, going by its last answer."""

import contextlib
import time
from pathlib import Path

from kortspill.dialogue.public_state import PublicState

#: How long after its last answer a room stays as it was.
PLAYING_S = 10 * 60
PAUSED_S = 2 * 60 * 60

#: A file whose time is that of the room's last answer.
ANSWERED = "answered"
#: A file that is there during a pause, which the save does not hold.
PAUSED = "paused"


class Activity:
    """When a room last answered, and whether it is paused. In a `folder` it outlasts a restart."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self.answered_at, self._is_paused = 0.0, False
        #: Utterances in a row that were not for the game.
        self.strays = 0
        if folder:
            with contextlib.suppress(OSError):
                self.answered_at = (folder / ANSWERED).stat().st_mtime
                self._is_paused = (folder / PAUSED).exists()

    @property
    def is_active(self) -> bool:
        # An answer that lies far ahead was given before the clock was set back.
        return abs(time.time() - self.answered_at) < (PAUSED_S if self._is_paused else PLAYING_S)

    @property
    def is_playing(self) -> bool:
        return self.is_active and not self._is_paused

    def record(self, public: PublicState) -> None:
        """Note that the room has just answered."""
        self._is_paused = public.paused
        self.answered_at = 0.0 if public.has_quit else time.time()
        if self._folder is None:
            return
        # The archive has already told of a disk that fails.
        with contextlib.suppress(OSError):
            for marker, holds in ((ANSWERED, not public.has_quit), (PAUSED, public.paused)):
                if holds:
                    (self._folder / marker).touch()
                else:
                    (self._folder / marker).unlink(missing_ok=True)
