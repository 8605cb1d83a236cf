"""A game's house rules in words: as a menu for a front end with buttons, and for saying."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import Any

from kortspill.commands.base import Value
from kortspill.engine.contract import DECK, NO_VALUE, Rules
from kortspill.lang.nb.inflection import number
from kortspill.lang.nb.phrasebook import Phrase, all_wordings
from kortspill.lang.nb.resources import of_each_game, read_yaml
from kortspill.registry import ALL_GAMES, definition_of

MOST_ALTERNATIVES = 2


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
        deck = {key: value for key, value in rules.in_force.items() if key == DECK and changes}
        is_chosen = rules.of({**changes, **deck}).in_force == rules.in_force
        options.append(Option(label, sentence, values, is_chosen))
    return options


def rule_sentence(key: str, value: Value, game: str | None) -> str | None:
    """Return what a player could say for a rule, in that game or else the first that has it."""
    for each in [game] if game else ALL_GAMES:
        words = _words(each, "rules").get(key, {})
        if value in words or (isinstance(value, int) and "number" in words):
            return _option(words, key, value, is_chosen=False).sentence.lower()
    return None


def _option(words: dict[Any, Any], key: str, value: Value | None, *, is_chosen: bool) -> Option:
    said = NO_VALUE if value is None else value
    label, sentence = (text.format(said) for text in words.get(said) or words["number"])
    return Option(label, sentence, {key: said}, is_chosen)


def _sentence(game: str, key: str, value: Value | None) -> str:
    """Return what a player could say to set a rule, with any number spelt out."""
    words = _words(game, "rules")[key]
    _, sentence = words.get(NO_VALUE if value is None else value) or words["number"]
    return str(sentence).format(number(value) if isinstance(value, int) else value)


def _words(game: str, section: str) -> dict[str, Any]:
    own = of_each_game("house_rules.yaml").get(game, {})
    return {**read_yaml("house_rules.yaml")[section], **own.get(section, {})}


def in_words(rules: Rules, named: Container[str] = ()) -> list[Phrase]:
    """Return a sentence for each rule in force that is not as usual, or is `named`."""
    usual, phrases = type(rules)(), []
    for key, value in rules.in_force.items():
        if value != getattr(usual, key):
            phrases.append(rule_in_words(key, value))
        elif key in named:
            game = next(each for each in ALL_GAMES if definition_of(each).rules_type is type(rules))
            phrases.append(Phrase("rule_as_usual", {"rule": _sentence(game, key, value)}))
    return phrases


def rule_in_words(key: str, value: object) -> Phrase:
    special = f"house_rule_{key}_{NO_VALUE if value is None else value}"
    return Phrase(special if special in all_wordings() else f"house_rule_{key}", {key: value})


def names_of(lacking: Sequence[str], game: str) -> list[str]:
    """Return what to call the rules, and sets of them, that the game cannot play by.

    >>> names_of(["limit", "lives"], "vri-atter"), names_of(["wins"], "vri-atter")
    (['poenggrense', 'flere liv'], ['den regelen'])
    """
    names = {key: name for each in ALL_GAMES for key, name in _words(each, "names").items()}
    # Of a rule that it has, it lacks only that variant, which has no name.
    if set(lacking) <= names.keys() - definition_of(game).rules_type.names():
        return [*dict.fromkeys(names[key] for key in lacking)]
    return [names["others" if lacking[1:] else "other"]]


def alternatives_to(lacking: str, game: str, rules: Rules) -> list[str]:
    """Return what a player could say instead: of the nearest rule, or else of the game's others."""
    offered, instead = rules.offered(), _words(game, "instead")
    keys = [lacking] if lacking in offered else instead.get(lacking, instead["other"])
    others = [
        [_sentence(game, key, value) for value in offered[key] if value != getattr(rules, key)]
        for key in keys
        if key in offered
    ]
    sentences = others[0] if len(others) == 1 else [each[0] for each in others if each]
    return [each[0].lower() + each[1:] for each in sentences[:MOST_ALTERNATIVES]]


def rule_changes(game: str, before: Rules, after: Rules) -> list[str]:
    """Return what a player could say for each rule in which `after` differs from `before`."""
    return [
        option.sentence.lower()
        for choice in rule_choices(game, after)
        if getattr(before, choice.key) != getattr(after, choice.key)
        for option in choice.options
        if option.is_chosen
    ]
