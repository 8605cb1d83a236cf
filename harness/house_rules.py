"""The house rules that a phrase sets, and those that its label says it should."""

from typing import Any

from kortspill.commands.common import SetUp
from kortspill.dialogue.setup.house_rules import rules_said
from kortspill.lang.nb.parser import parse, split
from kortspill.models.learn.phrases import NAMES
from kortspill.registry import definition_of
from kortspill.utterance import Situation

Phrase = dict[str, Any]


def set_up_by(text: str, game: str) -> dict[str, Any]:
    """Return the rules that a line sets without asking first, one part after another."""
    situation, said = Situation(game, NAMES), dict[str, Any]()
    for command in (parse(part, situation) for part in split(text, situation)):
        if isinstance(command, SetUp) and not command.doubtful:
            said |= _rules_of(command, game)
            said |= {"begins": command.begins} if command.begins else {}
    return said


def meant_by(phrase: Phrase) -> dict[str, Any]:
    game = phrase["game"]
    if "first_player" in phrase:
        return {"begins": phrase["first_player"]}
    if name := phrase.get("set"):
        named = {"usual": SetUp(defaults=True), "easy": SetUp(easy=True)}
        return _rules_of(named.get(name, SetUp(rule_set=name)), game)
    return definition_of(game).rules_type.implied_by(phrase["rules"]) | phrase["rules"]


def _rules_of(command: SetUp, game: str) -> dict[str, Any]:
    return rules_said(command, game).get(game, {})
