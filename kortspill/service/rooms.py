"""A server's rooms: a folder and a lock for each, and a limit on how many are open."""

import asyncio
import contextlib
import hashlib
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TypeVar

from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.mode import Mode
from kortspill.lang.nb.phrasebook import all_wordings
from kortspill.service.activity import ANSWERED, Activity
from kortspill.service.room import Room, Update
from kortspill.storage.archive import DiskArchive, Notice
from kortspill.storage.voices import EVENING_S
from kortspill.utterance import Situation

log = logging.getLogger(__name__)
T = TypeVar("T")


class NoFreeRoom(Exception):
    """As many rooms are open as the limit allows, and all are playing."""


class Rejected(Exception):
    """A request was turned down before it changed anything, so its room stays open."""


def folder_name(key: str) -> str:
    """Return a room's name. It is a digest, since a key is the client's text."""
    return hashlib.sha256(key.encode(errors="surrogatepass")).hexdigest()[:24]


def room_in(folder: Path, mode: Mode) -> Room:
    """Return the room that is kept in a folder, not yet open."""
    return Room(_SpokenArchive(folder), partial(Dialogue, mode=mode), Activity(folder))


@dataclass
class _LockedRoom:
    room: Room
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    callers: int = 0
    #: It is put off by every update.
    evening_ends: asyncio.TimerHandle | None = None


class Rooms:
    """Runs work on rooms from an event loop. Each is loaded from `folder` when it is needed."""

    def __init__(self, folder: Path, most: int, mode: Mode) -> None:
        self._folder, self._most, self._mode = folder, most, mode
        self._loaded: dict[str, _LockedRoom] = {}
        self._watchers: list[Callable[[str, Update], None]] = []

    def add(self, name: str, room: Room) -> None:
        """Serve a room that the caller has made."""
        self._loaded[name] = _LockedRoom(room)
        loop = asyncio.get_running_loop()

        def forward(update: Update) -> None:
            loop.call_soon_threadsafe(self._put_off_evenings_end, name)
            for watcher in self._watchers:
                loop.call_soon_threadsafe(watcher, name, update)

        room.watch(forward)

    def watch(self, watcher: Callable[[str, Update], None]) -> None:
        """Call `watcher` in the event loop with every room's updates, before its next caller."""
        self._watchers.append(watcher)

    def restore(self) -> None:
        """Open the active rooms, so that after a restart the recogniser knows their games."""
        for marker in self._folder.glob(f"*/{ANSWERED}"):
            with contextlib.suppress(OSError, NoFreeRoom):
                if Activity(marker.parent).is_active:
                    self._load(marker.parent.name).room.restore()

    def has(self, name: str) -> bool:
        """Return whether anything is stored for that room."""
        return (self._folder / name).exists()

    async def run(self, name: str, work: Callable[[Room], T]) -> T:
        """Do `work` in a thread, with the room to itself. Raises `NoFreeRoom`."""
        loaded = self._load(name)
        loaded.callers += 1
        try:
            async with loaded.lock:
                return await asyncio.to_thread(_run, work, loaded.room)
        finally:
            loaded.callers -= 1

    async def close(self) -> None:
        """Give each room a last try at saving, as the server stops."""
        for loaded in [*self._loaded.values()]:
            async with loaded.lock:
                await asyncio.to_thread(loaded.room.close)

    def situations(self) -> list[Situation]:
        """Return the active rooms' situations, the latest to be answered first."""
        active = [each.room for each in self._loaded.values() if each.room.activity.is_active]
        active.sort(key=lambda room: -room.activity.answered_at)
        return [room.situation for room in active]

    def _load(self, name: str) -> _LockedRoom:
        if name not in self._loaded:
            if len(self._loaded) >= self._most:
                self._close_an_idle_room()
            self.add(name, room_in(self._folder / name, self._mode))
        return self._loaded[name]

    def _put_off_evenings_end(self, name: str) -> None:
        if loaded := self._loaded.get(name):
            if loaded.evening_ends:
                loaded.evening_ends.cancel()
            loop = asyncio.get_running_loop()
            loaded.evening_ends = loop.call_later(EVENING_S, self._end_evening, name)

    def _end_evening(self, name: str) -> None:
        """Forget the voices that are not kept, also in a room to which nobody comes back."""
        if (loaded := self._loaded.get(name)) and loaded.callers:
            self._put_off_evenings_end(name)
        elif loaded:
            loaded.room.end_evening()

    def _close_an_idle_room(self) -> None:
        """Close an idle room, or else the longest paused. One with an unsaved game goes last."""
        rooms = {name: each.room for name, each in self._loaded.items() if not each.callers}
        idle = {
            name: (not room.archive.is_saved, room.activity.is_active, room.activity.answered_at)
            for name, room in rooms.items()
            if not room.activity.is_playing
        }
        if not idle:
            raise NoFreeRoom
        self._loaded.pop(min(idle, key=idle.__getitem__)).room.close()


def _run(work: Callable[[Room], T], room: Room) -> T:
    try:
        if not room.is_open:
            room.restore()
        return work(room)
    except Rejected:
        raise
    except Exception:
        room.close()  # It may be half-way through a move; the save is whole.
        raise


class _SpokenArchive(DiskArchive):
    """An archive whose notices are fit to be spoken: each comes once, and its path is logged."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._told: list[Notice] = []

    def take_notices(self) -> list[Notice]:
        notices = []
        for notice in super().take_notices():
            if f"aloud_{notice.kind}" not in all_wordings():
                notices.append(notice)
            elif notice not in self._told:
                where = (str(notice.facts[k]) for k in ("path", "reason") if k in notice.facts)
                log.warning("%s: %s", notice.kind.replace("_", " "), ": ".join(where))
                notices.append(Notice(f"aloud_{notice.kind}", notice.facts))
                # A disk that fails again, after it has worked, is worth telling of.
                if notice.kind != "cannot_save":
                    self._told.append(notice)
        return notices
