"""The requests that hand out links and take them back, and their routes."""

from functools import lru_cache
from http import HTTPStatus
from urllib.parse import urlsplit

import segno
from aiohttp import web

from kortspill.front_ends.web import home_screen, limits, seating
from kortspill.front_ends.web.bodies import junk, read_json
from kortspill.front_ends.web.handlers import RequestHandler, Route, path_for
from kortspill.front_ends.web.json_values import Json
from kortspill.front_ends.web.limits import Refused
from kortspill.front_ends.web.tokens import JOINING, TELEVISION, Role, seat


async def page(asked: RequestHandler) -> web.StreamResponse:
    person = asked.viewer.person
    name = asked.table.tokens.taken.get(person) if person else None
    return home_screen.page_or_manifest(asked.request, name)


async def invitations(asked: RequestHandler) -> Json:
    """List the link to join by, at each address that a phone may reach, and who has a link."""
    tokens = asked.table.tokens
    path = path_for(tokens.token_for(JOINING))
    return {
        "lan": asked.network.lan,
        "invitations": [_invitation(origin, path) for origin in asked.network.origins()],
        "phones": sorted(tokens.taken.values()),
        "has_television": tokens.has_link(TELEVISION),
    }


@lru_cache(maxsize=64)
def _invitation(origin: str, path: str) -> Json:
    link = origin + path
    code = ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]
    return {"address": urlsplit(origin).hostname, "origin": origin, "link": link, "code": code}


# Seats.


async def own_seats(asked: RequestHandler) -> Json:
    """Say whose each of the links that a browser has kept is, if it still holds at this table."""
    links = (await read_json(asked.request)).need("links", list)
    if not all(isinstance(link, str) for link in links):
        raise junk("links")
    tokens, found = asked.table.tokens, []
    for link in links:
        viewer = tokens.viewer_with(link.removeprefix(path_for("")))
        if viewer and viewer.person and (name := tokens.taken.get(viewer.person)):
            found.append({"link": link, "name": name})
    return {"seats": found}


async def sit(asked: RequestHandler) -> Json:
    """Give a seat's link. One that has been played from needs a yes from the table's page."""
    body, table, tokens = await read_json(asked.request), asked.table, asked.table.tokens
    text, public = body.need("name", str), await table.public()
    if public.name_of(asked.viewer.person):
        raise Refused(HTTPStatus.FORBIDDEN, "not_from_here")
    player = await table.run(lambda room: seating.identify(room, text))
    if player.id not in tokens.taken and len(tokens.taken) >= limits.SEATS:
        raise Refused(HTTPStatus.CONFLICT, "table_full")
    has_played = await table.run(lambda room: room.dialogue.has_hand_in_play(player.id))
    asked.check_link()
    if asked.viewer.role is Role.TABLE:
        if player.id in tokens.taken:
            raise Refused(HTTPStatus.CONFLICT, "seat_taken", name=player.name)
    elif player.id != asked.viewer.person and (has_played or tokens.has_been_taken(player.id)):
        if not table.claims.ask(player.id, player.name, body.get("page", str) or ""):
            await table.refresh()
            return {"waiting": True}
        tokens.free(player.id)
    tokens.take(player.id, player.name)
    link = path_for(tokens.token_for(seat(player.id)))
    if not public.name_of(player.id):
        table.seated_by_phone.add(player.id)
    await table.run(lambda room: seating.admit(room, player))
    await table.refresh()
    return {"link": link}


async def approve(asked: RequestHandler) -> None:
    body = await read_json(asked.request)
    asked.table.claims.answer(body.need("name", str), is_approved=body.need("yes", bool))
    await asked.table.refresh()


async def free(asked: RequestHandler) -> None:
    """Revoke the link of somebody at the table, or in the household."""
    name, table = (await read_json(asked.request)).need("name", str), asked.table
    person = await table.run(lambda room: room.dialogue.id_of(name))
    if person in table.tokens.taken:
        table.tokens.free(person)
        await table.run(lambda room: seating.announce(room, "seat_is_free", name))


async def leave(asked: RequestHandler) -> Json:
    """Revoke the phone's own link, as after a wrong name, and give it the one to join by."""
    table, person = asked.table, asked.viewer.person
    assert person
    name, link = table.tokens.taken.get(person), path_for(table.tokens.token_for(JOINING))
    table.tokens.free(person)
    if name:
        await table.run(lambda room: seating.announce(room, "seat_is_left", name))
    if person in table.seated_by_phone:
        table.seated_by_phone.remove(person)
        await table.run(lambda room: seating.unseat(room, person))
    return {"link": link}


# Televisions.


async def pair(asked: RequestHandler) -> None:
    code, table = (await read_json(asked.request)).need("code", str), asked.table
    asked.check_link()
    asked.pairings.approve(code, table.name, lambda: path_for(table.tokens.token_for(TELEVISION)))
    await table.run(lambda room: seating.announce(room, "television_joined"))


async def unpair(asked: RequestHandler) -> None:
    asked.table.tokens.revoke({TELEVISION})
    await asked.table.refresh()


JOINERS = (Role.TABLE, Role.JOIN, Role.SEAT)

ROUTES: list[Route] = [
    ("GET", "", tuple(Role), page),
    ("HEAD", "", tuple(Role), page),
    ("GET", "/invitations", (Role.TABLE,), invitations),
    ("POST", "/own-seats", JOINERS, own_seats),
    ("POST", "/sit", JOINERS, sit),
    ("POST", "/approve", (Role.TABLE,), approve),
    ("POST", "/free", (Role.TABLE,), free),
    ("POST", "/leave", (Role.SEAT,), leave),
    ("POST", "/pair", (Role.TABLE,), pair),
    ("POST", "/unpair", (Role.TABLE,), unpair),
]
