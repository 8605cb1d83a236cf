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
from kortspill.engine.players import PlayerId
from kortspill.front_ends.web import limits, views
from kortspill.front_ends.web.claims import Claims
from kortspill.front_ends.web.events import EventStream
from kortspill.front_ends.web.history import History
from kortspill.front_ends.web.json_values import Json
from kortspill.front_ends.web.limits import Refused
from kortspill.front_ends.web.talk import SpokenMoves
from kortspill.front_ends.web.tokens import Role, Tokens, Viewer
from kortspill.service.room import Room, Update
from kortspill.service.rooms import Rooms

T = TypeVar("T")

TAPS_REMEMBERED = 256
#: How often a proposal or a claim that waits is looked at.
TICK_S = 1


class WebTable:
    """Sends each of a room's open pages its own view of every update."""

    def __init__(
        self, rooms: Rooms, name: str, tokens: Tokens, is_said_in_the_room: Callable[[Update], bool]
    ) -> None:
        self._rooms, self.name, self.tokens = rooms, name, tokens
        self._is_said_in_the_room = is_said_in_the_room
        self._streams: list[EventStream] = []
        self._latest: Response | None = None
        self._history = History()
        self._taps: deque[str] = deque(maxlen=TAPS_REMEMBERED)
        #: Until this time of `time.monotonic`, somebody is talking into a page.
        self.talk_ends_at = 0.0
        self.spoken_moves = SpokenMoves()
        self.claims = Claims()
        #: Those who are at the table only because a phone gave their name.
        self.seated_by_phone: set[PlayerId] = set()
        self._clock: asyncio.Task[None] | None = None

    @property
    def screens(self) -> Screens:
        online = (viewer.person for viewer in self._viewers(self._streams) if viewer.person)
        return Screens(frozenset(self.tokens.taken), frozenset(online))

    @property
    def is_talked_into(self) -> bool:
        return time.monotonic() < self.talk_ends_at

    async def run(self, work: Callable[[Room], T]) -> T:
        def with_screens(room: Room) -> T:
            room.give_screens(self.screens)
            return work(room)

        return await asyncio.shield(self._rooms.run(self.name, with_screens))

    async def public(self) -> PublicState:
        return (self._latest or await self.refresh()).public

    async def refresh(self) -> Response:
        """Show every page how things stand, as when a seat has been taken."""

        def look(room: Room) -> None:
            self._latest = room.dialogue.look()

        await self.run(look)
        assert self._latest
        self._tell_all(self._latest, None)
        return self._latest

    def is_repeat(self, tap: str) -> bool:
        """Note a request's id, and return whether it has come before."""
        if tap in self._taps:
            return True
        self._taps.append(tap)
        return False

    # The open pages.

    async def open(self, stream: EventStream, viewer: Viewer, since: int | None = None) -> None:
        """Add a page's stream, in place of its last one, which may not know that it is dead.

        `since` is the last version that the page was told of.
        """
        if viewer.person and (name := (await self.public()).known_as(viewer.person)):
            self.tokens.take(viewer.person, name)
        latest = await self.refresh()
        if self.tokens.viewer_with(stream.token) is None:  # Its owner has been forgotten.
            raise Refused(HTTPStatus.NOT_FOUND, "wrong_link")
        if old := self.stream_of(stream.token, stream.page):
            self.close(old)
        most = limits.JOINING_STREAMS if viewer.role is Role.JOIN else limits.STREAMS
        if sum(each.token == stream.token for each in self._streams) >= most:
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS, "too_many_pages", most=most)
        self._streams.append(stream)
        *earlier, last = [self._steps(update, viewer) for update in self._history.recent] or [[]]
        lines = [line for steps in earlier for step in steps for line in step["lines"]]
        missed = self._history.missed_by(viewer.person, since) if viewer.person else []
        retold = views.retold(missed, is_shared=latest.public.is_shared)
        common = views.common_view(latest.public, self.tokens.taken)
        stream.send(self._view(latest, common, viewer), last, earlier=lines, missed=retold)

    def close(self, stream: EventStream) -> None:
        stream.close()
        self._streams = [each for each in self._streams if each is not stream]

    def close_all(self) -> None:
        for stream in self._streams:
            self.close(stream)
        if self._clock:
            self._clock.cancel()

    def stream_of(self, token: str, page: str) -> EventStream | None:
        return next(
            (each for each in self._streams if (each.token, each.page) == (token, page)), None
        )

    # What they are told.

    def tell(self, update: Update) -> None:
        public = update.response.public
        for person in self.tokens.taken:
            self.tokens.take(person, public.name_of(person) or self.tokens.taken[person])
        if update.response.renews_links:
            self.tokens.renew()
            self.claims = Claims()
        self._latest = update.response
        self._history.add(update)
        self._tell_all(update.response, update)

    def _tell_all(self, latest: Response, update: Update | None) -> None:
        self.tokens.forget(latest.public.household.forgotten)
        is_said_aloud = bool(update and (self._audible() or self._is_said_in_the_room(update)))
        common = views.common_view(latest.public, self.tokens.taken)
        for stream in self._streams:
            if viewer := self.tokens.viewer_with(stream.token):
                steps = self._steps(update, viewer) if update else []
                how = {"is_aside": latest.is_aside, "is_said_aloud": is_said_aloud} if steps else {}
                stream.send(self._view(latest, common, viewer), steps, **how)
            else:
                self.close(stream)
        if self._is_waiting and (self._clock is None or self._clock.done()):
            self._clock = asyncio.create_task(self._keep_time())

    @property
    def _is_waiting(self) -> bool:
        return bool(self.claims.waiting or (self._latest and self._latest.public.proposal))

    async def _keep_time(self) -> None:
        """End a proposal's wait for those who are gone, and drop claims that were given up."""

        def tick(room: Room) -> None:
            if not (response := room.dialogue.pass_time(TICK_S)).is_silent:
                room.publish(response, from_page=True)

        while self._is_waiting:
            await asyncio.sleep(TICK_S)
            await self.run(tick)
            await self.refresh()

    def _view(self, latest: Response, common: Json, viewer: Viewer) -> Json:
        return views.view(latest, common, viewer, self.tokens.taken, self.claims.waiting)

    def _steps(self, update: Update, viewer: Viewer) -> list[Json]:
        if update.response.is_aside and viewer.person != update.sender:
            return []
        return views.steps(update.response, viewer, partial(self._is_spoken, update, viewer))

    def _is_spoken(self, update: Update, viewer: Viewer, line: Line) -> bool:
        """Return whether this page says the line. Each is said in one place only.

        Among others, a hand is said only when it is asked for, and in a blind game never.
        """
        public = update.response.public
        if public.is_blind and public.is_shared and line.owner:
            return False
        if update.response.is_aside:
            return True
        if self._is_said_in_the_room(update):
            return False
        shared = {Role.TABLE, Role.TELEVISION} & {each.role for each in self._audible()}
        if viewer.role is Role.TABLE and Role.TELEVISION in shared:
            return False
        if viewer.role in (Role.TABLE, Role.TELEVISION):
            return public.is_shared or not any(
                public.name_of(each.person) for each in self._audible()
            )
        if not public.is_shared:
            return True
        return line.owner is None and not shared

    def _audible(self) -> list[Viewer]:
        return self._viewers(each for each in self._streams if each.has_sound)

    def _viewers(self, streams: Iterable[EventStream]) -> list[Viewer]:
        return [viewer for each in streams if (viewer := self.tokens.viewer_with(each.token))]
