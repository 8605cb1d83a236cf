"""The request handlers, and their routes."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus
from operator import methodcaller

from aiohttp import web

from kortspill.commands.base import Command
from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.public_state import PublicState
from kortspill.dialogue.response import Response
from kortspill.engine.cards import Card
from kortspill.front_ends.web import limits, reports, saying, seating, talk
from kortspill.front_ends.web.bodies import Body, junk, read_bytes, read_json
from kortspill.front_ends.web.events import BEAT, HEARTBEAT_S, EventStream
from kortspill.front_ends.web.json_values import Json
from kortspill.front_ends.web.limits import Refused
from kortspill.front_ends.web.network import Network
from kortspill.front_ends.web.pairing import Pairings
from kortspill.front_ends.web.table import WebTable
from kortspill.front_ends.web.tokens import Role, Viewer
from kortspill.lang.nb.characters import CHARACTERS
from kortspill.service.room import Room
from kortspill.service.speech import SpeechService
from kortspill.utterance import LONGEST_UTTERANCE

#: The room's own microphone may pass on the same words this much later than a page.
ECHO_S = 2
#: The voices that a page can ask for, as it spells them.
PITCHES = {"1": 1.0} | {str(each.pitch): each.pitch for each in CHARACTERS}


def path_for(token: str) -> str:
    return f"/at/{token}"


@dataclass(frozen=True)
class RequestHandler:
    """One request from someone with a valid token. Each method answers one route."""

    request: web.Request
    token: str
    viewer: Viewer
    table: WebTable
    network: Network
    speech: SpeechService
    pairings: Pairings
    #: For an answer in JSON.
    headers: dict[str, str] = field(default_factory=dict)

    async def events(self) -> web.StreamResponse:
        query = Body(self.request.query)
        stream = EventStream(
            self.token, query.id("page"), has_sound=query.get("sound", str) == "on"
        )
        since = query.number("since") if "since" in self.request.query else None
        await self.table.open(stream, self.viewer, since)
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        try:
            with contextlib.suppress(ConnectionError):
                await response.prepare(self.request)
                async for event in stream.events(BEAT, HEARTBEAT_S):
                    await response.write(event)
        finally:
            self.table.close(stream)
        return response

    # Playing.

    async def say(self) -> None:
        """Take a typed sentence."""
        body, person = await read_json(self.request), self.viewer.person
        version, text = body.need("version", int), body.need("text", str)
        if len(text) > LONGEST_UTTERANCE:
            raise Refused(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too_much")

        def read(dialogue: Dialogue, name: str | None) -> Response:
            return dialogue.read(text, player=name, version=version, addressed=True)

        await self._once(body, lambda room: saying.answer(room, person, read))

    async def tap(self) -> None:
        """Take a button's command, a card, or a card with the command that it stands for."""
        body = await read_json(self.request)
        version, code = body.need("version", int), body.get("card", str)
        data = body.need("command", dict) if code is None else body.get("command", dict)
        try:
            card = None if code is None else Card.from_code(code)
        except ValueError:
            raise junk("card") from None
        await self._once(body, lambda room: saying.tap(room, self.viewer, version, data, card))

    async def report(self) -> None:
        """Take one of the referee's forms, with a value for each blank."""
        body = await read_json(self.request)
        data, values = body.need("command", dict), body.need("values", list)
        await self._report(body, lambda public: reports.filled_in(public, data, values))

    async def cell(self) -> None:
        """Take a number for a cell of the score sheet. Without one, the cell is struck."""
        body = await read_json(self.request)
        row, name, number = body.id("row"), body.need("name", str), body.get("number", int)
        await self._report(body, lambda public: reports.written_in(public, row, name, number))

    async def _report(self, body: Body, read: Callable[[PublicState], Command | None]) -> None:
        version = body.need("version", int)
        await self._once(body, lambda room: saying.report(room, self.viewer, version, read))

    async def consent(self) -> None:
        """Take a tapped yes or no to a proposal."""
        body, person = await read_json(self.request), self.viewer.person
        number, is_yes = body.need("proposal", int), body.need("yes", bool)

        def vote(dialogue: Dialogue, name: str | None) -> Response:
            return dialogue.answer_proposal(number, is_yes=is_yes, player=name)

        await self._once(body, lambda room: saying.answer(room, person, vote))

    async def listen(self) -> None:
        """Get the ear ready, since the talk button has been pressed."""
        self.table.talk_ends_at = time.monotonic() + limits.TALK_S
        work = methodcaller("prepare", await self.table.run(lambda room: room.situation))
        await asyncio.wrap_future(self.speech.recognise(work))

    async def recognise(self) -> Json:
        """Take a recording from the talk button, and answer with the words that were heard."""
        query, person = Body(self.request.query), self.viewer.person
        self.table.talk_ends_at = time.monotonic() + ECHO_S
        version = query.number("version")
        too_long = Refused(HTTPStatus(413), "talk_too_long", seconds=limits.TALK_S)
        pcm = await read_bytes(self.request, limits.TALK_S * talk.BYTES_A_SECOND, too_long)
        if len(pcm) % 2:
            raise junk("PCM")
        if not pcm or self._is_repeat(query):
            return {}
        pressed_at = time.monotonic() - len(pcm) / talk.BYTES_A_SECOND
        situation = await self.table.run(lambda room: saying.situation_for(room, person))
        work = partial(talk.recognise, pcm, situation)
        heard = await asyncio.wrap_future(self.speech.recognise(work))
        heard = self.table.spoken_moves.link(heard, person, pressed_at, situation)
        await self._act(lambda room: saying.say_heard(room, person, version, heard))
        return {"heard": heard.text}

    async def synthesise(self) -> web.StreamResponse | Json:
        """Answer with a text spoken, as a WAV file; or with how a better voice is to say it."""
        query = Body(self.request.query)
        text, has_own_voice = query.need("text", str), query.get("own_voice", str) == "yes"
        if len(text) > limits.SPEECH_CHARACTERS:
            raise Refused(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too_much")
        if (pitch := PITCHES.get(self.request.query.get("pitch", "1"))) is None:
            raise junk("pitch")
        public = await self.table.public()
        if has_own_voice and not await asyncio.to_thread(self.speech.has_natural_voice):
            return {"rate": public.speech_speed, "volume": min(1, public.volume), "pitch": pitch}
        job = self.speech.render(text, public.speech_speed, public.volume, pitch)
        speech = await asyncio.wrap_future(job)
        from kortspill.voice.audio import as_wav
        from kortspill.voice.synthesis.outputs import SPEECH_RATE

        return web.Response(body=as_wav(speech, SPEECH_RATE), content_type="audio/wav")

    async def sound(self) -> None:
        """Note whether the page can be heard, which decides what the others say."""
        body = await read_json(self.request)
        if stream := self.table.stream_of(self.token, body.id("page")):
            stream.has_sound = body.need("on", bool)

    # Setting up.

    async def add_player(self) -> None:
        name = (body := await read_json(self.request)).need("name", str)
        await self._once(body, lambda room: seating.add_player(room, name))

    async def stand_in(self) -> None:
        body = await read_json(self.request)
        name, away = body.need("name", str), body.need("away", bool)
        if name not in (await self.table.public()).people:
            raise junk("name")
        await self.table.run(lambda room: seating.hand_to_computer(room, name, away=away))

    async def _once(self, body: Body, work: Callable[[Room], None]) -> None:
        """Do the work, unless the request is a retry of one that has been carried out."""
        if not self._is_repeat(body):
            await self._act(work)

    async def _act(self, work: Callable[[Room], None]) -> None:
        """Do the work. If it brings new links, a table's page that asked is sent on to its own."""

        def renews_links(room: Room) -> bool:
            before = room.latest
            work(room)
            return room.latest is not before and room.latest.renews_links

        self.check_link()
        if await self.table.run(renews_links) and self.viewer.role is Role.TABLE:
            self.headers["Moved-To"] = path_for(self.table.tokens.token_for(self.viewer))

    def check_link(self) -> None:
        """Refuse a request whose link was revoked while it was on its way."""
        if self.table.tokens.viewer_with(self.token) is None:
            raise Refused(HTTPStatus.NOT_FOUND, "wrong_link")

    def _is_repeat(self, body: Body) -> bool:
        return self.table.is_repeat(self.token + body.id("id"))


Method = Callable[[RequestHandler], Awaitable[web.StreamResponse | Json | None]]
#: Method, path after the page's own, who may ask, and the answer.
Route = tuple[str, str, tuple[Role, ...], Method]
PLAYERS = (Role.TABLE, Role.SEAT)
SPEAKERS = (*PLAYERS, Role.TELEVISION)

ROUTES: list[Route] = [
    ("GET", "/events", tuple(Role), RequestHandler.events),
    ("POST", "/say", PLAYERS, RequestHandler.say),
    ("POST", "/tap", PLAYERS, RequestHandler.tap),
    ("POST", "/consent", PLAYERS, RequestHandler.consent),
    ("POST", "/listen", PLAYERS, RequestHandler.listen),
    ("POST", "/talk", PLAYERS, RequestHandler.recognise),
    ("GET", "/speech", SPEAKERS, RequestHandler.synthesise),
    ("POST", "/sound", SPEAKERS, RequestHandler.sound),
    ("POST", "/report", PLAYERS, RequestHandler.report),
    ("POST", "/cell", PLAYERS, RequestHandler.cell),
    ("POST", "/add-player", (Role.TABLE,), RequestHandler.add_player),
    ("POST", "/stand-in", (Role.TABLE,), RequestHandler.stand_in),
]
