"""The rules as this table plays them, and explaining them."""

from dataclasses import asdict

from kortspill.dialogue.room import Room
from kortspill.engine.cards import Rank
from kortspill.engine.contract import Rules
from kortspill.games import GAMES
from kortspill.games.agurk.rules import AgurkRules
from kortspill.games.hopp_i_havet.rules import HoppIHavet
from kortspill.intents import Reading
from kortspill.lang.nb.phrasebook import Amount, Phrase, all_wordings
from kortspill.storage.settings import HouseRules

COUNTED = {"rounds": "rounds", "decks": "decks", "limit": "points"}


def rules_for(
    room: Room, game_id: str, said: HouseRules | None = None, *, remembered: bool = True
) -> Rules:
    """What was said counts before what was given, and that before what is remembered."""
    rules_type = GAMES[game_id].rules_type
    if room.tabletop and room.tabletop.game.id == game_id:
        known = asdict(room.tabletop.rules)
    else:
        known = dict(room.settings.rules.get(game_id, {}) if remembered else {})
        known |= {key: v for key, v in room.given_rules.items() if key in rules_type.names()}
    return rules_type.of(known | (said or {}))


def explain(room: Room, reading: Reading) -> None:
    playing = room.tabletop.game.id if room.tabletop else None
    game = str(reading.get("game") or playing or "")
    topic = reading.get("topic")
    if not game and topic == "house_rules":
        for each in GAMES:
            room.say("house_rules_of", game=each)
            announce_house_rules(room, rules_for(room, each), even_if_usual=True)
        return
    if not game:
        room.say("rules_overview", book=asdict(rules_for(room, HoppIHavet.id))["book"])
        return
    rules = rules_for(room, game)
    if topic == "house_rules":
        announce_house_rules(room, rules, even_if_usual=True)
        return
    key = f"rules_{game}_{topic}"
    room.say(key if key in all_wordings() else f"rules_{game}", **_facts(rules))


def announce_house_rules(room: Room, rules: Rules, *, even_if_usual: bool = False) -> None:
    usual = asdict(type(rules)())
    changed = {key: value for key, value in asdict(rules).items() if value != usual[key]}
    for key, value in changed.items():
        room.say(
            f"house_rule_{key}", **{key: Amount(value, COUNTED[key]) if key in COUNTED else value}
        )
    if even_if_usual and not changed:
        room.say("house_rules_usual")


def _facts(rules: Rules) -> dict[str, object]:
    facts: dict[str, object] = asdict(rules)
    if isinstance(rules, AgurkRules):
        if rules.rounds:
            ending = Phrase("rules_agurk_ending_rounds", {"rounds": Amount(rules.rounds, "rounds")})
        else:
            ending = Phrase("rules_agurk_ending_limit", {"limit": rules.limit})
        facts["ending"] = ending
        facts["last_ace"] = Phrase(f"rules_agurk_ace_{rules.ace}")
        facts["ace_points"] = Amount(rules.last_trick_value(Rank.ACE), "points")
    return facts
