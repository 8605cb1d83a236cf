"""The rules as this table plays them, and explaining them."""

from dataclasses import asdict

from kortspill.dialogue.room import Room
from kortspill.engine.contract import Rules
from kortspill.games import GAMES, kit_of
from kortspill.intents import Reading
from kortspill.lang.nb.phrasebook import all_wordings
from kortspill.storage.settings import HouseRules


def rules_for(
    room: Room, game_id: str, said: HouseRules | None = None, *, remembered: bool = True
) -> Rules:
    """What was said counts before what was given, and that before what is remembered."""
    rules_type = kit_of(game_id).rules_type
    if room.tabletop and room.tabletop.game.id == game_id:
        known = asdict(room.tabletop.rules)
    else:
        known = dict(room.settings.rules.get(game_id, {}) if remembered else {})
        known |= {key: v for key, v in room.given_rules.items() if key in rules_type.names()}
    return rules_type.of(known | (said or {}))


def can_be_easier(rules: Rules) -> bool:
    return bool(rules.easy) and rules == type(rules)()


def explain(room: Room, reading: Reading) -> None:
    game = reading.game or (room.tabletop.game.id if room.tabletop else None)
    if reading.topic == "house_rules":
        for each in [game] if game else GAMES:
            if not game:
                room.say("house_rules_of", game=each)
            announce_house_rules(room, rules_for(room, each), even_if_usual=True)
    elif game:
        key = f"rules_{game}_{reading.topic}"
        room.say(key if key in all_wordings() else f"rules_{game}", **_facts(room, game))
    else:
        for each in GAMES:
            room.say(f"overview_{each}", **_facts(room, each))
        room.say("rules_ask_for_more")


def announce_house_rules(room: Room, rules: Rules, *, even_if_usual: bool = False) -> None:
    usual = asdict(type(rules)())
    changed = {key: value for key, value in asdict(rules).items() if value != usual[key]}
    for key, value in changed.items():
        room.say(f"house_rule_{key}", **{key: value})
    if even_if_usual and not changed:
        room.say("house_rules_usual")


def _facts(room: Room, game: str) -> dict[str, object]:
    return kit_of(game).commentator.rule_facts(rules_for(room, game))
