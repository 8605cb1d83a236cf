"""What is shown as chosen, announced and played agree, and the latest choice holds."""

import re
from dataclasses import asdict, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kortspill.binding import bind
from kortspill.cli.options import parse_rules
from kortspill.commands.common import NewGame
from kortspill.commands.draft import ChooseGame, ChooseRules
from kortspill.dialogue.rule_menu import rule_choices, rule_sets
from kortspill.dialogue.screens import Screens
from kortspill.registry import GAMES, definition_of
from kortspill.storage.archive import DiskArchive
from kortspill.utterance import Heard
from tests.tables import AGURK, Talker

PLAYERS = ["Kari", "Petter:easy"]
#: How each is announced, if it is not as usual.
ANNOUNCED = {"limit": "[Vv]i spiller til", "lives": " liv[.,]", "rounds": "runder[.,]"}
EXCLUDES = {"rounds": ("limit", "lives"), "limit": ("rounds",), "lives": ("rounds",)}


def options(game, *, sets=True):
    usual = definition_of(game).rules_type()
    single = [option for choice in rule_choices(game, usual) for option in choice.options]
    rivals = [option for option in single if option.values.keys() & EXCLUDES.keys()]
    pools = [single, rivals or single, rivals or single, *[rule_sets(game, usual)] * sets]
    return st.lists(st.sampled_from(pools).flatmap(st.sampled_from), max_size=3)


def tap(table, game, choices):
    """Return the rules that the set-up screen then shows."""
    table.dialogue.give_screens(Screens(online=frozenset()))
    table.tell(ChooseGame(game=game))
    for option in choices:
        table.tell(ChooseRules(game=game, rules=bind("set_up", option.values)))
    return table.public.choices.rules


def shown(game, rules):
    chosen = (o for choice in rule_choices(game, rules) for o in choice.options if o.is_chosen)
    return {key: value for option in chosen for key, value in option.values.items()}


def check_agurk(table, on_the_page):
    rules, usual = table.game.rules, asdict(definition_of(AGURK).rules_type())
    goes_out = rules.is_at_limit(rules.limit)
    assert ("limit" in on_the_page, "lives" in on_the_page) == (goes_out, goes_out)
    for key, words in ANNOUNCED.items():
        is_changed = on_the_page.get(key, "none") not in (usual[key], "none")
        assert bool(re.search(words, table.last.say)) == is_changed


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=40, derandomize=True)
@given(data=st.data())
def test_any_sequence_of_choices(tmp_path_factory, game, data):
    remembered, typed, said, taps = (data.draw(options(game, sets=n != 1)) for n in range(4))
    folder = tmp_path_factory.mktemp("home")
    earlier = Talker(game, PLAYERS, archive=DiskArchive(folder))
    earlier(*(option.sentence for option in remembered))
    earlier.dialogue.close()
    pairs = [f"{key}={value}" for option in typed for key, value in option.values.items()]
    table = Talker(game, PLAYERS, archive=DiskArchive(folder), rules=parse_rules(game, pairs))
    table(*(option.sentence for option in said))
    if data.draw(st.booleans(), label="another game in between"):
        other = NewGame(game=next(each for each in GAMES if each != game), confirmed=True)
        table.dialogue.hear(Heard("", other))

    on_the_page = shown(game, tap(table, game, taps))
    table.tell(NewGame(game=game, confirmed=True))
    assert on_the_page == shown(game, table.game.rules)
    # Rules that are given together have no order.
    earlier_choices = [] if typed[1:] else [*remembered, *typed]
    for latest in [*earlier_choices, *said, *taps][-1:]:
        sets = [each.values for each in rule_sets(game, table.game.rules) if each.is_chosen]
        # Said aloud, the easy rules come on top of the others.
        values = definition_of(game).rules_type.easy if latest.values.get("easy") else latest.values
        assert values.items() <= on_the_page.items() or latest.values in sets
    if game == AGURK:
        check_agurk(table, on_the_page)


@pytest.mark.parametrize(
    ("values", "played"),
    [
        ({"defaults": 1, "easy": 1, "limit": 21, "lives": 2}, {"limit": 21, "lives": 2}),
        ({"defaults": 1, "rule_set": "danish", "rounds": 3}, {"rounds": 3}),
    ],
)
def test_a_tap_after_a_set_of_rules_holds(values, played):
    table = Talker(AGURK, PLAYERS)
    start = replace(bind("new_game", values), game=AGURK, confirmed=True)
    table.keep(table.dialogue.hear(Heard("", start)))
    assert played.items() <= shown(AGURK, table.game.rules).items()
    assert "danske" not in table.last.say.lower()
    check_agurk(table, shown(AGURK, table.game.rules))
