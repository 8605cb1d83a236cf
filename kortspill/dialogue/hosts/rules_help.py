"""The rules as this table plays them, and explaining them."""

from dataclasses import asdict

from kortspill.dialogue.hosts.kit import kit_of
from kortspill.dialogue.room import Room
from kortspill.engine.contract import Rules
from kortspill.intents import Reading
from kortspill.lang.nb.phrasebook import all_wordings
from kortspill.registry import GAMES, definition_of
from kortspill.storage.settings import HouseRules


def rules_for(
    room: Room, game_id: str, said: HouseRules | None = None, *, remembered: bool = True
) -> Rules:
    """What was said counts before what was given, and that before what is remembered."""
    rules_type = definition_of(game_id).rules_type
    if room.tabletop and room.tabletop.game.id == game_id:
        known = asdict(room.tabletop.rules)
    else:
        known = dict(room.settings.rules.get(game_id, {}) if remembered else {})
        given = {key: v for key, v in room.given_rules.items() if key in rules_type.names()}
        known |= rules_type.implied_by(given) | given
    return rules_type.of(known | (said or {}))


def can_be_easier(rules: Rules) -> bool:
    return bool(rules.easy) and rules == type(rules)(first=rules.first)


def explain(room: Room, reading: Reading) -> None:
    game = reading.game or (room.tabletop.game.id if room.tabletop else None)
    if reading.topic == "house_rules":
        for each in [game] if game else GAMES:
            if not game:
                room.say("house_rules_of", game=each)
            announce_house_rules(room, rules_for(room, each), even_if_usual=True)
    elif game and (changes := definition_of(game).rules_type.sets.get(str(reading.topic))):
        room.say(f"about_set_{reading.topic}")
        announce_house_rules(room, definition_of(game).rules_type.of(changes))
    elif game:
        _explain_topic(room, game, reading.topic)
    else:
        for each in GAMES:
            room.say(f"overview_{each}", **_facts(room, each))
        room.say("rules_ask_for_more")


def _explain_topic(room: Room, game: str, topic: str | None) -> None:
    rules = rules_for(room, game)
    topic = topic if f"rules_{game}_{topic}" in all_wordings() else None
    room.say(f"rules_{game}_{topic}" if topic else f"rules_{game}", **_facts(room, game))
    for phrase in kit_of(game).commentator.rule_additions(rules, topic):
        room.say(phrase.key, **phrase.facts)
    if rules.first == "youngest" and topic is None:
        room.say("house_rule_first")


def announce_house_rules(
    room: Room, rules: Rules, *, even_if_usual: bool = False, rule_set: str | None = None
) -> None:
    usual, in_force = type(rules)(), rules.in_force
    changed = {key: value for key, value in in_force.items() if value != getattr(usual, key)}
    if rule_set and rules.sets.get(rule_set, {}).items() <= in_force.items():
        room.say(f"rule_set_{rule_set}")
    for key, value in changed.items():
        special = f"house_rule_{key}_{value}"
        room.say(special if special in all_wordings() else f"house_rule_{key}", **{key: value})
    if even_if_usual and not changed:
        room.say("house_rules_usual")


def _facts(room: Room, game: str) -> dict[str, object]:
    return kit_of(game).commentator.rule_facts(rules_for(room, game))
