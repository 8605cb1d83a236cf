from tests.games.referees import referee
from tests.tables import MAID

THREE = ("Kari", "Åse", "Ola")


def told(*reports):
    return referee(MAID, *reports, players=THREE)


def test_it_says_how_to_make_the_pack():
    assert "Finn ti par uten knekter. Ta med spar knekt" in told().last.say


def test_the_last_who_is_not_safe_has_lost():
    table = told("Kari er ferdig")
    assert (table.last.events, table.last.over) == ([{"type": "safe", "player": "Kari"}], False)
    assert table("Ola har ingen kort igjen").winners == ["Kari", "Ola"]
    assert "Åse sitter igjen med Svarteper!" in table.last.say
    assert told("Kari og Åse er ferdige").last.winners == ["Kari", "Åse"]


def test_the_loser_can_be_named_at_once_and_mended():
    table = told("Ola satt igjen med Svarteper")
    assert table.last.winners == ["Kari", "Åse"]
    assert table("nei, det var Åse").winners == ["Kari", "Ola"]
    assert table("Kari fikk Svarteper", "ja").winners == ["Åse", "Ola"]
    assert table("angre").winners == ["Kari", "Ola"]


def test_getting_svarteper_ends_the_game_only_at_a_yes():
    assert not told("Ola fikk Svarteper", "nei").last.over
    assert told("Ola fikk Svarteper", "ja").last.winners == ["Kari", "Åse"]


def test_it_asks_who_lost_and_takes_no_points():
    table = told("Kari har ti poeng")
    assert (table.last.scores["Kari"], table.last.say.split(".")[0]) == (0, "Vi teller ikke poeng")
    assert table("spillet er slutt").say == "Hvem satt igjen med Svarteper?"
    assert table("Åse").winners == ["Kari", "Ola"]
