"""The score sheet for any game."""

import pytest

from kortspill import Conversation
from kortspill.commands.common import SPEAKER, ComeBack, Leave, NewGame, SetUp
from kortspill.commands.evening import LastRound
from kortspill.commands.scores import THE_REST, Mend, Points
from kortspill.engine.cards import Rank
from kortspill.registry import SCORE_SHEET
from kortspill.storage.archive import DiskArchive
from tests.games.sheets import Sheet, got, points
from tests.tables import AGURK, Talker

TWO_ROUNDS = (got(12, 8, 17), got(10, 5, 20))


def sheet(*said, **options):
    return Sheet(SCORE_SHEET, *said, **options)


def test_a_round_is_told_in_one_line_or_person_by_person():
    table = sheet(got(12, 8, 17), "Kari fikk ti", "Petter fikk minus fem og Åse fikk null")
    assert table.last.say.startswith("Petter fikk minus fem, og har tre. Åse fikk null, og har")
    assert table.last.rounds == [
        {"Kari": 12, "Petter": 8, "Åse": 17},
        {"Kari": 10, "Petter": -5, "Åse": 0},
    ]


def test_a_second_number_for_somebody_starts_the_next_round():
    assert sheet(got(Kari=1), got(Åse=2), got(Kari=3)).last.rounds == [
        {"Kari": 1, "Åse": 2},
        {"Kari": 3},
    ]


@pytest.mark.parametrize(
    ("said", "totals"),
    [
        ("gi Petter tre poeng", [22, 16, 37]),
        ("Kari skal ha tre poeng til", [25, 13, 37]),
        ("trekk fra tjue på Petter", [22, -7, 37]),
        ("Åse har tjue poeng", [22, 13, 20]),
        (points("in_hand", Kari=4), [26, 13, 37]),
        (Points(entries=(("Petter", 9), (THE_REST, -2))), [20, 22, 35]),
        (Mend(round=1, player="Åse", count=7, wrong_count=17), [22, 13, 27]),
        (Mend(player="Petter", count=18, wrong_count=8), [22, 23, 37]),
        (Mend(player="Petter", rank=Rank.NINE, wrong_rank=Rank.EIGHT), [22, 14, 37]),
        (Mend(count=13, wrong_count=12), [23, 13, 37]),
        ("nei, Kari fikk tre", [15, 13, 37]),
        ("nei, tretti", [22, 13, 47]),
        (Mend(player="Kari", wrong_player="Petter"), [17, 18, 37]),
        (Mend(round=-2, entries=(("Kari", 0), ("Åse", 1))), [10, 13, 21]),
        (Mend(round=1, strike=True), [10, 5, 20]),
        (Mend(strike=True, player="Petter"), [22, 8, 37]),
        ("stryk siste runde", [12, 8, 17]),
    ],
)
def test_each_change_is_one_step_to_undo_and_redo(said, totals):
    table = sheet(*TWO_ROUNDS, said)
    assert table.totals == totals
    table("angre")
    assert table.totals == [22, 13, 37]
    table("gjør om")
    assert table.totals == totals


@pytest.mark.parametrize(
    "said",
    [
        Mend(round=7, player="Kari", count=1),
        Mend(player="Kari", count=1, wrong_count=17),
        Mend(count=1, wrong_count=99),
        Mend(),
        got(Emil=3),
        got(Kari=10**9),
    ],
)
def test_what_does_not_fit_is_answered_and_changes_nothing(said):
    table = sheet(*TWO_ROUNDS)
    before = table.state
    assert table(said).say
    assert table.state == before


def test_a_number_that_was_left_out_goes_into_its_own_round():
    table = sheet(got(Kari=1, Åse=2), got(3, 4, 5), Mend(round=1, player="Petter", count=9))
    assert [each["Petter"] for each in table.last.rounds] == [9, 4]


def test_a_number_is_moved_to_the_right_person():
    assert sheet("Kari fikk ti", "nei, det var Åse").totals == [0, 0, 10]
    assert sheet("Kari fikk ti", "nei, Åse fikk ti").totals == [0, 0, 10]
    assert sheet("trekk fra fem på Kari", "nei, seks", "nei, det var Åse").totals == [0, 0, -6]


