"""One room on the web: its links, its open pages, and what each of them is told."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from typing import TypeVar

from kortspill.dialogue.response import Response
from kortspill.dialogue.scene import Scene
from kortspill.dialogue.script import Line
from kortspill.service.room import News, ServedRoom
from kortspill.service.rooms import Rooms
from kortspill.shells.web import limits, views
from kortspill.shells.web.keys import Keys, Role, Viewer
from kortspill.shells.web.limits import Refused
from kortspill.shells.web.streams import Stream

T = TypeVar("T")

#: A page that opens is told so many of the latest responses.
RESPONSES_RECALLED = 3
TAPS_REMEMBERED = 256


class WebTable:
    def __init__(
        self, rooms: Rooms, name: str, keys: Keys, is_said_in_the_room: Callable[[News], bool]
    ) -> None:
        self._rooms, self._name, self.keys = rooms, name, keys
        self._is_said_in_the_room = is_said_in_the_room
        self._streams: list[Stream] = []
        self._latest: Response | None = None
        self._recent: deque[News] = deque(maxlen=RESPONSES_RECALLED)
        self._taps: deque[str] = deque(maxlen=TAPS_REMEMBERED)
        #: Until this time of `time.monotonic`, somebody is talking into a page.
        self.talk_ends_at = 0.0

    @property
    def is_talked_into(self) -> bool:
        return time.monotonic() < self.talk_ends_at

    async def visit(self, work: Callable[[ServedRoom], T]) -> T:
        def with_screens(room: ServedRoom) -> T:
            room.give_screens(self.keys.taken)
            return work(room)

        return await asyncio.shield(self._rooms.enter(self._name, with_screens))

    async def scene(self) -> Scene:
        return (self._latest or await self.refresh()).scene

    async def refresh(self) -> Response:
        """Show every page how things stand, as when a seat has been taken."""

        def look(room: ServedRoom) -> None:
            self._latest = room.dialogue.look()

        await self.visit(look)
        assert self._latest
        self._tell_all(self._latest, None)
        return self._latest

    def is_repeat(self, tap: str) -> bool:
        """Whether a request with that id has come before."""
        if tap in self._taps:
            return True
        self._taps.append(tap)
        return False

    # The open pages.

    async def open(self, stream: Stream, viewer: Viewer) -> None:
        """It takes the place of the same page's last stream, which may not know that it is dead."""
        if viewer.name:
            self.keys.take(viewer.name)
        latest = await self.refresh()
        if old := self.stream_of(stream.key, stream.page):
            self.close(old)
        most = limits.JOINING_STREAMS if viewer.role is Role.JOIN else limits.STREAMS
        if sum(each.key == stream.key for each in self._streams) >= most:
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS, "too_many_pages", most=most)
        self._streams.append(stream)
        *earlier, last = [self._steps(news, viewer) for news in self._recent] or [[]]
        lines = [line for steps in earlier for step in steps for line in step["lines"]]
        stream.send(views.view(latest, viewer, self.keys.taken), last, earlier=lines)

    def close(self, stream: Stream) -> None:
        stream.close()
        self._streams = [each for each in self._streams if each is not stream]

    def close_all(self) -> None:
        for stream in self._streams:
            self.close(stream)

    def stream_of(self, key: str, page: str) -> Stream | None:
        return next((each for each in self._streams if (each.key, each.page) == (key, page)), None)

    # What they are told.

    def tell(self, news: News) -> None:
        if self._latest and (renamed := _renamed(self._latest.scene, news.response.scene)):
            self.keys.rename(renamed)
            self._recent.clear()  # Its private lines are for the old names.
        self._latest = news.response
        if not (news.is_aside or news.response.is_silent):
            self._recent.append(news)
        self._tell_all(news.response, news)

    def _tell_all(self, latest: Response, news: News | None) -> None:
        for stream in self._streams:
            if viewer := self.keys.viewer_with(stream.key):
                steps = self._steps(news, viewer) if news else []
                stream.send(views.view(latest, viewer, self.keys.taken), steps)
            else:
                self.close(stream)

    def _steps(self, news: News, viewer: Viewer) -> list[views.Json]:
        if news.is_aside and viewer.name != news.sender:
            return []
        return views.steps(news.response, viewer, partial(self._is_spoken, news, viewer))

    def _is_spoken(self, news: News, viewer: Viewer, line: Line) -> bool:
        """Each line is said in one place, and a hand among others only when it is asked for."""
        scene = news.response.scene
        if news.is_aside:
            return True
        if self._is_said_in_the_room(news):
            return False
        if viewer.role is Role.TABLE:
            return scene.is_shared or not any(each.name in scene.people for each in self._audible())
        if not scene.is_shared:
            return True
        return line.owner is None and all(each.role is not Role.TABLE for each in self._audible())

    def _audible(self) -> list[Viewer]:
        viewers = (self.keys.viewer_with(each.key) for each in self._streams if each.has_sound)
        return [viewer for viewer in viewers if viewer]


def _renamed(before: Scene, after: Scene) -> dict[str, str]:
    """Old name to new, in a game that goes on. Between games a new name is a new person."""
    if after.board is None or before.began_at != after.began_at:
        return {}
    pairs = zip(before.players, after.players, strict=False)
    return {old.name: new.name for old, new in pairs if old.name != new.name}
