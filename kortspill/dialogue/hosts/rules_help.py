"""The rules as this table plays them, and explaining them."""

from collections.abc import Container
from dataclasses import asdict
from enum import StrEnum

from kortspill.commands.common import ExplainRules
from kortspill.dialogue.hosts.kit import kit_of
from kortspill.dialogue.rule_menu import in_words
from kortspill.dialogue.turn import Turn
from kortspill.engine.contract import DECK, Rules
from kortspill.lang.nb.phrasebook import all_wordings
from kortspill.registry import GAMES, definition_of
from kortspill.storage.settings import HouseRules


def rules_for(
    turn: Turn, game_id: str, said: HouseRules | None = None, *, remembered: bool = True
) -> Rules:
    """Return a game's house rules: those said, else those given at start, else remembered ones."""
    rules_type = definition_of(game_id).rules_type
    if (table := turn.session.real_game) and table.game.id == game_id:
        known = asdict(table.rules)
    else:
        known = dict(turn.session.settings.rules.get(game_id, {}) if remembered else {})
        given = {
            key: v for key, v in turn.session.next_game.rules.items() if rules_type.has(key, v)
        }
        known |= rules_type.implied_by(given) | given
    return rules_type.of(known | (said or {}))


def can_be_easier(rules: Rules) -> bool:
    kept = {key: value for key, value in asdict(rules).items() if key in ("first", DECK)}
    return bool(rules.easy) and rules == rules.of(kept)


def explain(turn: Turn, topic: StrEnum | None, game: str | None = None) -> None:
    """Explain one topic or all the rules, of that game or else the one on the table."""
    game = game or (turn.session.tabletop.game.id if turn.session.tabletop else None)
    if topic is ExplainRules.Topic.HOUSE_RULES:
        for each in [game] if game else GAMES:
            if not game:
                turn.say("house_rules_of", game=each)
            announce_house_rules(turn, rules_for(turn, each), even_if_usual=True)
    elif game and (changes := definition_of(game).rules_type.sets.get(str(topic))):
        turn.say(f"about_set_{topic}")
        announce_house_rules(turn, definition_of(game).rules_type.of(changes))
    elif game:
        _explain_topic(turn, game, topic)
    else:
        for each in GAMES:
            turn.say(f"overview_{each}", **_facts(turn, each))
        turn.say("rules_ask_for_more")


def _explain_topic(turn: Turn, game: str, topic: StrEnum | None) -> None:
    rules = rules_for(turn, game)
    topic = topic if f"rules_{game}_{topic}" in all_wordings() else None
    with turn.speaking_of(rules):
        turn.say(f"rules_{game}_{topic}" if topic else f"rules_{game}", **_facts(turn, game))
        for phrase in kit_of(game).commentator.rule_additions(rules, topic):
            turn.say(phrase.key, **phrase.facts)
    if rules.first == "youngest" and topic is None:
        turn.say("house_rule_first")


def announce_house_rules(
    turn: Turn,
    rules: Rules,
    *,
    even_if_usual: bool = False,
    rule_set: str | None = None,
    named: Container[str] = (),
) -> None:
    """Say the rules that are `named` or not as usual: in one sentence, unless a child listens."""
    if rule_set and rules.sets.get(rule_set, {}).items() <= rules.in_force.items():
        turn.say(f"rule_set_{rule_set}")
    phrases = in_words(rules, named)
    for each in [[one] for one in phrases] if turn.seats.has_child else filter(None, [phrases]):
        turn.say("house_rules", rules=each)
    if even_if_usual and not phrases:
        turn.say("house_rules_usual")


def _facts(turn: Turn, game: str) -> dict[str, object]:
    return kit_of(game).commentator.rule_facts(rules_for(turn, game))
