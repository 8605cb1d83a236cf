"""The score sheet of the card games."""

import pytest

from kortspill.commands.common import SPEAKER, ComeBack, Leave, SetUp, Tell
from kortspill.commands.evening import LastRound
from kortspill.commands.scores import Mend
from kortspill.dialogue.hosts.results import wins_by_name
from kortspill.dialogue.turn import Turn
from kortspill.engine.cards import Rank
from kortspill.games.agurk.verbs import AgurkTopic
from kortspill.games.hopp_i_havet.verbs import FishTopic
from kortspill.storage.archive import Archive, DiskArchive
from kortspill.utterance import Heard
from tests.games.sheets import Sheet, got, points
from tests.tables import AGURK, EIGHTS, FISH, Talker

TRICKS = ("Kari tok siste med konge", "Petter tok siste med ni", "Åse tok siste med sju")


@pytest.mark.parametrize(
    ("said", "totals"),
    [
        ([got(Kari=11)], [24, 9, 7]),
        ([got(0, 0, 14)], [13, 9, 21]),
        ([points("add", Kari=-4)], [9, 9, 7]),
        ([points("in_hand", Kari=4)], [13, 9, 7]),
        ([Mend(round=1, rank=Rank.JACK, wrong_rank=Rank.KING)], [11, 9, 7]),
        ([Mend(count=6, wrong_count=9)], [13, 6, 7]),
        ([Mend(player="Åse", wrong_player="Petter")], [13, 0, 16]),
        ([Mend(round=1, player="Åse", rank=Rank.KING, wrong_player="Kari")], [0, 9, 20]),
        ([Mend(player="Petter", rank=Rank.SIX), "ja"], [13, 6, 7]),
        ([Mend(player="Petter", rank=Rank.SIX), "nei"], [13, 15, 0]),
        ([Mend(wrong_player="Kari"), "Petter"], [0, 22, 7]),
        ([Mend(rank=Rank.TWO, wrong_rank=Rank.ACE)], [13, 9, 7]),
        ([Mend(round=-1, strike=True)], [13, 9, 0]),
        ([Tell(topic=AgurkTopic.LAST_TRICK, player=SPEAKER, rank=Rank.TWO), "Åse"], [13, 9, 9]),
        (["jeg tok siste med to", "Åse tok siste"], [13, 9, 9]),
    ],
)
def test_agurk(said, totals):
    assert Sheet(AGURK, *TRICKS, *said).totals == totals


def test_an_old_round_decides_who_is_out_and_who_won():
    table = Sheet(AGURK, *TRICKS[:2], rules={"limit": 9})
    assert table.last.winners == ["Åse"]
    assert table(Mend(round=1, player="Åse")).winners == ["Kari"]
    assert wins_by_name(Turn(table.session)) == {"Kari": 1}
    assert "Petter er med igjen" in table(Mend(rank=Rank.TWO)).say
    assert not table.last.over


def test_a_new_limit_keeps_the_sheet_and_lets_people_back_in():
    table = Sheet(AGURK, *TRICKS, rules={"limit": 13})
    assert "Kari er med igjen" in table("vi spiller til førti").say
    assert (table.last.rules["limit"], table.totals) == (40, [13, 9, 7])
    assert table("angre").rules["limit"] == 13


def test_a_higher_limit_just_after_the_end_is_for_this_game_or_the_next():
    said = (*TRICKS[:2], "vi spiller til førti")
    for answer, totals in (("ja", [13, 9, 0]), ("nytt spill", [0, 0, 0])):
        table = Sheet(AGURK, *said, answer, rules={"limit": 9})
        assert (table.totals, table.last.over, table.last.rules["limit"]) == (totals, False, 40)


