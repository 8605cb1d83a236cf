"""House rules in a set-up command: finding the game that they are for, and remembering them."""

from dataclasses import asdict, replace

from kortspill.commands.common import NewGame, SetUp
from kortspill.dialogue.turn import Turn
from kortspill.engine.contract import BEST_OF, DECK, FOR_ALL_GAMES, NO_VALUE, RuleError, Rules
from kortspill.lang.nb.phrasebook import all_wordings
from kortspill.registry import ALL_GAMES, GAMES, definition_of
from kortspill.storage.settings import HouseRules


def rules_said(command: SetUp, game: str | None) -> dict[str, HouseRules]:
    """Return the command's house rules by game: for `game`, or else for those that have them."""
    games = [game] if game else games_for(command)
    return {each: said for each in games if (said := _said_of(each, command))}


def rules_meant(turn: Turn, command: SetUp, game: str | None) -> dict[str, HouseRules]:
    """Return `rules_said`, and for a new game also the rules that were put off until then."""
    rules = rules_said(command, game)
    if game and isinstance(command, NewGame) and (kept := turn.session.next_game.later.get(game)):
        rules[game] = kept | rules.get(game, {})
    return rules


def games_for(command: SetUp) -> list[str]:
    """List the games that have every rule that the command names; the sheet only if no other."""
    known = replace(command, unknown_rule=None)
    games = [game for game in ALL_GAMES if within(game, known) == known]
    return [game for game in games if game in GAMES] or games


def within(game: str, command: SetUp) -> SetUp:
    """Return the command without the rules that the game lacks."""
    rules_type = definition_of(game).rules_type
    return replace(
        command,
        rules=tuple(rule for rule in command.rules if _in_its_terms(rules_type, *rule)),
        rule_set=command.rule_set if command.rule_set in rules_type.sets else None,
        easy=command.easy and bool(rules_type.easy),
        unknown_rule=None,
    )


def without_rules(command: SetUp) -> SetUp:
    return replace(command, rules=(), defaults=False, easy=False, rule_set=None, unknown_rule=None)


def keys_named(command: SetUp, game: str) -> list[str]:
    """List the game's rules that the command names one by one, and not as part of a set."""
    rules_type = definition_of(game).rules_type
    return [key for rule in command.rules for key in _in_its_terms(rules_type, *rule)]


def remember(turn: Turn, command: SetUp, rules: dict[str, HouseRules]) -> None:
    next_game = turn.session.next_game
    shared = {key: value for key, value in command.rules if key in FOR_ALL_GAMES}
    for game in GAMES if rules and shared else rules:
        said = rules.get(game) or {key: str(value) for key, value in shared.items()}
        rules_type = definition_of(game).rules_type
        next_game.later[game] = _left_by(said, next_game.later.get(game, {}), rules_type)
        if game not in GAMES:
            continue  # The next score sheet may be for quite another game.
        usual = asdict(rules_type())
        known = turn.session.settings.rules.get(game, {}) | said
        turn.session.settings.rules[game] = {key: v for key, v in known.items() if v != usual[key]}
        # What was given earlier must not overrule this, outright or by what it implies.
        next_game.rules = _left_by(said, next_game.rules, rules_type)


def keep_until_played(turn: Turn, command: SetUp, game: str) -> None:
    """Remember the command's rules, and have the next game of that kind take them up."""
    rules = rules_said(command, game)
    remember(turn, command, rules)
    turn.session.next_game.later[game] |= rules[game]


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


def _left_by(said: HouseRules, earlier: HouseRules, rules_type: type[Rules]) -> HouseRules:
    return {
        key: value
        for key, value in earlier.items()
        if key not in said
        and all(said.get(k, v) == v for k, v in rules_type.implied_by({key: value}).items())
    }


def _said_of(game: str, command: SetUp) -> HouseRules:
    rules_type = definition_of(game).rules_type
    named_set = rules_type.sets.get(str(command.rule_set), {})
    said: HouseRules = asdict(rules_type()) if command.defaults or named_set else {}
    if command.easy or named_set:
        said.pop(DECK, None)  # A set of rules goes with either deck.
    said |= rules_type.easy if command.easy else {}
    said |= named_set
    chosen: HouseRules = {}
    for rule in command.rules:
        chosen |= _in_its_terms(rules_type, *rule)
    return said | rules_type.in_order(chosen)


def _in_its_terms(rules_type: type[Rules], key: str, value: int | str) -> HouseRules:
    """Return a rule that was said as the game has it; nothing if the game lacks it."""
    meant = rules_type.best_of(value) if key == BEST_OF and isinstance(value, int) else {key: value}
    return {k: None if v == NO_VALUE else v for k, v in meant.items() if rules_type.has(k, v)}
