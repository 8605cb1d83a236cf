"""From what was said to house rules: which game they are for, and remembering them."""

from dataclasses import asdict

from kortspill.dialogue.room import Room
from kortspill.dialogue.rule_menu import rule_sets
from kortspill.engine.contract import FOR_ALL_GAMES, NO_VALUE, RuleError
from kortspill.intents import Reading
from kortspill.lang.nb.phrasebook import all_wordings
from kortspill.registry import GAMES, definition_of
from kortspill.storage.settings import HouseRules


def rules_said(reading: Reading, game: str | None) -> dict[str, HouseRules]:
    """By the game that they are for: `game` alone, if it has any of them."""
    games = [each for each in GAMES if not _foreign_to(each, reading)] or GAMES
    rules = {each: said for each in games if (said := _said_of(each, reading))}
    return {game: rules[game]} if game in rules else rules


def refuse_what_does_not_fit(room: Room, reading: Reading, game: str | None) -> bool:
    """A rule that no game has, or one for another game than the rest. Whether there was one."""
    if unknown := reading.get("unknown_rule"):
        room.say("unknown_rule")
        if unknown == "first":
            room.say("ways_to_begin")
        elif game:
            room.say("rules_on_offer", examples=_examples(game))
        return True
    fitting = [each for each in GAMES if not _foreign_to(each, reading)]
    if not fitting:
        room.say("rules_of_several_games")
    elif reading.game and reading.game not in fitting:
        room.say("rule_of_other_game", other=fitting[0], game=reading.game)
    else:
        return False
    return True


def remember(room: Room, reading: Reading, rules: dict[str, HouseRules]) -> None:
    shared = {key: reading.get(key) for key in FOR_ALL_GAMES if reading.get(key)}
    for game in GAMES if rules and shared else rules:
        said = rules.get(game) or {key: str(value) for key, value in shared.items()}
        rules_type = definition_of(game).rules_type
        usual = asdict(rules_type())
        known = room.settings.rules.get(game, {}) | said
        room.settings.rules[game] = {key: v for key, v in known.items() if v != usual[key]}
        # What was given earlier must not overrule this, outright or by what it implies.
        room.given_rules = {
            key: value
            for key, value in room.given_rules.items()
            if key not in said
            and all(said.get(k, v) == v for k, v in rules_type.implied_by({key: value}).items())
        }


def explain_error(room: Room, error: RuleError, game: str | None) -> None:
    key = f"bad_{error.key}"
    if key not in all_wordings():
        room.say("bad_rule")
    elif not isinstance(error.allowed, range):
        room.say(key)
    else:
        room.say(key, least=error.allowed.start, most=error.allowed.stop - 1)
        if (
            error.key == "players"
            and isinstance(error.value, int)
            and error.value > error.allowed.start
        ):
            room.say(f"too_many_for_{game}")


def _examples(game: str) -> list[str]:
    return [option.sentence.lower() for option in rule_sets(game, definition_of(game).rules_type())]


def _said_of(game: str, reading: Reading) -> HouseRules:
    rules_type = definition_of(game).rules_type
    named_set = rules_type.sets.get(str(reading.get("rule_set")), {})
    said: HouseRules = asdict(rules_type()) if reading.get("defaults") or named_set else {}
    said |= rules_type.easy if reading.get("easy") else {}
    said |= named_set
    chosen = {
        key: None if value == NO_VALUE else value
        for key, value in reading.values.items()
        if key in rules_type.names() and isinstance(value, int | str)
    }
    return said | rules_type.in_order(chosen)


def _foreign_to(game: str, reading: Reading) -> bool:
    """Whether it names a rule, or a set of them, that only other games have."""
    rules_type = definition_of(game).rules_type
    every = {key for each in GAMES for key in definition_of(each).rules_type.names()}
    others = every.intersection(reading.values) - set(rules_type.names())
    return bool(others) or reading.get("rule_set") not in (None, *rules_type.sets)