def test_joining_leaving_and_a_last_round_in_agurk():
    table = Sheet(AGURK, *TRICKS[:2], Leave(player="Kari"))
    assert (table.last.away, table.last.turn) == (["Kari"], "Åse")
    assert "starter på tretten" in table(SetUp(joining=("Emil",))).say
    assert table(TRICKS[2]).turn != "Kari"
    assert not table(ComeBack(player="Kari"), LastRound()).over
    assert table("Åse tok siste med ti").winners == ["Petter"]


def test_the_last_two_wait_for_each_other():
    assert Sheet(AGURK, Leave(player="Kari"), players=("Kari", "Åse")).last.away == []


def test_the_books_of_hopp_i_havet():
    table = Sheet(FISH, Tell(topic=FishTopic.BOOK, player=SPEAKER, rank=Rank.KING))
    assert table.totals == [1, 0, 0]
    table("Petter har stikk i niere", "Åse, har du toere?", Mend(player="Åse", wrong_player="Kari"))
    assert table.totals == [0, 1, 1]
    assert table("havet er tomt", Mend(entries=got(2, 5, 4).entries)).winners == ["Petter"]
    assert table("ja", got(Åse=6)).winners == ["Åse"]
    assert table.last.rounds == [{"Kari": 2, "Petter": 5, "Åse": 6}]


def test_a_correction_in_the_middle_of_a_turn_is_about_the_question():
    reply = Sheet(FISH, "Petter, har du damer?", Mend(player="Åse")).last
    assert reply.question == {"player": "Kari", "target": "Åse", "rank": "Q"}


@pytest.mark.parametrize("topic", ["round", "in_hand", "total", "add"])
def test_points_are_never_wins(topic):
    table = Sheet(EIGHTS, "Kari vant", points(topic, Åse=25))
    assert "ikke poeng" in table.last.say
    assert table.totals == [1, 0, 0]


def test_the_last_round_of_a_match_names_its_own_winner_and_then_the_leader():
    reply = Sheet(EIGHTS, "Kari vant", "Kari vant", LastRound(), "Åse vant", rules={"wins": 5}).last
    assert reply.say.startswith("Åse vant denne runden.")
    assert reply.winners == ["Kari"]


@pytest.mark.parametrize("archive", [Archive, DiskArchive])
@pytest.mark.parametrize(
    ("said", "wins"),
    [
        (["nei, Åse vant"], {"Åse": 1}),
        ([Mend(player="Åse")], {"Åse": 1}),
        ([Mend(round=-1, player="Åse", wrong_player="Kari")], {"Åse": 1}),
        (["Petter vant", Mend(player="Åse", wrong_player="Kari")], {"Petter": 1, "Åse": 1}),
        (["Petter vant", "ja", Mend(round=1, player="Petter")], {"Petter": 2}),
        (["Petter vant", Mend(round=3, player="Åse")], {"Kari": 1, "Petter": 1}),
    ],
)
def test_an_earlier_game_of_vri_atter_gets_its_right_winner(archive, said, wins, home):
    table = Sheet(EIGHTS, "Kari vant", "ja", *said, archive=archive())
    assert {name: count for name, count in table.last.scores.items() if count} == wins
    assert wins_by_name(Turn(table.session)) == wins
    if archive is DiskArchive:
        table.dialogue.close()
        (home / "household.json").unlink()
        resumed = Talker(resume=True, archive=DiskArchive())
        assert resumed.last.scores == table.last.scores
        assert wins_by_name(Turn(resumed.session)) == wins


@pytest.mark.parametrize("game", [AGURK, FISH])
def test_the_rounds_of_a_dealt_game_add_up_and_cannot_be_written_on(game):
    table = Talker(game, ["Kari", "Petter:easy"], rules={"rounds": 2, "hand": 3}, quick=True)
    before = table.state
    table.keep(table.dialogue.hear(Heard("", got(Kari=3))))
    assert table.last.say
    assert table.state == before
    end = table.finish()
    assert {
        name: sum(each.get(name, 0) for each in end.rounds) for name in end.scores
    } == end.scores
