"""What is settled before a game with a child: who the child is, and whether the rules are easy."""

from collections.abc import Sequence
from dataclasses import replace

from kortspill.commands.common import SetUp
from kortspill.dialogue.hosts.rules_help import can_be_easier, rules_for
from kortspill.dialogue.questions.asking import ask_sender
from kortspill.dialogue.questions.kinds import YesOrNo
from kortspill.dialogue.setup.naming import WhoIsTheChild
from kortspill.dialogue.setup.plan import Plan
from kortspill.dialogue.turn import Turn
from kortspill.engine.players import Player


def ask_for_the_child(turn: Turn, command: SetUp, players: Sequence[Player]) -> bool:
    """Ask who the child is, if several sit down in child mode. Return whether it asked."""
    session, people = turn.session, [player for player in players if player.is_person]
    if not session.mode.child or session.mode.for_program or len(people) < 2:
        return False
    if command.children is not None or any(player.child for player in people):
        # Once some are known to be children, the others are not.
        session.mode = replace(session.mode, child=False)
        return False
    names = tuple(player.name for player in people)
    ask_sender(turn, WhoIsTheChild(command, names), "who_is_the_child", name=names[0])
    return True


def offer_easy_rules(plan: Plan, game: str) -> bool:
    """Offer the easy rules, so that a child's «ja» gets them. Return whether it did."""
    turn, mode = plan.turn, plan.turn.session.mode
    is_for_a_child = mode.child or any(player.child for player in plan.players)
    is_settled = plan.rules or plan.command.was_offered_easy or mode.for_program
    is_again = turn.session.tabletop is not None and turn.table.game.id == game
    if is_settled or is_again or not (is_for_a_child and can_be_easier(rules_for(turn, game))):
        return False
    usual = replace(plan.command, was_offered_easy=True, confirmed=True)
    ask_sender(turn, YesOrNo(replace(usual, easy=True), usual, harmless=True), f"offer_easy_{game}")
    return True
