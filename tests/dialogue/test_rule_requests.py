"""Several house rules at once, those that a game lacks, and those that are put off."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kortspill.commands.common import NewGame, SetUp
from kortspill.engine.contract import NO_VALUE
from kortspill.registry import ALL_GAMES, GAMES, SCORE_SHEET, definition_of
from kortspill.utterance import Heard
from tests.tables import AGURK, EIGHTS, FISH, Talker

FAMILY = ["Kari", "Åse"]
MOST_WORDS = 39
EVERY_RULE = [
    (key, NO_VALUE if value is None else value)
    for game in GAMES
    for key, offered in definition_of(game).rules_type.offered().items()
    for value in offered
    if key != "first"
] + [("deck", "tarot"), ("wins", "lowest")]


def rules(**chosen):
    return tuple(chosen.items())


def take(table, command):
    return table.keep(table.dialogue.hear(Heard("", command)))


def remembered(table):
    return {game: kept for game, kept in table.session.settings.rules.items() if kept}


def test_several_rules_are_read_back_in_one_sentence_also_those_that_are_as_usual():
    reply = take(Talker(AGURK, FAMILY), SetUp(rules=rules(limit=20, ace="low", hand=7)))
    said = "Vi spiller med sju kort, vi spiller til tjue poeng, og ess er lavest i siste stikk."
    assert said in reply.say


@pytest.mark.parametrize("game", ALL_GAMES)
def test_a_rule_that_the_game_lacks_gets_a_short_no_and_is_kept_for_no_game(game):
    table = Talker(game, FAMILY)
    before, has = table.state, definition_of(game).rules_type.has
    commands = [SetUp(rules=(rule,)) for rule in EVERY_RULE if not has(*rule)]
    commands += [SetUp(unknown_rule=key) for key in {"other", *dict(EVERY_RULE)}]
    for command in commands:
        said = take(table, command).say
        assert "kan jeg ikke" in said, command
        assert "«" in said, command
        assert len(said.split()) <= MOST_WORDS
        assert (table.state, table.question, remembered(table)) == (before, None, {})


def test_a_limit_that_is_refused_in_one_game_does_not_turn_up_in_another():
    table = Talker(EIGHTS, FAMILY)
    assert "«vi spiller best av tre»" in table("vi spiller til hundre").say
    assert table("spill agurk").rules["limit"] == 30


def test_easy_rules_are_refused_where_there_are_none():
    table = Talker(EIGHTS, FAMILY)
    assert "Lette regler kan jeg ikke" in table("lette regler").say
    assert remembered(table) == {}


@pytest.mark.parametrize(("answer", "twos"), [("ja", "draw"), ("nei", "plain")])
@pytest.mark.parametrize("has_begun", [False, True])
@pytest.mark.parametrize(
    "command",
    [
        SetUp(rules=rules(twos="draw", limit=100)),
        SetUp(rules=rules(twos="draw"), unknown_rule="other"),
    ],
)
def test_the_part_that_it_can_do_takes_one_answer(command, has_begun, answer, twos):
    table = Talker(EIGHTS, FAMILY)
    table(*["trekk"] * has_begun, "hvem sin tur er det")
    before = table.state
    said = take(table, command).say
    assert "kan jeg ikke" in said
    assert "Etter en toer" in said
    assert ("begynne på nytt" in said) == has_begun
    assert table.state | {"question": None} == before
    assert table(answer).rules["twos"] == twos
    assert remembered(table).keys() <= {EIGHTS}


def test_a_game_is_offered_without_the_rule_that_it_lacks():
    table = Talker(AGURK, FAMILY)
    assert "Hopp i havet likevel?" in table("spill hopp i havet med to liv").say
    assert (table("ja").game, remembered(table)) == (FISH, {})


def test_a_value_out_of_range_beside_a_lacking_rule_gets_its_limits_and_no_offer():
    table = Talker(EIGHTS, FAMILY)
    said = take(table, SetUp(rules=rules(wins=500, limit=5))).say
    assert ("kan jeg ikke" in said, "hundre seire" in said, table.question) == (True, True, None)


@pytest.mark.parametrize(
    "command",
    [
        SetUp(game=AGURK, rules=rules(limit=18)),
        SetUp(game=AGURK, rules=rules(limit=18), later=True),
        NewGame(game=AGURK, rules=rules(limit=18), later=True),
    ],
)
def test_a_rule_is_kept_for_a_game_that_is_named(command):
    table = Talker(EIGHTS, FAMILY)
    before = table.state
    assert "atten poeng. Det gjelder fra neste gang" in take(table, command).say
    assert table.state == before
    assert table("spill agurk").rules["limit"] == 18


def test_a_rule_that_is_put_off_holds_from_the_next_game_of_the_same_kind():
    table = Talker(AGURK, FAMILY)
    assert take(table, SetUp(rules=rules(limit=18, ace="low"), later=True)).rules["limit"] == 30
    table("ess er høyt", "legg det laveste", "nytt spill", "ja")
    assert (table.game.rules.limit, table.game.rules.ace) == (18, "high")


def test_a_rule_for_later_is_checked_at_once():
    table = Talker(EIGHTS, FAMILY)
    assert "Det går ikke" in take(table, SetUp(game=AGURK, rules=rules(lives=0), later=True)).say
    assert remembered(table) == {}


def test_with_no_game_a_rule_goes_to_those_that_have_it():
    table = Talker()
    take(table, SetUp(rules=rules(wins=2)))
    assert remembered(table) == {EIGHTS: {"wins": 2}}
    assert "hvert sitt spill" in take(table, SetUp(rules=rules(book=2, lives=2))).say
    assert "kan jeg ikke" in take(table, SetUp(rules=rules(deck="tarot"))).say
    assert remembered(table) == {EIGHTS: {"wins": 2}}


def test_a_rule_that_only_the_score_sheet_has_waits_for_one():
    table = Talker()
    table("vi er Kari og Åse")
    take(table, SetUp(rules=rules(wins="lowest")))
    assert take(table, NewGame(game=SCORE_SHEET)).rules["wins"] == "lowest"
    assert remembered(table) == {}


def test_a_number_of_wins_from_the_command_line_is_not_the_score_sheets_rule():
    table = Talker(EIGHTS, FAMILY, rules={"wins": 2})
    assert take(table, NewGame(game=SCORE_SHEET)).rules["wins"] == "highest"


@pytest.mark.parametrize(
    ("game", "key", "value"), [(EIGHTS, "wins", 3), (AGURK, "rounds", 5), (FISH, "rounds", 5)]
)
def test_best_of_five_is_each_games_own_rule(game, key, value):
    assert Talker(game, FAMILY)("best av fem").rules[key] == value


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.sampled_from([None, FISH, AGURK, EIGHTS]),
    st.builds(
        SetUp,
        game=st.sampled_from([None, *GAMES]),
        rules=st.lists(st.sampled_from([*EVERY_RULE, ("best_of", 0)]), max_size=3).map(tuple),
        later=st.booleans(),
        unknown_rule=st.just("other"),
    ),
)
def test_nothing_changes_unasked_beside_an_unknown_rule(game, command):
    table = Talker(game, FAMILY) if game else Talker()
    before = table.last.rules
    reply = take(table, command)
    assert "kan jeg ikke" in reply.say
    assert (reply.game, reply.rules, remembered(table)) == (game, before, {})
    assert table("ja").say
