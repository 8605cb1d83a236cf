"""Handing taps, text and talk to the dialogue. All of it runs in a room's thread."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from http import HTTPStatus

from kortspill.commands.base import Command, Trait, Verb
from kortspill.commands.common import Hint
from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.public_state import PublicState
from kortspill.dialogue.response import Response
from kortspill.engine.cards import Card
from kortspill.engine.players import PlayerId
from kortspill.front_ends.web import album, buttons, reports
from kortspill.front_ends.web.json_values import Json
from kortspill.front_ends.web.limits import Refused
from kortspill.front_ends.web.setting_up import SetUpScreen
from kortspill.front_ends.web.tokens import Viewer
from kortspill.registry import definition_of
from kortspill.service.room import Room
from kortspill.utterance import Heard, Situation


def say_heard(room: Room, person: PlayerId | None, version: int, heard: Heard) -> None:
    answer(
        room,
        person,
        lambda table, name: table.hear(heard, player=name, version=version, addressed=True),
    )


def tap(
    room: Room, viewer: Viewer, version: int, data: Json | None, card: Card | None = None
) -> None:
    """Take a tapped button or card. A card without a command is no move: the table says why."""
    response = room.dialogue.look()
    command: Command
    if data is None:
        verbs = definition_of(response.public.game).verbs if response.public.game else ()
        command = next((verb() for verb in verbs if verb.has(Trait.NAMES_A_CARD)), Hint())
    elif found := buttons.find(data, _offered(room, response, viewer, version)):
        command = found
    else:
        _say_too_late(room, viewer)
        return
    if card and isinstance(command, Verb) and command.has(Trait.NAMES_A_CARD):
        # An offer may name just the rank, but it is the card under the finger that is played.
        command = command.with_card(card)
    say_heard(room, viewer.person, version, Heard("", command))


def _offered(room: Room, response: Response, viewer: Viewer, version: int) -> Iterator[Command]:
    taken, is_stale = room.screens.owners, version != response.public.version
    yield from (offer.command for offer in buttons.offers_for(response, viewer, taken))
    # A choice is as good after somebody's move, but a game is left only by those who saw it last.
    commands = SetUpScreen(response.public, viewer, taken).commands
    yield from (each for each in commands if each.has(Trait.PREPARES) or not is_stale)
    yield from album.commands(response.public)


def report(
    room: Room, viewer: Viewer, version: int, read: Callable[[PublicState], Command | None]
) -> None:
    """Take a form or a cell of the sheet, which `read` makes a command of."""
    public = room.dialogue.look().public
    if reports.may_report(public, viewer) and (command := read(public)):
        say_heard(room, viewer.person, version, Heard("", command))
    else:
        _say_too_late(room, viewer)


def _say_too_late(room: Room, viewer: Viewer) -> None:
    answer(room, viewer.person, lambda table, name: table.say_too_late(player=name))


def situation_for(room: Room, person: PlayerId | None) -> Situation:
    """Return what the ear may know. It leans to the legal moves, which are their owner's secret."""
    dialogue = room.dialogue
    situation, public = dialogue.situation_for(dialogue.name_of(person)), dialogue.look().public
    is_awaited = person in (None, public.id_of(public.awaited))
    return replace(situation, expected=situation.expected if is_awaited else (), unanswered=0)


def answer(
    room: Room, person: PlayerId | None, respond: Callable[[Dialogue, str | None], Response]
) -> None:
    """Have `respond` answer that person, whom it gets by name, and pass it on to the pages."""
    dialogue = room.dialogue
    name = dialogue.name_of(person)
    if person and not name:
        raise Refused(HTTPStatus.CONFLICT, "not_seated")
    if dialogue.has_quit:
        dialogue.start_afresh()
    room.publish(respond(dialogue, name), person, from_page=True)
