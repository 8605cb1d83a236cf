"""Who sits where, as the pages decide it. Work for a room's own thread."""

from dataclasses import replace
from http import HTTPStatus

from kortspill.commands.base import Command
from kortspill.commands.common import ComeBack, Leave
from kortspill.commands.draft import SitDown, StandUp
from kortspill.dialogue.setup.line_up import check_names
from kortspill.engine.players import BadName, Player, PlayerId, clean_name
from kortspill.front_ends.web import limits
from kortspill.front_ends.web.limits import Refused
from kortspill.front_ends.web.saying import answer
from kortspill.lang.nb.phrasebook import label
from kortspill.service.room import Room
from kortspill.utterance import Heard


def add_player(room: Room, text: str) -> None:
    """Seat somebody whose name has been typed on the set-up screen."""
    if (choices := room.dialogue.look().public.choices) is None:
        raise Refused(HTTPStatus.CONFLICT, "too_late")
    if len(choices.players) >= limits.SEATS:
        raise Refused(HTTPStatus.CONFLICT, "table_full")
    _hear(room, SitDown(name=identify(room, text).name))


def identify(room: Room, text: str) -> Player:
    """Return who is meant by a name that a phone has given, as the table spells it."""
    public = room.dialogue.look().public
    people = public.people
    everybody = [*people, *(each.name for each in public.household.people)]
    try:
        name = clean_name(text)
        if known := [each for each in everybody if each.casefold() == name.casefold()]:
            name = known[0]
        else:
            name = name[0].upper() + name[1:]
            check_names([*people, name])
    except BadName as error:
        raise _bad_name(error) from None
    return Player(name, id=room.dialogue.id_of(name))


def admit(room: Room, player: Player) -> None:
    """Tell all that a seat has got a page. A newcomer sits down at once, or after this game."""
    public = room.dialogue.look().public
    if not public.name_of(player.id):
        _hear(room, SitDown(name=player.name))
    elif set(public.people) != {player.name}:
        announce(room, "seat_is_taken", player.name)


def unseat(room: Room, person: PlayerId) -> None:
    """Take somebody out of the line-up, unless that would cost a game."""
    public = room.dialogue.look().public
    name = next((each.name for each in public.household.people if each.id == person), None)
    is_seated = public.board is None and public.name_of(person)
    if name and (is_seated or person in public.household.joining):
        _hear(room, StandUp(name=name))


def hand_to_computer(room: Room, name: str, *, away: bool) -> None:
    _hear(room, (Leave if away else ComeBack)(player=name))


def announce(room: Room, key: str, name: str | None = None) -> None:
    answer(room, None, lambda dialogue, _: dialogue.announce(key, name=name))


def _hear(room: Room, command: Command) -> None:
    heard = Heard("", replace(command, confirmed=True))
    answer(room, None, lambda table, _: table.hear(heard, addressed=True))


def _bad_name(error: BadName) -> Refused:
    return Refused(HTTPStatus.BAD_REQUEST, "bad_name", why=label(f"name_{error.fault.name}"))
