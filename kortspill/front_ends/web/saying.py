"""Handing taps, text and talk to the dialogue. All of it runs in a room's thread."""

from collections.abc import Callable
from dataclasses import replace
from http import HTTPStatus

from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.response import Response
from kortspill.engine.cards import Card
from kortspill.engine.players import PlayerId
from kortspill.front_ends.web.limits import Refused
from kortspill.intents import NOTHING, Heard, Reading, Situation, Trait
from kortspill.lang.nb.parser import read
from kortspill.lang.nb.templates import moves_of
from kortspill.service.room import Room


def say_heard(room: Room, person: PlayerId | None, version: int, heard: Heard) -> None:
    answer(
        room,
        person,
        lambda table, name: table.hear(heard, player=name, version=version, addressed=True),
    )


def tap_card(
    room: Room, person: PlayerId | None, version: int, card: Card, move: str | None
) -> None:
    """Play a tapped card. `move` is its sentence; without one, the table says why not."""
    situation = room.dialogue.situation
    if move:
        reading = read(move, situation)
    else:
        intents = (each for each in moves_of(situation.game) if each.has(Trait.NAMES_A_CARD))
        reading = next((Reading.of(each, rank=card.rank.code) for each in intents), NOTHING)
    if reading.is_move:
        # A sentence may name just the rank, but it is the card under the finger that is played.
        reading = reading.but(suit=card.suit.value, preferred_suit=card.suit.value)
    say_heard(room, person, version, Heard("", reading))


def situation_for(room: Room, person: PlayerId | None) -> Situation:
    """Return what the ear may know. It leans to the legal moves, which are their owner's secret."""
    situation, public = room.dialogue.situation, room.dialogue.look().public
    is_awaited = person in (None, public.id_of(public.awaited))
    return situation if is_awaited else replace(situation, expected=())


def answer(
    room: Room, person: PlayerId | None, respond: Callable[[Dialogue, str | None], Response]
) -> None:
    """Have `respond` answer that person, whom it gets by name, and pass it on to the pages."""
    dialogue = room.dialogue
    public = dialogue.look().public
    name = public.name_of(person)
    if person and not name:
        raise Refused(HTTPStatus.CONFLICT, "not_seated")
    if public.has_quit:
        dialogue.start_afresh()
    room.publish(respond(dialogue, name), person, from_page=True)
