"""Direct answers on the score sheet, which knows nothing of the game but its points."""

from kortspill.dialogue.answers.base import Answer, Answers, Context, Reply, answer
from kortspill.dialogue.answers.rules import rule_stated
from kortspill.engine.ledger import Ledger
from kortspill.games.poeng.rules import SheetBoard, SheetRules

Asked = Context[SheetBoard, SheetRules]

answers = Answers()


@answers.on("dealer", "turn", "duration", "higher", "lower", "highest_card", "lowest_card")
def unknown(asked: Asked) -> Answer:
    return answer("sheet_only_points")


@answers.on("rule")
def rule(asked: Asked) -> Reply:
    return None if asked.query.rule in asked.rules.names() else unknown(asked)


@answers.on("game")
def game(asked: Asked) -> Reply:
    table, named = asked.turn.session.tabletop, asked.query.game
    if not (asked.is_on_the_table and isinstance(table, Ledger)):
        return None
    holds = named in (None, table.game.id) or str(named).casefold() == str(table.title).casefold()
    key = "sheet_answer_game" if table.title else "sheet_answer_any_game"
    return answer(key, holds, title=table.title)


@answers.on("how_to_win")
def how_to_win(asked: Asked) -> Answer:
    reply = rule_stated(asked, "wins")
    for key in ("limit", "rounds"):
        if getattr(asked.rules, key):
            reply += rule_stated(asked, key)
    return reply
