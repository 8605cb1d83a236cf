"""Turning «alle sammen», «de samme som sist» and «jeg» in a set-up into names."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from kortspill.commands.common import SPEAKER, NewGame, SetUp
from kortspill.dialogue import members
from kortspill.dialogue.seats import UNNAMED
from kortspill.dialogue.turn import Turn
from kortspill.engine.contract import FEWEST_PLAYERS
from kortspill.engine.players import Player
from kortspill.storage.spelling import is_among


def with_names(turn: Turn, command: SetUp) -> SetUp:
    """Return the command with a name for each person that it means.

    Where that is unclear, it has `unnamed_people` or a seat without a name, and so is asked about.
    """
    command = _as_known(turn, command)
    if command.everybody:
        command = _everybody(turn, command)
    elif command.same:
        command = _as_last_time(turn, command)
    if command.me and command.people and not is_among(command.me[0], command.people):
        command = replace(command, people=(*command.me, *command.people))
    if len(command.people) >= (command.unnamed_people or 0):
        command = replace(command, unnamed_people=None)
    return _with_those_waiting(turn, _with_those_of_age(turn, command))


def _as_known(turn: Turn, command: SetUp) -> SetUp:
    """Spell each name as the table knows it, and put the speaker's in place of «jeg»."""
    seats = turn.seats
    lone = None if seats.is_shared else next((p.name for p in seats.players if p.is_person), None)
    speaker = next(iter(command.me), None) or turn.sender_name or lone or UNNAMED

    def known(name: str) -> str:
        name = speaker if name in (SPEAKER, UNNAMED) else name
        member = members.person_named(turn.session, name)
        return seats.name_of(seats.seat_of(name)) or (member.name if member else name)

    def all_known(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(map(known, names))

    return replace(
        command,
        me=all_known(command.me),
        people=all_known(command.people),
        joining=all_known(command.joining),
        without=all_known(command.without),
        ages=tuple((known(name), years) for name, years in command.ages),
    )


def _everybody(turn: Turn, command: SetUp) -> SetUp:
    """Seat the whole household, or the latest line-up of the size that was said."""
    names = {member.id: member.name for member in members.people(turn.session)}
    size = command.unnamed_people or len(names)
    line_ups = [*turn.session.household.line_ups, tuple(names)]
    fitting = (each for each in line_ups if len(each) == size and names.keys() >= set(each))
    found = [names[id] for id in next(fitting, ())]
    command = replace(command, everybody=False, same=False)
    if len(command.people) == command.unnamed_people:
        return command
    if len(found) < FEWEST_PLAYERS:
        return replace(command, unnamed_people=max(size, FEWEST_PLAYERS, len(command.people) + 1))
    if turn.session.has_begun:  # Nobody changes places in mid-game.
        found = [*_joined([p.name for p in turn.seats.players if p.name in found], found)]
    return replace(command, people=_joined(found, command.people), unnamed_people=None)


def _as_last_time(turn: Turn, command: SetUp) -> SetUp:
    session, household = turn.session, turn.session.household
    has_played = session.tabletop is not None and session.tabletop.has_begun
    last = session.players if has_played else session.last_players or session.players
    seats = tuple(
        household.with_own_seat(Player(household.name_of(each), each.level, id=each.id))
        for each in last
        if each.id in household.members
    )
    if not seats:
        return replace(command, same=False, unnamed_people=FEWEST_PLAYERS)
    joining = _joined(command.joining, command.people)
    return replace(command, same=False, seats=seats, people=(), joining=joining)


def _with_those_of_age(turn: Turn, command: SetUp) -> SetUp:
    """Seat those whose ages are given too, unless that would take a new deal."""
    session, seats = turn.session, turn.seats
    named = [name for name, _ in command.ages if not is_among(name, command.without)]
    seated = [player.name for player in seats.players if player.is_person]
    if not named:
        return command
    if command.people:
        people = _joined(command.people, [] if command.joining else named)
        is_as_seated = session.has_begun and {*people} == {*seated}
        return replace(command, people=() if is_as_seated else people)
    has_no_names = {*seated} <= {UNNAMED} and not session.has_begun
    is_free = isinstance(command, NewGame) or not session.in_game or has_no_names
    if command.joining or not is_free or all(seats.seat_of(name) is not None for name in named):
        return command
    return replace(command, people=_joined(command.me, named), wish=True)


def _with_those_waiting(turn: Turn, command: SetUp) -> SetUp:
    """Deal in those who came during the last game, unless it is said who plays."""
    is_next_game = isinstance(command, NewGame) or (
        command.is_about_players and not turn.session.in_game
    )
    is_said = (command.people and not command.wish) or command.solo or command.seats is not None
    if is_said or not is_next_game:
        return command
    waiting = [member.name for member in members.waiting(turn.session)]
    return replace(command, joining=_joined(waiting, command.joining))


def _joined(names: Sequence[str], more: Iterable[str]) -> tuple[str, ...]:
    return (*names, *(name for name in dict.fromkeys(more) if not is_among(name, names)))
