"""`serve --web`: the table's and the seats' pages for each satellite's room."""

import contextlib
import json
from collections.abc import AsyncGenerator, Mapping
from pathlib import Path

from wyoming.event import Event
from wyoming.ping import Ping

from kortspill.dialogue.screens import Screens
from kortspill.front_ends.home_assistant.echo import Echoes
from kortspill.front_ends.home_assistant.limits import Limits, WyomingError
from kortspill.front_ends.home_assistant.satellite import (
    IDS,
    Answer,
    converse,
    key_among,
    passages,
    room_key,
    spoken,
)
from kortspill.front_ends.home_assistant.synthesis import Synthesis
from kortspill.front_ends.outbox import Outbox
from kortspill.front_ends.web.network import Network
from kortspill.front_ends.web.site import Site
from kortspill.service.room import Update
from kortspill.service.rooms import Rooms, folder_name
from kortspill.service.speech import SpeechService
from kortspill.storage.files import write_atomically
from kortspill.utterance import Heard

#: Events of our own: a room's link, and what its satellite is to say of a tapped move.
TABLE, ANNOUNCEMENT = "kortspill-table", "kortspill-announcement"
#: In a room's folder, whose own name is a digest: what Home Assistant calls its speaker.
SPEAKER = "speaker.json"
LONGEST_ID = 255
#: So that each side of a watch finds out if the other has gone.
PING_S = 20


class Phones:
    """Joins satellites to their rooms' pages, which are served inside `async with site`."""

    def __init__(
        self,
        rooms: Rooms,
        folder: Path,
        network: Network,
        speech: SpeechService,
        synthesis: Synthesis | None,
        echoes: Echoes,
        limits: Limits,
    ) -> None:
        self._rooms, self._folder, self._limits = rooms, folder, limits
        self._synthesis, self._echoes = synthesis, echoes
        links = folder.parent / "web" / "rooms"
        self.site = Site(rooms, network, links, speech, self._is_said_in_the_room)
        #: By the name of the room.
        self._speakers: dict[str, dict[str, str]] = {}
        self._watchers: list[Outbox[Event]] = []
        for file in sorted(folder.glob(f"*/{SPEAKER}")):
            with contextlib.suppress(OSError, ValueError, AttributeError):
                self._publish(file.parent.name, _speaker_in(json.loads(file.read_bytes())))
        rooms.watch(self._publish_new_link)
        rooms.watch(self._announce)

    async def converse(
        self, context: Mapping[str, object], transcript: str, as_heard: Heard | None = None
    ) -> Answer:
        name = folder_name(key_among(self._rooms, context))
        table = self.site.table(name) if name in self._speakers else None
        if table and table.is_talked_into:
            # The satellite has heard what somebody says into a phone.
            return Answer(handled=True)
        screens = table.screens if table else Screens()
        answer = await converse(self._rooms, self._echoes, context, transcript, screens, as_heard)
        if answer.handled and name not in self._speakers:
            self._publish(name, speaker := _speaker_in(context))
            # The archive tells of a bad disk.
            with contextlib.suppress(OSError):
                write_atomically(self._folder / name / SPEAKER, json.dumps(speaker))
        return answer

    async def watch(self) -> AsyncGenerator[Event, None]:
        """Yield every room's link, and then what happens. The oldest watcher gives way."""
        self._watchers.append(outbox := Outbox[Event]())
        if len(self._watchers) > self._limits.watchers:
            self._watchers.pop(0).close()
        try:
            for name in list(self._speakers):
                yield self._table_event(name)
            async for event in outbox.events(Ping().event(), PING_S):
                yield event
            raise WyomingError("busy", "Too many are watching, or this one does not keep up.")
        finally:
            self._watchers = [each for each in self._watchers if each is not outbox]

    def tables(self) -> list[dict[str, str]]:
        """Return each room's link and speaker. A room gets its link when it first plays."""
        return [self._table_event(name).data for name in self._speakers]

    def _publish(self, name: str, speaker: dict[str, str]) -> None:
        self._speakers[name] = speaker
        self._tell(self._table_event(name))

    def _publish_new_link(self, name: str, update: Update) -> None:
        if update.response.renews_links and name in self._speakers:
            self._tell(self._table_event(name))

    def _table_event(self, name: str) -> Event:
        return Event(TABLE, {"room": name, "url": self.site.link(name), **self._speakers[name]})

    def _is_said_in_the_room(self, name: str, update: Update) -> bool:
        is_watched = any(not each.is_closed for each in self._watchers)
        can_announce = is_watched and "satellite_id" in self._speakers.get(name, {})
        return can_announce or not update.from_page

    def _announce(self, name: str, update: Update) -> None:
        response, public = update.response, update.response.public
        if response.is_aside or not (
            update.from_page and response.aloud.lines and name in self._speakers
        ):
            return
        speaker, screens = self._speakers[name], self.site.table(name).screens
        text = spoken(response, screens)
        # Whether the satellite or a page says it, the satellite's microphone may be open.
        self._echoes.note_reply(room_key(speaker), text, public.speech_speed)
        if self._synthesis:
            voices = passages(response, screens)
            self._synthesis.expect(text, public.speech_speed, public.volume, voices)
        if self._is_said_in_the_room(name, update):
            is_on = public.in_game and not (public.paused or public.has_quit)
            listen = is_on and public.id_of(public.awaited) not in screens.owners
            self._tell(Event(ANNOUNCEMENT, {"text": text, "listen": listen, **speaker}))

    def _tell(self, event: Event) -> None:
        for outbox in self._watchers:
            outbox.put(event)


def _speaker_in(context: Mapping[str, object]) -> dict[str, str]:
    ids = {kind: context.get(kind) for kind in IDS}
    return {k: id for k, id in ids.items() if isinstance(id, str) and 0 < len(id) <= LONGEST_ID}
