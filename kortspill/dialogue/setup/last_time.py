"""Welcoming a child back, with a word on the last game that they finished."""

from kortspill.dialogue.seats import UNNAMED
from kortspill.dialogue.turn import Turn
from kortspill.registry import GAMES


def welcome_back(turn: Turn) -> bool:
    """Do it once an evening, before its first game. Return whether anything was said."""
    session, seats = turn.session, turn.seats
    children = {player.id: seat for seat, player in enumerate(seats.players) if player.child}
    if session.memory.has_welcomed or session.has_left_a_game or session.mode.repeatable:
        return False
    earlier = reversed(session.archive.other_results())
    last = next((e for e in earlier if e.game in GAMES and children.keys() & e.players), None)
    if last is None:
        return False
    session.memory.has_welcomed = True
    returning = [turn.person(children[id]) for id in last.players if id in children]
    if names := [each.name for each in returning if each.name != UNNAMED]:
        turn.say("hello_again", names=names)
    # A loss is not brought up.
    winners = [turn.person(children[id]) for id in last.winners if id in children]
    turn.say("last_time_won" if winners else "last_time_played", winners=winners, game=last.game)
    return True
