"""The score sheet as the terminal draws it."""

from kortspill.front_ends.terminal import panel
from kortspill.registry import SCORE_SHEET
from tests.games.sheets import Sheet, got
from tests.tables import AGURK, FISH


def drawn(table, width=80, height=12):
    return ["".join(text for _, text in row) for row in panel.sheet(table.public, width, height)]


def test_rounds_go_down_and_people_across():
    assert drawn(Sheet(SCORE_SHEET, got(10, -5, 120), got(Åse=1), "gi Kari tre poeng")) == [
        "Runde    Kari  Petter     Åse",
        "─────────────────────────────",
        "1          10      -5     120",
        "2           –       –       1",
        "Annet       3       –       –",
        "─────────────────────────────",
        "Sum        13      -5     121",
    ]


def test_a_small_terminal_gets_the_latest_rounds_and_whole_numbers():
    rows = drawn(Sheet(SCORE_SHEET, *[got(100, 0, 1)] * 12), width=24, height=7)
    assert [row.split()[0] for row in rows if "─" not in row] == ["Runde", "…", "11", "12", "Sum"]
    assert rows[-1].split() == ["Sum", "1200", "0", "12"]
    assert max(map(len, rows)) < 24


def test_a_card_game_shows_it_once_there_are_rounds():
    assert drawn(Sheet(AGURK, "Åse tok siste med ni"))[2].split() == ["1", "–", "–", "9"]
    assert drawn(Sheet(FISH, "Åse har stikk i niere")) == []
