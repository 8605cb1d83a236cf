"""One table on a server. It lives in a folder, so that a restart goes unnoticed."""

import contextlib
import logging
import time
from dataclasses import dataclass
from pathlib import Path

from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.mode import Mode
from kortspill.dialogue.public_state import PublicState
from kortspill.dialogue.response import Response
from kortspill.dialogue.screens import Screens
from kortspill.engine.players import PlayerId
from kortspill.intents import Situation
from kortspill.lang.nb.phrasebook import all_wordings
from kortspill.storage.archive import DiskArchive, Notice
from kortspill.storage.files import data_folder

log = logging.getLogger(__name__)

#: How long after its last answer a room stays as it was.
PLAYING_S = 10 * 60
PAUSED_S = 2 * 60 * 60

#: A file whose time is that of the room's last answer.
ANSWERED = "answered"
#: A file that is there during a pause, which the save does not hold.
PAUSED = "paused"


@dataclass(frozen=True)
class News:
    """An answer that a room gave, for those who watch it."""

    response: Response
    #: The seat that it answers; None for a microphone or a screen that all share.
    sender: PlayerId | None = None
    #: It came from a web page, so nobody has said it aloud in the room.
    from_page: bool = False


class ServedRoom:
    """`is_active`, `is_playing`, `answered_at` and `situation` may be read from any thread.

    The rest blocks, and takes one caller at a time.
    """

    def __init__(self, folder: Path, mode: Mode) -> None:
        self._folder, self._mode = folder, mode
        self._archive = _RoomArchive(folder)
        self._dialogue: Dialogue | None = None
        self._latest: Response | None = None
        self._is_paused = False
        self.screens = Screens()
        self._news: list[News] = []
        self.situation = Situation()
        self.answered_at = 0.0
        #: Utterances in a row that were not for the game.
        self.strays = 0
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

    @property
    def is_saved(self) -> bool:
        return self._archive.is_saved

    @property
    def dialogue(self) -> Dialogue:
        if self._dialogue is None:
            self.open()
        assert self._dialogue is not None
        return self._dialogue

    @property
    def latest(self) -> Response:
        """For how things stand, at no cost after a first answer."""
        return self._latest or self.dialogue.look()

    def open(self) -> Response:
        """Take up the saved game afresh. The recap need not be said."""
        self.close()
        self._archive.is_listened_to = False
        dialogue = Dialogue(self._archive, self._mode)
        dialogue.give_screens(self.screens)
        latest = self._archive.latest()
        is_resumed = latest is not None and (self.is_active or not latest.winners)
        recap = dialogue.open(resume=True) if is_resumed else dialogue.look()
        if self._is_paused and self.is_active:
            dialogue.pause()
        self._archive.is_listened_to = True
        self._dialogue, self.situation = dialogue, dialogue.situation
        return recap

    def close(self) -> None:
        if self._dialogue:
            self._dialogue.close()
        else:
            self._archive.leave_game()
        self._dialogue = self._latest = None

    def give_screens(self, screens: Screens) -> None:
        """As the dialogue's, but it outlasts `open`."""
        self.screens = screens
        self.dialogue.give_screens(self.screens)

    def note_answer(self, response: Response) -> None:
        """Somebody at the room's own microphone is playing, and got this."""
        self.note(News(response))

    def note(self, news: News) -> None:
        self._news.append(news)
        self._latest, self.situation = news.response, self.dialogue.situation
        self._mark(news.response.public)

    def take_news(self) -> list[News]:
        news, self._news = self._news, []
        return news

    def _mark(self, public: PublicState) -> None:
        self._is_paused = public.paused
        self.answered_at = 0.0 if public.has_quit else time.time()
        # The archive has already told of a disk that fails.
        with contextlib.suppress(OSError):
            for marker, holds in ((ANSWERED, not public.has_quit), (PAUSED, public.paused)):
                if holds:
                    (self._folder / marker).touch()
                else:
                    (self._folder / marker).unlink(missing_ok=True)


class OnlyRoom(ServedRoom):
    """The table of `kortspill play`: it has the user's own saves, and leaves no marks."""

    def __init__(self, dialogue: Dialogue, mode: Mode) -> None:
        """`dialogue` has been opened."""
        super().__init__(data_folder(), mode)
        self._dialogue, self.situation = dialogue, dialogue.situation

    def open(self) -> Response:
        """After a fault."""
        self.close()
        archive = DiskArchive()
        self._dialogue = Dialogue(archive, self._mode)
        self._dialogue.give_screens(self.screens)
        return self._dialogue.open(resume=archive.latest() is not None)

    def _mark(self, public: PublicState) -> None:
        self.answered_at = time.time()


class _RoomArchive(DiskArchive):
    """Word of a faulty file waits until there is someone to hear it, and its path is logged."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._told: list[Notice] = []
        self.is_listened_to = False

    def take_notices(self) -> list[Notice]:
        notices = []
        for notice in super().take_notices() if self.is_listened_to else ():
            if f"aloud_{notice.kind}" not in all_wordings():
                notices.append(notice)
            elif notice not in self._told:
                where = (str(notice.facts[k]) for k in ("path", "reason") if k in notice.facts)
                log.warning("%s: %s", notice.kind.replace("_", " "), ": ".join(where))
                notices.append(Notice(f"aloud_{notice.kind}", notice.facts))
                # A disk that fails again, after it has worked, is news.
                if notice.kind != "cannot_save":
                    self._told.append(notice)
        return notices
