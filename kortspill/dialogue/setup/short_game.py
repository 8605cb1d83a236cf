"""A game that fits the time: its rules hold for that game only, and are not remembered."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace

from kortspill.commands.common import NewGame, SetUp
from kortspill.dialogue.session import TimeLimit
from kortspill.dialogue.turn import Turn
from kortspill.engine import duration
from kortspill.engine.contract import Rules
from kortspill.engine.players import Player
from kortspill.lang.nb.phrasebook import Phrase, all_wordings
from kortspill.storage.settings import HouseRules

#: Where no time is named, a short game takes half as long as usual, and at most this.
SHORT_MINUTES = 10


def remember(turn: Turn, command: SetUp, rules: Mapping[str, HouseRules]) -> None:
    """Note the time for the next deal. The `rules` that were said go before any shortcut."""
    session, table, limit = turn.session, turn.session.tabletop, turn.session.next_game.time_limit
    if command.short:
        limit = TimeLimit(command.minutes)
    elif table and (table.board.over or (table.has_begun and isinstance(command, NewGame))):
        limit = None  # It was for the game that has been played.
    said = frozenset(key for each in rules.values() for key in each)
    session.next_game.time_limit = limit and replace(limit, kept=limit.kept | said)
    for key in rules.get(table.game.id, ()) if table else ():
        session.set_aside.pop(key, None)


def needs_new_deal(turn: Turn, command: SetUp) -> bool:
    """Return whether the time that is said calls for other rules, and nobody has moved yet."""
    table = turn.table
    if not command.short or table.has_begun:
        return False
    usual = _as_usual(turn, table.rules)
    return _fitted(usual, table.players, TimeLimit(command.minutes)) != table.rules


def rules_to_deal(turn: Turn, rules: Rules, players: Sequence[Player]) -> tuple[Rules, Rules]:
    """Return the next game's rules as they would usually be, and as they fit the time."""
    usual, limit = _as_usual(turn, rules), turn.session.next_game.time_limit
    return usual, _fitted(usual, players, limit) if limit else usual


def begin(turn: Turn, usual: Rules) -> None:
    """Note which of the usual rules the new game on the table has set aside."""
    in_use = asdict(turn.table.rules)
    turn.session.set_aside = {key: v for key, v in asdict(usual).items() if v != in_use[key]}


def without_shortcuts(turn: Turn, rules: Rules) -> Rules:
    """Return the rules to read out as house rules. The shortcuts get a sentence of their own."""
    unsaid = (*turn.session.set_aside, *rules.turned_off)
    return rules.of({key: value for key, value in asdict(rules).items() if key not in unsaid})


def announce(turn: Turn) -> None:
    """Say how the new game fits the time, if there is a limit."""
    table, limit = turn.table, turn.session.next_game.time_limit
    if limit is None:
        return
    rules, minutes = table.rules, duration.minutes_of(table.rules, table.players)
    if not duration.is_known(rules):
        turn.say("length_unknown")
        return
    changed = {key: v for key, v in rules.in_force.items() if key in turn.session.set_aside}
    if changed:
        in_order = sorted(changed.items(), key=lambda rule: rule[0] == "hand")
        turn.say("short_game", shortcuts=[_in_words(*rule) for rule in in_order])
    if limit.minutes is not None and minutes > limit.minutes:
        turn.say("takes_longer", minutes=minutes)
    else:
        rounds = round(rules.expected_rounds(len(table.players)))
        turn.say("takes" if changed else "is_short_enough", minutes=minutes, rounds=rounds)


def minutes_within(limit: TimeLimit, usual: int) -> int:
    """Return the minutes that the limit gives to a game that would take `usual`."""
    return min(usual // 2, SHORT_MINUTES) if limit.minutes is None else limit.minutes


def _in_words(key: str, value: object) -> Phrase:
    special = f"shortcut_{key}_{value}"
    return Phrase(special if special in all_wordings() else f"shortcut_{key}", {key: value})


def _as_usual(turn: Turn, rules: Rules) -> Rules:
    table = turn.session.tabletop
    is_same_game = table is not None and type(table.rules) is type(rules)
    return rules.of(asdict(rules) | turn.session.set_aside) if is_same_game else rules


def _fitted(rules: Rules, players: Sequence[Player], limit: TimeLimit) -> Rules:
    minutes = minutes_within(limit, duration.minutes_of(rules, players))
    return duration.fitted(rules, players, minutes, limit.kept)
