"""Choosing the game, the players and the house rules by tapping. Work for a room's own thread."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from http import HTTPStatus
from typing import Any

from kortspill.binding import bind
from kortspill.commands.base import Command, Value
from kortspill.commands.common import ComeBack, Leave, NewGame, SetUp
from kortspill.dialogue.rule_menu import rule_choices, rule_sets
from kortspill.dialogue.setup.line_up import check_names
from kortspill.engine.contract import RuleError
from kortspill.engine.players import BadName, Player, PlayerId, clean_name
from kortspill.front_ends.web import limits
from kortspill.front_ends.web.bodies import Body, junk
from kortspill.front_ends.web.json_values import Json, plain
from kortspill.front_ends.web.limits import Refused
from kortspill.front_ends.web.saying import answer
from kortspill.lang.nb.inflection import WORDS
from kortspill.lang.nb.phrasebook import label
from kortspill.registry import ALL_GAMES, definition_of
from kortspill.service.room import Room
from kortspill.utterance import Heard


def offers(room: Room, command: SetUp, taken: Mapping[PlayerId, str]) -> Json:
    """List what the table's page has to choose from, with the rules in `command` chosen."""
    if (game := command.game) is None:
        raise junk("game")
    try:
        rules = room.dialogue.house_rules(game, command)
    except RuleError:
        raise junk("rules") from None
    public = room.dialogue.look().public
    return {
        "sets": plain(rule_sets(game, rules)),
        "rules": plain(rule_choices(game, rules)),
        "waiting": sorted(name for person, name in taken.items() if not public.name_of(person)),
    }


def set_up_command(body: Body) -> SetUp:
    """Read a set-up request. With a game it starts one; without, it only seats people."""
    command = SetUp()
    if (game := body.get("game", str)) is not None:
        if game not in ALL_GAMES:
            raise junk("game")
        rules = _rules(game, body.get("rules", dict) or {})
        command = NewGame(game=game).updated_by(bind(NewGame.intent, rules))
    if (specs := body.get("players", list)) is not None:
        seats = tuple(_players(specs))
        command = replace(command, seats=seats, children=tuple(p.name for p in seats if p.child))
    return replace(command, real_cards=body.get("real_cards", bool))


def set_up(room: Room, person: PlayerId | None, version: int, command: Command) -> None:
    """Carry out a set-up. The table's page has confirmed it; a seat is asked by the dialogue."""
    if room.dialogue.look().public.version != version:
        raise Refused(HTTPStatus.CONFLICT, "too_late")
    if person is None:
        room.dialogue.start_afresh()
    _hear(room, command, person)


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
    if not (public.in_game or public.name_of(player.id)):
        seated = [each for each in public.players if each.name != WORDS["unnamed"]]
        _hear(room, SetUp(seats=(*seated, player)))
    elif set(public.people) != {player.name}:
        announce(room, "seat_is_taken", player.name)


def unseat(room: Room, person: PlayerId) -> None:
    """Take somebody out of the line-up, unless that would cost a game."""
    public = room.dialogue.look().public
    if (name := public.name_of(person)) and public.board is None:
        _hear(room, SetUp(without=(name,)))


def hand_to_computer(room: Room, name: str, *, away: bool) -> None:
    _hear(room, (Leave if away else ComeBack)(player=name))


def announce(room: Room, key: str, name: str | None = None) -> None:
    answer(room, None, lambda dialogue, _: dialogue.announce(key, name=name))


def _hear(room: Room, command: Command, person: PlayerId | None = None) -> None:
    heard = Heard("", replace(command, confirmed=person is None))
    answer(
        room,
        person,
        lambda table, name: table.hear(heard, player=name, addressed=True),
    )


def _rules(game: str, values: dict[str, Any]) -> dict[str, Value]:
    """Refuse rules that were not offered. Whether they go together is for the dialogue."""
    usual = definition_of(game).rules_type()
    rules = [option for choice in rule_choices(game, usual) for option in choice.options]
    offered = [pair for each in (*rule_sets(game, usual), *rules) for pair in each.values.items()]
    for key, value in values.items():
        # A number from the command line or the settings is offered too.
        is_number = type(value) is int and any(k == key and type(v) is int for k, v in offered)
        if not (is_number or (type(value) is str and (key, value) in offered)):
            raise junk("rules")
    return values


def _players(specs: Sequence[object]) -> list[Player]:
    if len(specs) > limits.SEATS or not all(isinstance(spec, str) for spec in specs):
        raise junk("players")
    try:
        players = [Player.from_spec(str(spec)) for spec in specs]
        check_names([player.name for player in players if player.name != WORDS["unnamed"]])
    except BadName as error:
        raise _bad_name(error) from None
    except ValueError:
        raise junk("players") from None
    has_person = any(player.is_person for player in players)
    return players if has_person else [Player(WORDS["unnamed"]), *players]


def _bad_name(error: BadName) -> Refused:
    return Refused(HTTPStatus.BAD_REQUEST, "bad_name", why=label(f"name_{error.fault.name}"))
