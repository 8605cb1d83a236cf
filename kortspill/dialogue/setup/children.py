"""What is settled before a game with a child: who the child is, and whether the rules are easy."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from kortspill.commands.common import SetUp
from kortspill.dialogue.hosts.rules_help import can_be_easier, rules_for
from kortspill.dialogue.questions.asking import ask_sender
from kortspill.dialogue.questions.kinds import YesOrNo
from kortspill.dialogue.setup.naming import WhoIsTheChild
from kortspill.dialogue.setup.plan import Plan
from kortspill.dialogue.turn import Turn
from kortspill.engine.cards import Deck
from kortspill.engine.contract import DECK, Rules
from kortspill.engine.players import Player

#: From this age, the animal deck is not offered.
KNOWS_NUMBERS = 7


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


def offer_easy_rules(plan: Plan, game: str, start: Callable[[SetUp, Turn], None]) -> bool:
    """Offer the easy rules, and to the youngest the animals too. Return whether it did.

    A child's own page is not asked, since a cross would start the game too: it goes on to `start`.
    """
    turn, mode = plan.turn, plan.turn.session.mode
    is_for_a_child = mode.child or any(player.child for player in plan.players)
    is_settled = plan.rules or plan.command.was_offered_easy or mode.for_program
    is_again = turn.session.tabletop is not None and turn.table.game.id == game
    if is_settled or is_again or not is_for_a_child:
        return False
    rules = rules_for(turn, game)
    easy, animals = can_be_easier(rules), _may_want_animals(plan, rules)
    if not (easy or (animals and not rules.easy)):
        return False
    usual = replace(plan.command, was_offered_easy=True, confirmed=True)
    agreed = replace(usual, easy=easy, rules=((DECK, Deck.ANIMALS.value),) * animals)
    with_easy = f"offer_easy_animals_{game}" if animals else f"offer_easy_{game}"
    if turn.is_from_a_childs_page:
        start(agreed, turn)
    else:
        key = with_easy if easy else "offer_animals"
        ask_sender(turn, YesOrNo(agreed, usual, harmless=True), key)
    return True


def _may_want_animals(plan: Plan, rules: Rules) -> bool:
    """Return whether a child may be too young for numbers, and nobody has chosen the deck."""
    session = plan.turn.session
    is_open = rules.in_force.get(DECK) == Deck.USUAL and DECK not in session.next_game.rules
    told = dict(plan.command.ages)
    ages = (
        told.get(player.name) or session.household.age_of(player.id) or 0
        for player in plan.players
        if player.child or (session.mode.child and player.is_person)
    )
    is_young = any(age < KNOWS_NUMBERS for age in ages)
    return is_open and is_young and session.mode.makes_offers and not plan.real_cards
