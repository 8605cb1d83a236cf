"""All that a page can ask for. Each method answers one request, from someone with a good key."""

import contextlib
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from http import HTTPStatus

import segno
from aiohttp import web

from kortspill.engine.cards import Card
from kortspill.front_ends.web import limits, saying, seating
from kortspill.front_ends.web.bodies import Body, junk, read_bytes, read_json
from kortspill.front_ends.web.guard import PAGE
from kortspill.front_ends.web.keys import JOINING, Role, Viewer, seat
from kortspill.front_ends.web.limits import Refused
from kortspill.front_ends.web.network import Network
from kortspill.front_ends.web.streams import Stream
from kortspill.front_ends.web.table import WebTable
from kortspill.front_ends.web.voices import TALK_BYTES_A_SECOND, Voices
from kortspill.intents import LONGEST_UTTERANCE

#: The room's own microphone may pass on the same words this much later than a page.
ECHO_S = 2


def path_for(key: str) -> str:
    return f"/at/{key}"


@dataclass(frozen=True)
class Visit:
    request: web.Request
    key: str
    viewer: Viewer
    table: WebTable
    network: Network
    voices: Voices

    async def page(self) -> web.StreamResponse:
        return web.Response(body=(PAGE / "index.html").read_bytes(), content_type="text/html")

    async def events(self) -> web.StreamResponse:
        query = Body(self.request.query)
        stream = Stream(self.key, query.id("page"), has_sound=query.get("sound", str) == "on")
        await self.table.open(stream, self.viewer)
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        try:
            with contextlib.suppress(ConnectionError):
                await response.prepare(self.request)
                async for event in stream.events():
                    await response.write(event)
        finally:
            self.table.close(stream)
        return response

    # Playing.

    async def say(self) -> web.StreamResponse:
        """A sentence, a card, or a card with the sentence that it stands for."""
        body, person = await read_json(self.request), self.viewer.person
        version, text, code = (
            body.need("version", int),
            body.get("text", str),
            body.get("card", str),
        )
        if len(text or "") > LONGEST_UTTERANCE:
            raise Refused(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too_much")
        if code is None:
            sentence = body.need("text", str)
            if not self._is_repeat(body):
                await self.table.visit(
                    lambda room: saying.say_text(room, person, version, sentence)
                )
            return web.json_response({})
        try:
            card = Card.from_code(code)
        except ValueError:
            raise junk("card") from None
        if not self._is_repeat(body):
            await self.table.visit(lambda room: saying.tap_card(room, person, version, card, text))
        return web.json_response({})

    async def consent(self) -> web.StreamResponse:
        """A tapped yes or no to a proposal."""
        body, person = await read_json(self.request), self.viewer.person
        number, is_yes = body.need("proposal", int), body.need("yes", bool)
        if not self._is_repeat(body):
            await self.table.visit(
                lambda room: saying.answer_proposal(room, person, number, is_yes=is_yes)
            )
        return web.json_response({})

    async def listen(self) -> web.StreamResponse:
        """The talk button has been pressed."""
        self.table.talk_ends_at = time.monotonic() + limits.TALK_S
        await self.voices.prepare(await self.table.visit(lambda room: room.dialogue.situation))
        return web.json_response({})

    async def talk(self) -> web.StreamResponse:
        query, person = Body(self.request.query), self.viewer.person
        self.table.talk_ends_at = time.monotonic() + ECHO_S
        try:
            version = int(query.id("version"))
        except ValueError:
            raise junk("version") from None
        too_long = Refused(HTTPStatus(413), "talk_too_long", seconds=limits.TALK_S)
        pcm = await read_bytes(self.request, limits.TALK_S * TALK_BYTES_A_SECOND, too_long)
        if len(pcm) % 2:
            raise junk("PCM")
        if not pcm or self._is_repeat(query):
            return web.json_response({})
        situation = await self.table.visit(lambda room: saying.situation_for(room, person))
        heard = await self.voices.hear(pcm, situation)
        await self.table.visit(lambda room: saying.say_heard(room, person, version, heard))
        return web.json_response({"heard": heard.text})

    async def speech(self) -> web.StreamResponse:
        text = Body(self.request.query).need("text", str)
        if len(text) > limits.SPEECH_CHARACTERS:
            raise Refused(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too_much")
        public = await self.table.public()
        wav = await self.voices.speak(text, public.speech_speed, public.volume)
        return web.Response(body=wav, content_type="audio/wav")

    async def sound(self) -> web.StreamResponse:
        """Whether the page can be heard, which decides what the others say."""
        body = await read_json(self.request)
        if stream := self.table.stream_of(self.key, body.id("page")):
            stream.has_sound = body.need("on", bool)
        return web.json_response({})

    # Setting up.

    async def offers(self) -> web.StreamResponse:
        reading, taken = (
            seating.set_up_reading(await read_json(self.request)),
            self.table.keys.taken,
        )
        return web.json_response(
            await self.table.visit(lambda room: seating.offers(room, reading, taken))
        )

    async def set_up(self) -> web.StreamResponse:
        body, person = await read_json(self.request), self.viewer.person
        version, reading = body.need("version", int), seating.set_up_reading(body)
        if not self._is_repeat(body):
            await self.table.visit(lambda room: seating.set_up(room, person, version, reading))
        return web.json_response({})

    async def invitations(self) -> web.StreamResponse:
        """The link to join by, at each address that a phone may reach."""
        path, found = path_for(self.table.keys.key_for(JOINING)), []
        for address in self.network.addresses():
            link = self.network.origin(address) + path
            code = ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]
            found.append({"address": address, "link": link, "code": code})
        return web.json_response({"lan": self.network.lan, "invitations": found})

    async def sit(self) -> web.StreamResponse:
        """Give a seat's link. One that has been played from needs a yes from the table's page."""
        body, table, keys = await read_json(self.request), self.table, self.table.keys
        text = body.need("name", str)
        if (await table.public()).name_of(self.viewer.person):
            raise Refused(HTTPStatus.FORBIDDEN, "not_from_here")
        player = await table.visit(lambda room: seating.identify(room, text))
        if player.id not in keys.taken and len(keys.taken) >= limits.SEATS:
            raise Refused(HTTPStatus.CONFLICT, "table_full")
        has_played = await table.visit(lambda room: room.dialogue.has_hand_in_play(player.id))
        if self.viewer.role is Role.TABLE:
            if player.id in keys.taken:
                raise Refused(HTTPStatus.CONFLICT, "seat_taken", name=player.name)
        elif player.id != self.viewer.person and (has_played or keys.has_been_taken(player.id)):
            if not table.claims.ask(player.id, player.name, body.get("page", str) or ""):
                await table.refresh()
                return web.json_response({"waiting": True})
            keys.free(player.id)
        keys.take(player.id, player.name)
        await table.visit(lambda room: seating.admit(room, player))
        await table.refresh()
        return web.json_response({"link": path_for(keys.key_for(seat(player.id)))})

    async def approve(self) -> web.StreamResponse:
        body = await read_json(self.request)
        self.table.claims.answer(body.need("name", str), is_approved=body.need("yes", bool))
        await self.table.refresh()
        return web.json_response({})

    async def free(self) -> web.StreamResponse:
        name = (await read_json(self.request)).need("name", str)
        person = (await self.table.public()).id_of(name)
        if person and person in self.table.keys.taken:
            self.table.keys.free(person)
            await self.table.visit(lambda room: seating.announce(room, "seat_is_free", name))
        return web.json_response({})

    async def stand_in(self) -> web.StreamResponse:
        body = await read_json(self.request)
        name, away = body.need("name", str), body.need("away", bool)
        if name not in (await self.table.public()).people:
            raise junk("name")
        await self.table.visit(lambda room: seating.hand_to_computer(room, name, away=away))
        return web.json_response({})

    def _is_repeat(self, body: Body) -> bool:
        return self.table.is_repeat(self.key + body.id("id"))


Answer = Callable[[Visit], Awaitable[web.StreamResponse]]
PLAYERS = (Role.TABLE, Role.SEAT)

#: Method, path after the page's own, who may ask, and the answer.
ROUTES: list[tuple[str, str, tuple[Role, ...], Answer]] = [
    ("GET", "", tuple(Role), Visit.page),
    ("HEAD", "", tuple(Role), Visit.page),
    ("GET", "/events", tuple(Role), Visit.events),
    ("POST", "/say", PLAYERS, Visit.say),
    ("POST", "/consent", PLAYERS, Visit.consent),
    ("POST", "/listen", PLAYERS, Visit.listen),
    ("POST", "/talk", PLAYERS, Visit.talk),
    ("GET", "/speech", PLAYERS, Visit.speech),
    ("POST", "/sound", PLAYERS, Visit.sound),
    ("POST", "/set-up", PLAYERS, Visit.set_up),
    ("POST", "/offers", (Role.TABLE,), Visit.offers),
    ("GET", "/invitations", (Role.TABLE,), Visit.invitations),
    ("POST", "/sit", tuple(Role), Visit.sit),
    ("POST", "/approve", (Role.TABLE,), Visit.approve),
    ("POST", "/free", (Role.TABLE,), Visit.free),
    ("POST", "/stand-in", (Role.TABLE,), Visit.stand_in),
]
