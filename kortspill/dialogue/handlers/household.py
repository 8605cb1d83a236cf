"""Handlers for who plays, what they are called, how old they are, and what they have won."""

from dataclasses import replace

from kortspill.commands.common import (
    SPEAKER,
    Age,
    Forget,
    RemovePlayer,
    Rename,
    ResetHistory,
    SetUp,
    WhoPlays,
)
from kortspill.dialogue import consent, members, needs
from kortspill.dialogue.handlers.dispatch import handle
from kortspill.dialogue.handlers.preferences import carry_on
from kortspill.dialogue.hosts import results
from kortspill.dialogue.questions.asking import confirm
from kortspill.dialogue.seats import UNNAMED
from kortspill.dialogue.setup import ages, new_game, renaming
from kortspill.dialogue.setup.line_up import check_names
from kortspill.dialogue.turn import Turn
from kortspill.engine.contract import FEWEST_PLAYERS
from kortspill.engine.players import BadName, check_distinct, clean_name
from kortspill.lang.nb.phrasebook import Phrase
from kortspill.storage.household import Member


@handle.register
def players(command: WhoPlays, turn: Turn) -> None:
    if not turn.seats.players:
        turn.say("nobody_seated")
        return
    household = turn.session.household
    known = {p.name: years for p in turn.seats.players if (years := household.age_of(p.id))}
    new_game.name_players(turn, ages=known)
    results.announce_who_is_away(turn)
    if waiting := members.waiting(turn.session):
        turn.say("joins_next_game", players=[member.name for member in waiting])


@handle.register
def remove(command: RemovePlayer, turn: Turn) -> None:
    names = (command.player or SPEAKER, *command.others)
    handle(SetUp(without=names, confirmed=command.confirmed), turn)


@handle.register
def forget(command: Forget, turn: Turn) -> None:
    session, asked = turn.session, (command.player or turn.sender_name, *command.others)
    found = {name: members.person_named(session, name) for name in asked}
    people = [member for member in found.values() if member]
    names = [member.name for member in people]
    seated = tuple(name for name in names if turn.seats.seat_of(name) is not None)
    wish = Phrase("wish_to_forget", {"name": turn.sender_name, "people": names})
    if unknown := [name for name, member in found.items() if member is None]:
        turn.say("forget_whom" if None in unknown else "unknown_person", name=unknown)
    elif seated and session.has_begun:
        turn.say("forget_in_game", name=list(seated))
    elif consent.propose(turn, command, needs.of_another_adult(turn), wish):
        return
    elif not command.confirmed:
        confirm(turn, command, "confirm_forget", name=names)
    else:
        turn.say("forgotten", name=names)
        _delete(turn, people)


def _delete(turn: Turn, people: list[Member]) -> None:
    """Take people out of the household, and deal again if they had been dealt in."""
    session, ids = turn.session, {member.id for member in people}
    is_seated = any(player.id in ids for player in session.players)
    game = turn.table.game.id if is_seated and session.in_game else None
    staying = [replace(each, away=False) for each in session.players if each.id not in ids]
    rules = turn.table.rules if game else None
    if is_seated:
        new_game.clear_table(turn)
    remembered = staying if is_seated else [p for p in session.settings.players if p.id not in ids]
    session.settings.players = remembered if any(p.is_person for p in remembered) else []
    for member in people:
        session.household.forget(member.id)
        session.settings.forget(member.name)
    session.raise_version()
    if game and rules and len(session.settings.players) >= FEWEST_PLAYERS:
        new_game.start_game(turn, game, session.settings.players, rules, read_back=True)
    else:
        carry_on(turn)


@handle.register
def rename(command: Rename, turn: Turn) -> None:
    others = [seat for seat in range(len(turn.seats.players)) if seat != turn.speaker]
    named = turn.seats.seat_of(command.player)
    seat = others[0] if named is None and len(others) == 1 else named
    if seat is None:
        turn.say("rename_whom", name=command.name)
        return
    player = turn.seats.players[seat]
    try:
        new = clean_name(str(command.name))
        check_names([new])
        check_distinct([new, *(each.name for each in turn.seats.players if each != player)])
        renaming.check_not_taken(turn, player, new)
        wish = Phrase(
            "wish_rename_other", {"name": turn.sender_name, "old": player.name, "new": new}
        )
        if consent.propose(turn, command, needs.of_each(turn, [player]), wish):
            return
        renaming.rename(turn, player, new)
    except BadName as error:
        turn.say(f"name_{error.fault.name}")
        return
    turn.say("renamed", old=player.name, new=new)
    carry_on(turn)


@handle.register
def note_age(command: Age, turn: Turn) -> None:
    name, years = command.player, command.years or 0
    if name and [turn.seats.name_of(seat) for seat in turn.seats.people] in ([], [UNNAMED]):
        _introduce(turn, name)
    seat = turn.seats.seat_of(name) if name else turn.speaker
    name = turn.seats.name_of(seat) or name or UNNAMED
    if told := ages.remember(turn, [(name, years)], turn.seats.players):
        ages.say_ages(turn, told)
        if not ages.offer_child_seats(turn, told):
            carry_on(turn)


def _introduce(turn: Turn, name: str) -> None:
    """Give the name to an unnamed lone player, silently, unless it is the computer's."""
    if turn.seats.seat_of(name) is None:
        start = len(turn.script.lines)
        handle(SetUp(me=(name,)), turn)
        turn.script.cut(start)


@handle.register
def reset_history(command: ResetHistory, turn: Turn) -> None:
    wish = Phrase("wish_reset_history", {"name": turn.sender_name})
    # Anybody with the join link can seat a newcomer, so those who have played decide.
    have_played = {id for game in turn.session.archive.other_results() for id in game.players}
    consents = needs.of_another_adult(turn, preferably=have_played)
    if consent.propose(turn, command, consents, wish):
        return
    if not command.confirmed:
        confirm(turn, command, "confirm_reset")
        return
    if not turn.session.in_game:
        new_game.clear_table(turn)
    if turn.session.archive.put_away_finished():
        turn.session.next_game.scores.clear()
        if turn.session.tabletop:
            turn.session.tabletop.reset_wins()
        turn.session.raise_version()
        turn.say("tally_reset")
    carry_on(turn)
