"""A game's house rules as a menu, for a front end with buttons."""

from dataclasses import dataclass
from typing import Any

from kortspill.commands.base import Value
from kortspill.engine.contract import NO_VALUE, Rules
from kortspill.lang.nb.resources import of_each_game, read_yaml


@dataclass(frozen=True)
class Option:
    label: str
    #: What a player could say instead.
    sentence: str
    #: What that sentence means, as the slots of a `set_up` or `new_game` command.
    values: dict[str, Value]
    is_chosen: bool


@dataclass(frozen=True)
class RuleChoice:
    key: str
    title: str
    options: tuple[Option, ...]


def rule_choices(game: str, rules: Rules) -> list[RuleChoice]:
    """List every rule, with the values that the game offers and the one in force, if any.

    >>> from kortspill.registry import definition_of
    >>> hand, *_ = rule_choices("agurk", definition_of("agurk").rules_type(hand=9))
    >>> hand.title, [(option.label, option.is_chosen) for option in hand.options]
    ('Kort til hver', [('5', False), ('6', False), ('7', False), ('9', True)])
    """
    choices = []
    for key, offered in rules.offered().items():
        words, chosen = _words(game, "rules")[key], getattr(rules, key)
        values = list(dict.fromkeys([*offered, chosen]))
        if "number" in words:
            values.sort(key=lambda value: value or 0)
        holds = key in rules.in_force
        options = (_option(words, key, v, is_chosen=holds and v == chosen) for v in values)
        choices.append(RuleChoice(key, words["title"], tuple(options)))
    return choices


def rule_sets(game: str, rules: Rules) -> list[Option]:
    """List the sets of rules on offer. Each settles every rule at once."""
    easy = {"easy": rules.easy} if rules.easy else {}
    options = []
    for name, changes in {"usual": {}, **easy, **rules.sets}.items():
        label, sentence = _words(game, "sets")[name]
        values: dict[str, Value] = {"defaults": 1}
        if changes:
            values |= {"easy": 1} if name in easy else {"rule_set": name}
        is_chosen = rules.of(changes).in_force == rules.in_force
        options.append(Option(label, sentence, values, is_chosen))
    return options


def _option(words: dict[Any, Any], key: str, value: Value | None, *, is_chosen: bool) -> Option:
    said = NO_VALUE if value is None else value
    label, sentence = (text.format(said) for text in words.get(said) or words["number"])
    return Option(label, sentence, {key: said}, is_chosen)


def _words(game: str, section: str) -> dict[str, Any]:
    own = of_each_game("house_rules.yaml").get(game, {})
    return {**read_yaml("house_rules.yaml")[section], **own.get(section, {})}


def rule_changes(game: str, before: Rules, after: Rules) -> list[str]:
    """Return what a player could say for each rule in which `after` differs from `before`."""
    return [
        option.sentence.lower()
        for choice in rule_choices(game, after)
        if getattr(before, choice.key) != getattr(after, choice.key)
        for option in choice.options
        if option.is_chosen
    ]
