"""Somebody who wants to join a game that has begun. The game goes on."""

from dataclasses import replace

from kortspill.commands.common import ComeBack, NewGame, SetUp
from kortspill.dialogue.handlers.dispatch import handle
from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.setup import ages
from kortspill.dialogue.setup.plan import Plan
from kortspill.dialogue.turn import Turn
from kortspill.engine.players import Player


def is_late(plan: Plan, said: SetUp) -> bool:
    """Return whether all that `said` asks is to add people to a game that has begun."""
    session = plan.turn.session
    only_adds = said.joining or said.everybody or said.same or (said.wish and said.people)
    if isinstance(said, NewGame) or not (only_adds and session.has_begun):
        return False
    planned = {player.id for player in plan.players if player.is_person}
    seated = {player.id for player in session.players if player.is_person}
    # A referee seats a newcomer at once.
    fits = planned == seated if session.real_cards else planned >= seated
    keeps_the_game = replace(plan, players=session.players).game_to_deal is None
    return fits and keeps_the_game and not plan.command.unnamed_people


def join_late(turn: Turn, plan: Plan, said: SetUp) -> None:
    """Keep the newcomers for the next game, and give those who were away their seats back."""
    seats, command = turn.seats, plan.command
    newcomers = [player for player in plan.players if seats.seat_with(player.id) is None]
    named = (*command.joining, *command.people)
    back = [each.name for each in seats.players if each.away and (said.same or each.name in named)]
    if newcomers:
        deal_in_next_game(turn, newcomers)
    elif not back:
        turn.say("already_playing", players=list(named) or [p.name for p in seats.players])
    ages.say_ages(turn, ages.remember(turn, command.ages, plan.players))
    if back:
        handle(ComeBack(player=back[0], others=tuple(back[1:])), turn)
    else:
        host_of(turn).go_on()


def deal_in_next_game(turn: Turn, newcomers: list[Player]) -> None:
    household = turn.session.household
    ids = (household.enrol(player).id for player in newcomers)
    household.joining = tuple(dict.fromkeys((*household.joining, *ids)))
    turn.say("joins_next_game", players=[player.name for player in newcomers])
