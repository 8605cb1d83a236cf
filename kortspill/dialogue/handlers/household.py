"""Handlers for who plays, what they are called, how old they are, and what they have won."""

from kortspill.commands.common import (
    Age,
    ChildMode,
    History,
    RemovePlayer,
    Rename,
    ResetHistory,
    SetUp,
    WhoPlays,
)
from kortspill.dialogue import consent, needs
from kortspill.dialogue.handlers.dispatch import handle
from kortspill.dialogue.handlers.preferences import carry_on
from kortspill.dialogue.hosts import results
from kortspill.dialogue.questions.asking import ask_sender, confirm
from kortspill.dialogue.questions.kinds import YesOrNo
from kortspill.dialogue.seats import UNNAMED
from kortspill.dialogue.setup import new_game, renaming
from kortspill.dialogue.setup.line_up import check_names
from kortspill.dialogue.turn import Turn
from kortspill.engine.players import BadName, check_distinct, clean_name
from kortspill.lang.nb.phrasebook import Amount, Phrase
from kortspill.registry import GAMES

#: From this age, no child's seat is offered.
OLD_ENOUGH = 8


@handle.register
def players(command: WhoPlays, turn: Turn) -> None:
    if not turn.seats.players:
        turn.say("nobody_seated")
        return
    new_game.name_players(turn, in_full=True)
    for player in turn.seats.players:
        if years := turn.session.settings.ages.get(player.name):
            turn.say("age", name=player.name, years=years)


@handle.register
def remove(command: RemovePlayer, turn: Turn) -> None:
    name = command.player
    if turn.seats.seat_of(name) is None:
        turn.say("not_playing", name=name)
    else:
        handle(SetUp(without=(str(name),), confirmed=command.confirmed), turn)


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
    if name and seat is None:
        turn.say("not_seated", name=name)
        return
    if seat is None or seat not in turn.seats.people:
        turn.say("age_of_whom")
        return
    player = turn.seats.players[seat]
    if player.name != UNNAMED and years:
        turn.session.settings.ages[player.name] = years
    turn.say("age", name=turn.person(seat), years=years)
    if years < OLD_ENOUGH and not player.child:
        offer = YesOrNo(ChildMode(player=player.name))
        ask_sender(turn, offer, "offer_child_seat", player=turn.person(seat))
    else:
        carry_on(turn)


def _introduce(turn: Turn, name: str) -> None:
    """Give the name to an unnamed lone player, silently, unless it is the computer's."""
    if turn.seats.seat_of(name) is None:
        start = len(turn.script.lines)
        handle(SetUp(me=(name,)), turn)
        turn.script.cut(start)


@handle.register
def history(command: History, turn: Turn) -> None:
    games = [command.game] if command.game else GAMES
    tallies = {game: wins for game in games if (wins := results.wins_by_name(turn, game))}
    for game, wins in tallies.items():
        turn.say("tally_of", game=game)
        for name, count in wins.most_common():
            seat = turn.seats.seat_of(name)
            player = name if seat is None else turn.person(seat)
            turn.say("tally", player=player, times=Amount(count, "times"))
    if not tallies:
        turn.say("tally_empty")


@handle.register
def reset_history(command: ResetHistory, turn: Turn) -> None:
    wish = Phrase("wish_reset_history", {"name": turn.sender_name})
    # Anybody with the join link can seat a newcomer, so those who have played decide.
    games = turn.session.archive.other_games()
    have_played = {player.id for game in games if game.winners for player in game.players}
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
