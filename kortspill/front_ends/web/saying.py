"""Taps, text and talk, handed to the dialogue. All of it is work for a room's own thread."""

from collections.abc import Callable
from dataclasses import replace
from http import HTTPStatus

from kortspill.commands.base import Trait, Verb
from kortspill.commands.common import (
    NOTHING,
)
from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.response import Response
from kortspill.engine.cards import Card
from kortspill.engine.players import PlayerId
from kortspill.front_ends.web.limits import Refused
from kortspill.intents import Heard, Situation
from kortspill.lang.nb.parser import parse
from kortspill.registry import definition_of
from kortspill.service.room import News, ServedRoom


def say_text(room: ServedRoom, person: PlayerId | None, version: int, text: str) -> None:
    answer(
        room,
        person,
        lambda table, name: table.read(text, player=name, version=version, addressed=True),
    )


def say_heard(room: ServedRoom, person: PlayerId | None, version: int, heard: Heard) -> None:
    answer(
        room,
        person,
        lambda table, name: table.hear(heard, player=name, version=version, addressed=True),
    )


def answer_proposal(
    room: ServedRoom, person: PlayerId | None, number: int, *, is_yes: bool
) -> None:
    answer(
        room, person, lambda table, name: table.answer_proposal(number, is_yes=is_yes, player=name)
    )


def tap_card(
    room: ServedRoom, person: PlayerId | None, version: int, card: Card, move: str | None
) -> None:
    """`move` is the sentence that the card stands for. Without one, the table says why not."""
    situation = room.dialogue.situation
    verbs = definition_of(situation.game).verbs if situation.game else ()
    plain = next((verb() for verb in verbs if verb.has(Trait.NAMES_A_CARD)), NOTHING)
    reading = parse(move, situation) if move else plain
    if isinstance(reading, Verb) and reading.has(Trait.NAMES_A_CARD):
        # A sentence may name just the rank, but it is the card under the finger that is played.
        reading = reading.with_card(card)
    say_heard(room, person, version, Heard("", reading))


def situation_for(room: ServedRoom, person: PlayerId | None) -> Situation:
    """The ear leans to the legal moves, which only their owner may learn of."""
    situation, public = room.dialogue.situation, room.dialogue.look().public
    is_awaited = person in (None, public.id_of(public.awaited))
    return situation if is_awaited else replace(situation, expected=())


def answer(
    room: ServedRoom, person: PlayerId | None, respond: Callable[[Dialogue, str | None], Response]
) -> None:
    """Have `respond` answer that person, whom it gets by name, and pass it on to the pages."""
    dialogue = room.dialogue
    public = dialogue.look().public
    name = public.name_of(person)
    if person and not name:
        raise Refused(HTTPStatus.CONFLICT, "not_seated")
    if public.has_quit:
        dialogue.start_afresh()
    room.note(News(respond(dialogue, name), person, from_page=True))
