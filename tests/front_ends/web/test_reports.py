"""Real cards and the score sheet, by tapping alone."""

import pytest

from kortspill.front_ends.web.limits import Refused
from kortspill.registry import GAMES
from tests.front_ends.web.tapped import Tapped
from tests.tables import AGURK, EIGHTS, FISH

THREE = ("Kari", "Åse", "Bo")


def refereed(game, **rules):
    return Tapped(game, *THREE, real_cards=True, rules=rules)


def rounds(table):
    return [list(row) for row in table.public.sheet.rounds]


def test_a_sheet_is_started_filled_in_mended_and_ended():
    table = Tapped(None, *THREE)
    table.tap(table.view("Bo")["set_up"]["games"]["poeng"], "Bo")
    for name, number in zip(THREE, (10, -5, 0), strict=True):
        table.write("1", name, number, by=name)
    assert table.view()["sheet"]["body"] == [["1", "10", "-5", "0"], ["2", "–", "–", "–"]]
    table.write("2", "Bo", 7)
    table.write("2", "Bo", 17)
    table.report("Runden er ferdig")
    table.write("1", "Åse", 17)
    table.write("2", "Kari", 3)
    table.write("1", "Kari", None)
    assert rounds(table) == [[None, 17, 0], [3, None, 17]]
    table.write("total", "Kari", 20)
    table.write("other", "Kari", -1)
    assert table.public.sheet.totals == (2, 17, 17)
    table.write("other", "Bo", 1)
    table.report("Vi er ferdige", by="Åse")
    assert table.public.board.winners == (2,)
    table.write("1", "Åse", 30)
    assert table.public.board.winners == (1,)


def test_agurk_takes_the_last_trick_from_anybody_and_an_old_round_is_mended():
    table = refereed(AGURK, tie="all")
    table.report("Siste stikk", "Åse", "K", by="Bo")
    table.report("En til tok siste", "Bo")
    table.report("Siste stikk", "Kari", "5")
    assert rounds(table) == [[None, 13, 13], [5, None, None]]
    table.write("1", "Åse", 12)
    table.write("2", "Bo", 6)
    assert rounds(table) == [[None, 12, 12], [None, None, 6]]


def test_two_who_tell_of_the_same_trick_are_noted_once():
    table = refereed(AGURK)
    version = table.public.version
    for name in ("Kari", "Bo"):
        table.report("Siste stikk", "Åse", "9", by=name, version=version)
    assert table.public.sheet.totals == (0, 9, 0)


def test_hopp_i_havet_takes_books_and_a_recount():
    table = refereed(FISH, rounds=3)
    table.report("Nytt stikk", "Åse", "Q", by="Bo")
    table.report("Antall stikk", "Bo", 2)
    table.report("Runden er ferdig")
    assert rounds(table) == [[None, 1, 2]]
    table.answer("Nei")
    for count in (4, 3, 2):
        assert "Hvor mange stikk" in table.view()["forms"][0]["blanks"][0]["question"]
        table.report("Svar", count)
    table.answer("Ja")
    table.report("Antall stikk", "Kari", 6)
    table.write("1", "Kari", 5)
    table.write("2", "Bo", 1)
    assert rounds(table) == [[5, 3, 2], [2, None, 1]]
    assert table.public.sheet.totals == (7, 3, 3)


def test_vri_atter_takes_a_winner_and_another():
    table = refereed(EIGHTS)
    table.report("Hvem vant?", "Åse")
    table.report("En annen vant", "Bo", by="Kari")
    assert table.public.board.winners == (2,)
    assert [player["wins"] for player in table.view("Kari")["players"]] == [0, 0, 1]


def test_svarteper_takes_who_is_safe_and_who_lost():
    table = refereed("svarteper")
    table.report("Noen er ferdig", "Åse")
    table.report("Hvem tapte?", "Bo", by="Åse")
    assert table.public.board.loser == 2
    table.report("En annen tapte", "Kari")
    table.answer("Ja")
    assert table.public.board.loser == 0


@pytest.mark.parametrize("game", GAMES)
def test_every_card_game_has_a_result_to_tap(game):
    assert any(form["blanks"] for form in refereed(game).view()["forms"])


def test_a_game_of_a_match_gets_another_winner():
    table = refereed(EIGHTS, wins=3)
    table.report("Hvem vant?", "Åse")
    table.report("Hvem vant?", "Kari")
    table.write("1", "Bo", 1)
    assert table.public.sheet.totals == (1, 0, 1)


@pytest.mark.parametrize("values", [("Emil", "K"), ("Åse", 13), (["Åse"], "K"), ("Åse", None)])
def test_a_value_that_was_not_offered(values):
    with pytest.raises(Refused):
        refereed(AGURK).report("Siste stikk", *values)


@pytest.mark.parametrize(
    "cell", [("2", "Kari", 1), ("x", "Kari", 1), ("1", "Emil", 1), ("1", "Kari", 10**30)]
)
def test_a_cell_that_is_not_there_or_a_number_too_large(cell):
    table = refereed("poeng")
    table.write(*cell)
    assert table.said
    assert rounds(table) == []


def test_nothing_is_written_in_a_pause_or_with_dealt_cards():
    table = refereed("poeng")
    table.say("pause")
    table.write("1", "Kari", 5)
    assert (rounds(table), table.view()["sheet"]["writing"]) == ([], None)
    assert Tapped(AGURK, *THREE).view()["forms"] == []
