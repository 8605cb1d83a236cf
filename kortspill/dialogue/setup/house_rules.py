"""House rules in a set-up command: finding the game that they are for, and remembering them."""

from dataclasses import asdict

from kortspill.commands.common import SetUp
from kortspill.dialogue.rule_menu import rule_sets
from kortspill.dialogue.turn import Turn
from kortspill.engine.contract import BEST_OF, FOR_ALL_GAMES, NO_VALUE, RuleError
from kortspill.lang.nb.phrasebook import all_wordings
from kortspill.registry import ALL_GAMES, GAMES, SCORE_SHEET, definition_of
from kortspill.storage.settings import HouseRules


def rules_said(command: SetUp, game: str | None) -> dict[str, HouseRules]:
    """Return the command's house rules by game: for `game` alone, if it has any of them."""
    games = _games_that_fit(command, game) or GAMES
    rules = {each: said for each in games if (said := _said_of(each, command))}
    return {game: rules[game]} if game in rules else rules


def refuse_what_does_not_fit(turn: Turn, command: SetUp, game: str | None) -> bool:
    """Refuse a rule that no game has, or that belongs to another game. Return whether it did."""
    if unknown := command.unknown_rule:
        turn.say("unknown_rule")
        if unknown == "first":
            turn.say("ways_to_begin")
        elif game:
            turn.say("rules_on_offer", examples=_examples(game))
        return True
    fitting = _games_that_fit(command, game)
    if not fitting:
        turn.say("rules_of_several_games")
    elif command.game and command.game not in fitting:
        turn.say("rule_of_other_game", other=fitting[0], game=command.game)
    else:
        return False
    return True


def remember(turn: Turn, command: SetUp, rules: dict[str, HouseRules]) -> None:
    shared = {key: value for key, value in command.rules if key in FOR_ALL_GAMES}
    # The next score sheet may be for quite another game, so its rules are not remembered.
    for game in GAMES if rules and shared else filter(GAMES.__contains__, rules):
        said = rules.get(game) or {key: str(value) for key, value in shared.items()}
        rules_type = definition_of(game).rules_type
        usual = asdict(rules_type())
        known = turn.session.settings.rules.get(game, {}) | said
        turn.session.settings.rules[game] = {key: v for key, v in known.items() if v != usual[key]}
        # What was given earlier must not overrule this, outright or by what it implies.
        turn.session.next_game.rules = {
            key: value
            for key, value in turn.session.next_game.rules.items()
            if key not in said
            and all(said.get(k, v) == v for k, v in rules_type.implied_by({key: value}).items())
        }


def explain_error(turn: Turn, error: RuleError, game: str | None) -> None:
    key = f"bad_{error.key}"
    if key not in all_wordings():
        turn.say("bad_rule")
    elif not isinstance(error.allowed, range):
        turn.say(key)
    else:
        turn.say(key, least=error.allowed.start, most=error.allowed.stop - 1)
        if (
            error.key == "players"
            and isinstance(error.value, int)
            and error.value > error.allowed.start
        ):
            turn.say(f"too_many_for_{game}")


def _games_that_fit(command: SetUp, game: str | None) -> list[str]:
    """List the games that have those rules. The score sheet counts only where it is meant."""
    games = ALL_GAMES if game == SCORE_SHEET else GAMES
    return [each for each in games if not _foreign_to(each, command)]


def _examples(game: str) -> list[str]:
    return [option.sentence.lower() for option in rule_sets(game, definition_of(game).rules_type())]


def _said_of(game: str, command: SetUp) -> HouseRules:
    rules_type = definition_of(game).rules_type
    named_set = rules_type.sets.get(str(command.rule_set), {})
    said: HouseRules = asdict(rules_type()) if command.defaults or named_set else {}
    said |= rules_type.easy if command.easy else {}
    said |= named_set
    chosen: HouseRules = {}
    for key, value in command.rules:
        if key == BEST_OF:
            chosen |= rules_type.best_of(int(value))
        elif rules_type.has(key, value):
            chosen[key] = None if value == NO_VALUE else value
    return said | rules_type.in_order(chosen)


def _foreign_to(game: str, command: SetUp) -> bool:
    """Return whether the command names a rule, or a set of them, that only other games have."""
    rules_type = definition_of(game).rules_type
    others = dict(command.rules).keys() - {BEST_OF, *rules_type.names()}
    return bool(others) or command.rule_set not in (None, *rules_type.sets)