def test_it_asks_whose_a_number_is_unless_a_seat_said_it():
    mine = Points(entries=((SPEAKER, 7), ("Kari", 2)))
    table = sheet(mine)
    assert table.totals == [0, 0, 0]
    table("Åse")
    assert table.totals == [2, 0, 7]
    table(mine, player="Petter")
    assert table.totals == [4, 7, 7]


def test_it_asks_for_what_is_right_when_told_only_what_was_wrong():
    table = sheet(*TWO_ROUNDS, Mend(wrong_count=17))
    assert table("sju").rounds[0]["Åse"] == 7


def test_a_limit_ends_the_game_only_with_a_whole_round_and_a_mend_reopens_it():
    table = sheet(got(Kari=60), rules={"limit": 50})
    assert not table.last.over
    assert table(got(Petter=70, Åse=1)).winners == ["Petter"]
    assert table(Mend(player="Petter", count=7)).winners == ["Kari"]
    assert not table(Mend(player="Kari", count=6)).over
    assert table("hvem har vunnet mest").say == "Ingen har vunnet ennå."


@pytest.mark.parametrize(
    "said",
    [
        ("først til femti", got(Kari=60), "ja"),
        ("vi spiller tre runder", got(Kari=60), "runden er ferdig"),
        (LastRound(), got(Kari=60), got(Petter=0, Åse=0)),
        (got(Kari=60), "vi er ferdige"),
        (LastRound(), got(Kari=60, Petter=0), Leave(player="Åse")),
        ("først til femti", "gi Kari førti poeng"),
    ],
)
def test_the_ways_to_end(said):
    table = sheet(*TWO_ROUNDS, *said[:-1])
    assert not table.last.over
    assert table(said[-1]).winners == ["Kari"]


def test_the_lowest_can_win_and_the_rule_is_not_kept_for_another_game():
    table = sheet(NewGame(title="rummy"), *TWO_ROUNDS, "lavest vinner")
    assert (table.last.title, table.totals) == ("rummy", [22, 13, 37])
    assert table("vi er ferdige").winners == ["Petter"]
    assert (table("ja").title, table.last.rules["wins"]) == ("rummy", "lowest")
    other = table(NewGame(game=SCORE_SHEET, title="yatzy", confirmed=True))
    assert (other.title, other.rules["wins"]) == ("yatzy", "highest")


def test_a_rule_from_one_seat_needs_a_yes():
    table = sheet(*TWO_ROUNDS)
    assert table("lavest vinner", player="Kari").rules["wins"] == "highest"
    assert table("ja", player="Åse").rules["wins"] == "lowest"
    assert table.totals == [22, 13, 37]


def test_whoever_is_away_keeps_the_score_and_is_not_waited_for():
    table = sheet(*TWO_ROUNDS, Leave(player="Åse"), "vi spiller fire runder", got(1, 1))
    assert (table.last.away, table.totals) == (["Åse"], [23, 14, 37])
    table(SetUp(joining=("Emil",), start_score=15), ComeBack(player="Åse"), got(1, 1, Emil=1))
    assert (table.last.away, table.last.over) == ([], False)
    assert table(got(Åse=1)).scores == {"Kari": 24, "Petter": 15, "Åse": 38, "Emil": 16}
    assert table.last.over


def test_all_is_resumed_and_an_undone_newcomer_can_be_had_back(home):
    said = (NewGame(title="«500»"), *TWO_ROUNDS, "lavest vinner", Leave(player="Åse"))
    table = sheet(*said, SetUp(joining=("Emil",), start_score=-3), "angre", archive=DiskArchive())
    table.dialogue.close()
    resumed = Talker(resume=True, archive=DiskArchive())
    assert resumed.state == table.state
    assert resumed.last.say.startswith("Vi fortsetter med 500.")
    assert resumed("gjør om").scores["Emil"] == -3


def test_a_card_game_after_the_sheet_is_dealt():
    table = Talker(None, ["Kari", "Åse"])
    assert table("før poeng for oss").game == SCORE_SHEET
    table("Kari fikk ti", "vi er ferdige", "spill agurk")
    assert (table.last.game, table.public.real_cards) == (AGURK, False)


def test_a_program_can_keep_score_but_not_for_the_computer():
    assert Conversation(SCORE_SHEET, ["Kari", "Åse"]).hear("Åse fikk ti").scores["Åse"] == 10
    with pytest.raises(ValueError, match="takes no seat"):
        Conversation(SCORE_SHEET, ["Kari", "Petter:easy"])
