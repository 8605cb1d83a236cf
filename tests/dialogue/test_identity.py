"""Hands and wins belong to people, whatever they are called."""

from kortspill.dialogue.screens import Screens
from kortspill.storage.archive import DiskArchive
from tests.tables import AGURK, EIGHTS, Talker

TWO = ["Kari", "Nora"]


def restarted(table, *arguments, **options):
    table.dialogue.close()
    return Talker(*arguments, archive=DiskArchive(), **options)


def test_an_older_game_gives_each_their_own_hand_under_todays_name():
    table = Talker(AGURK, TWO, archive=DiskArchive())
    hands = table("legg det laveste").hands
    table("nytt spill", "ja", "Kari heter Anne", "Nora heter Kari")
    table = restarted(table, resume=True)
    assert table("fortsett det forrige spillet").hands == {
        "Anne": hands["Kari"],
        "Kari": hands["Nora"],
    }


def test_a_newcomer_with_a_former_name_gets_neither_wins_nor_id():
    table = Talker(AGURK, TWO, archive=DiskArchive(), rules={"rounds": 1})
    (winner,) = table.finish().winners
    table(f"{winner} heter Anne")
    table = restarted(table, AGURK, ["Anne", winner])
    assert len({player.id for player in table.public.players}) == 2
    tally = table("hvem har vunnet mest?").say
    assert ("Anne har vunnet mest, én gang" in tally, f"{winner} har" in tally) == (True, False)


def test_a_misspelt_name_that_is_put_right_is_the_person_who_has_played_before():
    table = Talker(AGURK, ["Maja", "Nora"], archive=DiskArchive())
    table("legg det laveste")
    table = restarted(table, AGURK, ["Mia", "Nora"])
    table("Mia heter Maja")
    assert table.public.id_of("Maja") == "maja"


def test_no_rename_sends_a_hand_to_the_phone_of_somebody_who_waits():
    table = Talker(AGURK, TWO)
    table.dialogue.give_screens(Screens(frozenset(["kari", "nora", "emil"])))
    assert table("Kari heter Emil").say.startswith("To kan ikke hete det samme.")


def test_the_score_of_vri_atter_follows_a_rename_and_is_reset_with_the_tally():
    table = Talker(EIGHTS, TWO, archive=DiskArchive())
    (winner,) = table.finish().winners
    assert table("spill agurk", f"{winner} heter Anne", "spill vri åtter").scores["Anne"] == 1
    table("trekk", "angre")
    assert not any(table("nullstill seirene", "ja").scores.values())
    assert not any(table("gjør om").scores.values())
    assert not any(restarted(table, resume=True).last.scores.values())


def test_with_real_cards_too():
    table = Talker(EIGHTS, TWO, real_cards=True)
    assert table("Kari vant", "ja").scores["Kari"] == 1
    assert not any(table("nullstill seirene", "ja").scores.values())


def test_wins_follow_the_former_names_in_the_settings_and_later_renames(home):
    table = Talker(AGURK, TWO, archive=DiskArchive(), rules={"rounds": 1})
    (winner,) = table.finish().winners
    (home / "settings.toml").write_text(f'[former_names]\n{winner} = "Anne"\n')
    table = restarted(table, AGURK, ["Anne", "Ola"])
    assert "Liv har vunnet mest, én gang" in table("Anne heter Liv", "hvem har vunnet mest?").say


def test_one_line_that_ends_a_game_and_starts_another_has_one_games_boards():
    table = Talker(AGURK, TWO, hands=["♠2 ♠3", "♠K ♠A"], rules={"rounds": 1})
    table(*["legg det høyeste"] * 3)
    share = table.dialogue.read("Legg det laveste. Spill vri åtter.").for_seat()
    assert {type(step.board) for step in share.steps if step.board} == {type(share.public.board)}


def test_and_its_events_name_those_who_played_then():
    table = Talker(AGURK, [*TWO, "Ola"], hands=["♠5 ♠A", "♠3 ♠4", "♠2 ♠6"], rules={"rounds": 1})
    table("legg esset", *["legg det laveste"] * 4)
    events = table("Legg det laveste. Vi er Ida og Jon. Spill vri åtter.").events
    assert events[0] == {"type": "play", "player": "Ola", "rank": "6"}
