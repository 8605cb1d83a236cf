"""Taps, text and talk, handed to the dialogue. All of it is work for a room's own thread."""

from collections.abc import Callable
from dataclasses import replace
from http import HTTPStatus

from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.response import Response
from kortspill.engine.cards import Card
from kortspill.intents import NOTHING, Heard, Reading, Situation, Trait
from kortspill.lang.nb.parser import read
from kortspill.lang.nb.templates import moves_of
from kortspill.service.room import News, ServedRoom
from kortspill.shells.web.limits import Refused


def say_text(room: ServedRoom, name: str | None, version: int, text: str) -> None:
    answer(room, name, lambda table: table.read(text, player=name, version=version, addressed=True))


def say_heard(room: ServedRoom, name: str | None, version: int, heard: Heard) -> None:
    answer(
        room, name, lambda table: table.hear(heard, player=name, version=version, addressed=True)
    )


def tap_card(
    room: ServedRoom, name: str | None, version: int, card: Card, move: str | None
) -> None:
    """`move` is the sentence that the card stands for. Without one, the table says why not."""
    situation = room.dialogue.situation
    if move:
        reading = read(move, situation)
    else:
        intents = (each for each in moves_of(situation.game) if each.has(Trait.NAMES_A_CARD))
        reading = next((Reading.of(each, rank=card.rank.code) for each in intents), NOTHING)
    if reading.is_move:
        # A sentence may name just the rank, but it is the card under the finger that is played.
        reading = reading.but(suit=card.suit.value, preferred_suit=card.suit.value)
    say_heard(room, name, version, Heard("", reading))


def situation_for(room: ServedRoom, name: str | None) -> Situation:
    """The ear leans to the legal moves, which only their owner may learn of."""
    situation = room.dialogue.situation
    is_awaited = name in (None, room.dialogue.look().scene.awaited)
    return situation if is_awaited else replace(situation, expected=())


def answer(room: ServedRoom, name: str | None, respond: Callable[[Dialogue], Response]) -> None:
    dialogue = room.dialogue
    before = dialogue.look().scene
    if name is not None and name not in before.people:
        raise Refused(HTTPStatus.CONFLICT, "not_seated")
    if before.has_quit:
        dialogue.start_afresh()
    response = respond(dialogue)
    is_unchanged = replace(before, prompt=response.scene.prompt) == response.scene
    is_aside = name is not None and is_unchanged and not response.for_seat().events
    room.note(News(response, name, from_page=True, is_aside=is_aside))
