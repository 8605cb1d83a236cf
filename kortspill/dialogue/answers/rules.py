"""Answers about the rules in force."""

from typing import Any

from kortspill.commands.common import ExplainRules
from kortspill.commands.query import Query
from kortspill.dialogue.answers.base import Answer, Asked, Reply, answer, common
from kortspill.dialogue.rule_menu import in_words, rule_in_words
from kortspill.engine.contract import Rules
from kortspill.registry import ALL_GAMES, GAMES


def is_known(rules: type[Rules], query: Query) -> bool:
    """Return whether a game has the rule, or the set of rules, that the query names."""
    return query.rule in rules.names() or query.value in rules.sets


def rule_stated(asked: Asked, key: str, holds: bool | None = None) -> Answer:
    return Answer((rule_in_words(key, getattr(asked.rules, key)),), holds)


@common.on("rules")
def all_rules(asked: Asked) -> Reply:
    named = asked.query.game
    if named is None or named in ALL_GAMES:
        return ExplainRules(game=named)
    return answer("only_card_games", False).then("answer_games", games=list(GAMES))


@common.on("house_rules")
def house_rules(asked: Asked) -> Reply:
    if asked.game is None:
        return ExplainRules(topic=ExplainRules.Topic.HOUSE_RULES)
    return _unusual(asked)


def _unusual(asked: Asked) -> Answer:
    unusual = in_words(asked.rules)
    return (
        answer("house_rules", True, rules=unusual)
        if unusual
        else answer("house_rules_usual", False)
    )


@common.on("rule")
def one_rule(asked: Asked) -> Answer:
    query = asked.query
    if asked.game is None:
        return answer("answer_no_such_rule", False)
    rules, key = asked.rules, str(query.rule)
    if (changes := _set_named(rules, query)) is not None:
        holds = changes.items() <= rules.in_force.items()
        return _unusual(asked).holding(holds)
    if key not in rules.names():
        return answer("answer_no_such_rule", False)
    if key in rules.turned_off:
        return rule_stated(asked, "rounds", False)
    value, meant = getattr(rules, key), query.number if query.value is None else query.value
    return rule_stated(asked, key, None if meant is None else str(value) == str(meant))


def _set_named(rules: Rules, query: Query) -> dict[str, Any] | None:
    sets = {"usual": type(rules)().in_force, "easy": rules.easy or None, **rules.sets}
    changes = sets.get(str(query.value if query.rule == "set" else query.rule))
    return None if changes is None else dict(changes)


@common.on("how_to_win")
def how_to_win(asked: Asked) -> Reply:
    if asked.game is None:
        return answer("answer_depends_on_the_game")
    return ExplainRules(topic=ExplainRules.Topic.WINNING, game=asked.game)
