"""The rooms that are open, each with its own game and folder."""

import asyncio
import contextlib
import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from kortspill.intents import Situation
from kortspill.lang.nb import home
from kortspill.shells.home_assistant.satellite import ANSWERED, Answer, Satellite

#: The first that is given names the room. A conversation's id changes after five idle minutes.
IDS = ("satellite_id", "device_id", "conversation_id")


def folder_name(context: Mapping[str, object]) -> str:
    """A digest, since an id is the client's text."""
    key = next((f"{kind} {context[kind]}" for kind in IDS if context.get(kind)), "")
    return hashlib.sha256(key.encode(errors="surrogatepass")).hexdigest()[:24]


@dataclass
class _Room:
    satellite: Satellite
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    callers: int = 0


class Rooms:
    def __init__(self, folder: Path, most: int) -> None:
        self._folder, self._most = folder, most
        self._open: dict[str, _Room] = {}

    def reopen(self) -> None:
        """After a restart, so that the recogniser knows which games are being played."""
        for marker in self._folder.glob(f"*/{ANSWERED}"):
            with contextlib.suppress(OSError):
                if Satellite(marker.parent).is_active and (room := self._find(marker.parent.name)):
                    room.satellite.open()

    async def answer(self, context: Mapping[str, object], text: str) -> Answer:
        room = self._find(folder_name(context))
        if room is None:
            return Answer(home.reply("full"))
        room.callers += 1
        try:
            async with room.turn:
                return await asyncio.to_thread(_answer, room.satellite, text)
        finally:
            room.callers -= 1

    def situations(self) -> list[Situation]:
        """Of the rooms where somebody is playing, the latest to be answered first."""
        active = [room.satellite for room in self._open.values() if room.satellite.is_active]
        return [each.situation for each in sorted(active, key=lambda each: -each.answered_at)]

    def _find(self, name: str) -> _Room | None:
        if name not in self._open and (len(self._open) < self._most or self._close_one()):
            self._open[name] = _Room(Satellite(self._folder / name))
        return self._open.get(name)

    def _close_one(self) -> bool:
        for name, room in self._open.items():
            if not (room.callers or room.satellite.is_active):
                self._open.pop(name).satellite.close()
                return True
        return False


def _answer(satellite: Satellite, text: str) -> Answer:
    try:
        return satellite.answer(text)
    except Exception:
        satellite.close()  # It may be half-way through a move; the save is whole.
        raise
