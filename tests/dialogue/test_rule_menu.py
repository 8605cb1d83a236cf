"""Whatever can be tapped has words, can be said, and comes to the same either way."""

import pytest

from kortspill.binding import bind
from kortspill.dialogue.rule_menu import rule_choices, rule_sets
from kortspill.registry import GAMES, definition_of
from kortspill.utterance import Heard
from tests.tables import Talker


def options(game, rules):
    ruled = [option for choice in rule_choices(game, rules) for option in choice.options]
    return [*ruled, *rule_sets(game, rules)]


def every_option():
    return [
        (game, each) for game in GAMES for each in options(game, definition_of(game).rules_type())
    ]


@pytest.mark.parametrize(
    ("game", "option"), every_option(), ids=lambda each: getattr(each, "sentence", each)
)
def test_an_option_is_chosen_by_its_sentence_and_by_its_values(game, option):
    said, tapped = Talker(game, ["Kari", "Åse"]), Talker(game, ["Kari", "Åse"])
    assert said(option.sentence).say
    tapped.dialogue.hear(Heard("", bind("set_up", option.values)))
    for table in (said, tapped):
        if table.question:
            table("Åse")
    rules = said.game.rules
    assert rules == tapped.game.rules
    assert option.values in [each.values for each in options(game, rules) if each.is_chosen]
