"""One room on the web: its links, its open pages, and what each of them is told."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from http import HTTPStatus
from typing import TypeVar

from kortspill.dialogue.public_state import PublicState
from kortspill.dialogue.response import Response
from kortspill.dialogue.screens import Screens
from kortspill.dialogue.script import Line
from kortspill.front_ends.web import limits, views
from kortspill.front_ends.web.claims import Claims
from kortspill.front_ends.web.keys import Keys, Role, Viewer
from kortspill.front_ends.web.limits import Refused
from kortspill.front_ends.web.streams import Stream
from kortspill.service.room import News, ServedRoom
from kortspill.service.rooms import Rooms

T = TypeVar("T")

#: A page that opens is told so many of the latest responses.
RESPONSES_RECALLED = 3
TAPS_REMEMBERED = 256
#: How often a proposal or a claim that waits is looked at.
TICK_S = 1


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
        self.claims = Claims()
        self._clock: asyncio.Task[None] | None = None

    @property
    def screens(self) -> Screens:
        online = (viewer.person for viewer in self._viewers(self._streams) if viewer.person)
        return Screens(frozenset(self.keys.taken), frozenset(online))

    @property
    def is_talked_into(self) -> bool:
        return time.monotonic() < self.talk_ends_at

    async def visit(self, work: Callable[[ServedRoom], T]) -> T:
        def with_screens(room: ServedRoom) -> T:
            room.give_screens(self.screens)
            return work(room)

        return await asyncio.shield(self._rooms.enter(self._name, with_screens))

    async def public(self) -> PublicState:
        return (self._latest or await self.refresh()).public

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
        if viewer.person and (name := (await self.public()).name_of(viewer.person)):
            self.keys.take(viewer.person, name)
        latest = await self.refresh()
        if old := self.stream_of(stream.key, stream.page):
            self.close(old)
        most = limits.JOINING_STREAMS if viewer.role is Role.JOIN else limits.STREAMS
        if sum(each.key == stream.key for each in self._streams) >= most:
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS, "too_many_pages", most=most)
        self._streams.append(stream)
        *earlier, last = [self._steps(news, viewer) for news in self._recent] or [[]]
        lines = [line for steps in earlier for step in steps for line in step["lines"]]
        stream.send(self._view(latest, viewer), last, earlier=lines)

    def close(self, stream: Stream) -> None:
        stream.close()
        self._streams = [each for each in self._streams if each is not stream]

    def close_all(self) -> None:
        for stream in self._streams:
            self.close(stream)
        if self._clock:
            self._clock.cancel()

    def stream_of(self, key: str, page: str) -> Stream | None:
        return next((each for each in self._streams if (each.key, each.page) == (key, page)), None)

    # What they are told.

    def tell(self, news: News) -> None:
        public = news.response.public
        for person in self.keys.taken:
            self.keys.take(person, public.name_of(person) or self.keys.taken[person])
        self._latest = news.response
        if not (news.response.is_aside or news.response.is_silent):
            self._recent.append(news)
        self._tell_all(news.response, news)

    def _tell_all(self, latest: Response, news: News | None) -> None:
        for stream in self._streams:
            if viewer := self.keys.viewer_with(stream.key):
                steps = self._steps(news, viewer) if news else []
                stream.send(self._view(latest, viewer), steps)
            else:
                self.close(stream)
        if self._is_waiting and (self._clock is None or self._clock.done()):
            self._clock = asyncio.create_task(self._keep_time())

    @property
    def _is_waiting(self) -> bool:
        return bool(self.claims.waiting or (self._latest and self._latest.public.proposal))

    async def _keep_time(self) -> None:
        """End a proposal's wait for those who are gone, and drop claims that were given up."""

        def tick(room: ServedRoom) -> None:
            if not (response := room.dialogue.pass_time(TICK_S)).is_silent:
                room.note(News(response, from_page=True))

        while self._is_waiting:
            await asyncio.sleep(TICK_S)
            await self.visit(tick)
            await self.refresh()

    def _view(self, latest: Response, viewer: Viewer) -> views.Json:
        return views.view(latest, viewer, self.keys.taken, self.claims.waiting)

    def _steps(self, news: News, viewer: Viewer) -> list[views.Json]:
        if news.response.is_aside and viewer.person != news.sender:
            return []
        return views.steps(news.response, viewer, partial(self._is_spoken, news, viewer))

    def _is_spoken(self, news: News, viewer: Viewer, line: Line) -> bool:
        """Each line is said in one place, and a hand among others only when it is asked for."""
        public = news.response.public
        if news.response.is_aside:
            return True
        if self._is_said_in_the_room(news):
            return False
        if viewer.role is Role.TABLE:
            return public.is_shared or not any(
                public.name_of(each.person) for each in self._audible()
            )
        if not public.is_shared:
            return True
        return line.owner is None and all(each.role is not Role.TABLE for each in self._audible())

    def _audible(self) -> list[Viewer]:
        return self._viewers(each for each in self._streams if each.has_sound)

    def _viewers(self, streams: Iterable[Stream]) -> list[Viewer]:
        return [viewer for each in streams if (viewer := self.keys.viewer_with(each.key))]
