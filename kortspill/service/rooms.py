"""The rooms that are open: no more than a limit, and one caller at a time in each."""

import asyncio
import contextlib
import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self, TypeVar

from kortspill.dialogue.mode import Mode
from kortspill.intents import Situation
from kortspill.service.room import ANSWERED, News, ServedRoom

T = TypeVar("T")
#: Gets the name of a room, and its news.
Watcher = Callable[[str, News], None]


class NoFreeRoom(Exception):
    """As many are open as the limit allows, and all are playing."""


class Refusal(Exception):
    """Work that raises this has changed nothing, so its room stays open."""


def folder_name(key: str) -> str:
    """A digest, since a key is the client's text."""
    return hashlib.sha256(key.encode(errors="surrogatepass")).hexdigest()[:24]


@dataclass
class _Door:
    room: ServedRoom
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    callers: int = 0


class Rooms:
    def __init__(self, folder: Path, most: int, mode: Mode) -> None:
        self._folder, self._most, self._mode = folder, most, mode
        self._doors: dict[str, _Door] = {}
        self._watchers: list[Watcher] = []

    @classmethod
    def of_one(cls, name: str, room: ServedRoom) -> Self:
        """For `enter` with that name, and no other."""
        rooms = cls(Path(), 1, Mode())
        rooms._doors[name] = _Door(room)
        return rooms

    def watch(self, watcher: Watcher) -> None:
        """It is called in the event loop, in order, before the room takes its next caller."""
        self._watchers.append(watcher)

    def reopen(self) -> None:
        """After a restart, so that the recogniser knows which games are being played."""
        for marker in self._folder.glob(f"*/{ANSWERED}"):
            with contextlib.suppress(OSError, NoFreeRoom):
                if ServedRoom(marker.parent, self._mode).is_active:
                    self._door_to(marker.parent.name).room.open()

    def has(self, key: str) -> bool:
        """Whether anything is stored for that room."""
        return (self._folder / folder_name(key)).exists()

    async def visit(self, key: str, work: Callable[[ServedRoom], T]) -> T:
        """Do `work` in a thread, with the room to itself. Raises `NoFreeRoom`."""
        return await self.enter(folder_name(key), work)

    async def enter(self, name: str, work: Callable[[ServedRoom], T]) -> T:
        """Like `visit`, by the name of the room's folder."""
        door = self._door_to(name)
        door.callers += 1
        try:
            async with door.lock:
                result = await asyncio.to_thread(_do, work, door.room)
                for news in door.room.take_news():
                    for watcher in self._watchers:
                        watcher(name, news)
                return result
        finally:
            door.callers -= 1

    async def close(self) -> None:
        """As the server stops: each room has a last try at saving."""
        for door in [*self._doors.values()]:
            async with door.lock:
                await asyncio.to_thread(door.room.close)

    def situations(self) -> list[Situation]:
        """Of the rooms where somebody is playing, the latest to be answered first."""
        active = [door.room for door in self._doors.values() if door.room.is_active]
        return [room.situation for room in sorted(active, key=lambda room: -room.answered_at)]

    def _door_to(self, name: str) -> _Door:
        if name not in self._doors:
            if len(self._doors) >= self._most:
                self._close_an_idle_room()
            self._doors[name] = _Door(ServedRoom(self._folder / name, self._mode))
        return self._doors[name]

    def _close_an_idle_room(self) -> None:
        """Or else the one that has been paused the longest, whose folder keeps the pause too.

        One with a game that it could not save goes last.
        """
        idle = {
            name: (not door.room.is_saved, door.room.is_active, door.room.answered_at)
            for name, door in self._doors.items()
            if not (door.callers or door.room.is_playing)
        }
        if not idle:
            raise NoFreeRoom
        self._doors.pop(min(idle, key=idle.__getitem__)).room.close()


def _do(work: Callable[[ServedRoom], T], room: ServedRoom) -> T:
    try:
        return work(room)
    except Refusal:
        raise
    except Exception:
        room.close()  # It may be half-way through a move; the save is whole.
        raise
