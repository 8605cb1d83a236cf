"""The set-up that a score sheet outlasts: newcomers, and a change to when the game ends."""

from dataclasses import asdict, replace
from typing import Any

from kortspill.commands.common import NewGame, SetUp
from kortspill.dialogue import consent, needs
from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.hosts.referee import Referee
from kortspill.dialogue.rule_menu import rule_changes
from kortspill.dialogue.setup.plan import Plan
from kortspill.dialogue.turn import Turn
from kortspill.engine.contract import ENDING_RULES
from kortspill.engine.ledger import Ledger, clean_title
from kortspill.engine.notes import RuleIs
from kortspill.lang.nb.phrasebook import Phrase
from kortspill.registry import SCORE_SHEET


def with_title(turn: Turn, command: SetUp) -> SetUp:
    """Settle what a score sheet is for. Another game's sheet has none of this one's rules."""
    table = turn.session.tabletop
    title = table.title if isinstance(table, Ledger) else None
    if not command.title:
        is_rematch = isinstance(command, NewGame) and command.game is None
        return replace(command, title=title) if is_rematch else command
    is_another = title is not None and title != clean_title(command.title)
    said = replace(command, game=SCORE_SHEET, defaults=command.defaults or is_another).said
    # A sheet that is open, and has no title yet, is given this one.
    is_named = title is None and turn.session.in_game and turn.table.game.id == SCORE_SHEET
    return (SetUp if is_named else NewGame)(**said)


def outlasts(plan: Plan) -> bool:
    """Return whether the plan changes the game on the table in a way that keeps its sheet."""
    command, table = plan.command, plan.turn.session.tabletop
    if not (isinstance(table, Ledger) and plan.game == table.game.id):
        return False
    if table.board.over:
        return command.confirmed and could_go_on(plan)
    is_new = isinstance(command, NewGame) or command.begins or not plan.real_cards
    if is_new or not (table.has_begun or command.start_score or plan.game == SCORE_SHEET):
        return False
    seated, changes = [player.id for player in table.players], _rule_changes(plan)
    keeps_seats = [player.id for player in plan.players[: len(seated)]] == seated
    has_news = bool(changes or plan.players[len(seated) :] or command.title)
    return keeps_seats and has_news and changes.keys() <= set(ENDING_RULES)


def could_go_on(plan: Plan) -> bool:
    """Return whether the game that has just ended would not have, by the plan's rules."""
    command, table = plan.command, plan.turn.session.tabletop
    if not (isinstance(table, Ledger) and table.board.over and plan.game == table.game.id):
        return False
    changes = _rule_changes(plan)
    if isinstance(command, NewGame) or command.is_about_players:
        return False
    if not (changes and changes.keys() <= set(ENDING_RULES)) or any(table.wins):
        return False
    trial = table.before(len(table.actions))
    trial.write(tuple(RuleIs(key, value) for key, value in changes.items()))
    return not trial.board.over


def must_wait(plan: Plan) -> bool:
    """Propose a change of rules from one person's seat. Return whether it waits for consent."""
    turn = plan.turn
    consents = needs.of_another_adult(turn) if _rule_changes(plan) else []
    rules = rule_changes(turn.table.game.id, turn.table.rules, plan.rules_of(turn.table.game.id))
    wish = Phrase("wish_for_ending", {"name": turn.sender_name, "rules": rules})
    return consent.propose(turn, plan.command, consents, wish)


def carry_out(plan: Plan) -> None:
    turn, changes = plan.turn, _rule_changes(plan)
    referee = host_of(turn)
    assert isinstance(referee, Referee)
    if plan.command.title:
        referee.ledger.title = clean_title(plan.command.title)
        turn.session.raise_version()
        results.announce_game(turn, "new_game")
    for player in plan.players[len(turn.table.players) :]:
        referee.join(player, plan.command.start_score)
    if changes:
        referee.change_rules(changes)


def _rule_changes(plan: Plan) -> dict[str, Any]:
    table = plan.turn.table
    return dict(sorted(asdict(plan.rules_of(table.game.id)).items() - asdict(table.rules).items()))
