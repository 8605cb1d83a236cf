"""The house rules that a phrase sets, and those that its label says it should."""

from typing import Any

from kortspill.dialogue.setup.house_rules import rules_said
from kortspill.intents import BEGINS, Intent, Reading, Situation, Trait
from kortspill.lang.nb.parser import read, split
from kortspill.models.learn.phrases import NAMES
from kortspill.registry import definition_of

Phrase = dict[str, Any]


def set_up_by(text: str, game: str) -> dict[str, Any]:
    """As the table takes a line: one part after another."""
    situation, said = Situation(game, NAMES), dict[str, Any]()
    for reading in (read(part, situation) for part in split(text, situation)):
        if reading.intent.has(Trait.SETS_UP):
            said |= _rules_of(reading, game)
            if name := reading.get(BEGINS):
                said[BEGINS] = name[-1] if isinstance(name, tuple) else name
    return said


def meant_by(phrase: Phrase) -> dict[str, Any]:
    game = phrase["game"]
    if "first_player" in phrase:
        return {BEGINS: phrase["first_player"]}
    if name := phrase.get("set"):
        values = {"usual": {"defaults": 1}, "easy": {"easy": 1}}.get(name, {"rule_set": name})
        return _rules_of(Reading(Intent.SET_UP, {}, values), game)
    return definition_of(game).rules_type.implied_by(phrase["rules"]) | phrase["rules"]


def _rules_of(reading: Reading, game: str) -> dict[str, Any]:
    return rules_said(reading, game).get(game, {})
