"""A correction or an answer that comes late."""

import pytest

from kortspill.binding import bind
from kortspill.storage.archive import DiskArchive
from kortspill.utterance import Heard
from tests.games.referees import referee, types
from tests.tables import AGURK, FISH, Talker, said

HANDS = ["♠J ♥K ♦4", "♦K ♠3 ♠5", "♣K ♠7 ♥7"]


def fish(players=("Kari", "Petter:easy", "Åse:easy"), **options):
    return Talker(FISH, players, hands=HANDS, sea="♦9 ♦8", **options)


def agurk(**options):
    return Talker(AGURK, ["Kari", "Petter:normal", "Åse:normal"], hands=HANDS, **options)


def mend(table, intent="ask", *, sure=True, player=None, target=None, **values):
    heard = Heard(
        "nei", bind(intent, {"player": target, **values}, table.public.game), sure, corrects=True
    )
    return table.keep(table.dialogue.hear(heard, player=player))


@pytest.mark.parametrize("quick", [False, True])
def test_the_move_and_all_that_followed_are_taken_back(quick):
    table, straight = fish(quick=quick), fish(quick=quick)
    table.hear("Åse, har du knekter?")
    version, reply = table.public.version, mend(table, rank="K")
    assert (reply.say.startswith("Å, konger."), table.public.version > version) == (True, True)
    assert reply.events == [{"type": "undo"}, *straight("Åse, har du konger?").events]
    assert table.state == straight.state


def test_a_card_is_mended_whole():
    table, straight = agurk(), agurk()
    table.hear("legg det laveste")
    assert mend(table, "play", rank="K").say.startswith("Å, kongen.")
    straight("kongen")
    assert table.state == straight.state


def test_only_the_name_is_mended_and_it_can_be_mended_again():
    table = fish()
    table.hear("Åse, har du konger?")
    reply = mend(table, target="Petter")
    assert (reply.say.startswith("Å, Petter."), reply.events[1]["target"]) == (True, "Petter")
    assert mend(table, rank="J").events[1] == {
        "type": "ask", "player": "Kari", "target": "Petter", "rank": "J", "got": 0,
    }  # fmt: skip


def test_a_move_that_ended_the_game_can_be_mended():
    table = Talker(AGURK, ["Kari", "Petter:normal"], hands=["♠2 ♠K", "♥5 ♥9"], quick=True,
                   rules={"rounds": 1})  # fmt: skip
    assert table.hear("legg toeren").winners == ["Petter"]
    assert mend(table, "play", rank="K").winners == ["Kari"]


@pytest.mark.parametrize("answer", ["ja", "nei"])
def test_a_doubtful_correction_takes_nothing_back_until_a_yes(answer):
    table = fish(quick=True)
    before = table.hear("Åse, har du knekter?") and table.state
    assert mend(table, rank="K", sure=False).say == "Spurte du Åse om konger?"
    assert table.state == before
    assert (types(table.hear(answer))[:2] == ["undo", "ask"]) == (answer == "ja")
    assert (table.state == before) == (answer == "nei")


@pytest.mark.parametrize(
    ("mended", "why"),
    [({"rank": "A"}, "Du har ingen ess."), ({"target": "Kari"}, "ikke spørre deg selv")],
)
def test_after_an_illegal_correction_the_first_move_stands(mended, why):
    table = fish()
    first = table.hear("Åse, har du knekter?")
    before, version = table.state, table.public.version
    reply = mend(table, **mended)
    assert (table.state, table.public.version, reply.events) == (before, version, [])
    assert why in said(reply)
    assert reply.say.endswith(f"Da gjelder det du sa først. {first.say}")
    assert not any(words in reply.say for words in ("Prøv", "Å, ", "Hvem"))
    assert types(mend(table, rank="K"))[0] == "undo"


@pytest.mark.parametrize(("first", "sure"), [("ess", True), ("knekter", False)])
def test_what_was_refused_or_asked_back_about_is_simply_replaced(first, sure):
    table = fish()
    table.hear("Petter, har du konger?")
    table.hear(f"Åse, har du {first}?", sure=sure)
    assert mend(table, rank="K").events == [
        {"type": "ask", "player": "Kari", "target": "Åse", "rank": "K", "got": 1}
    ]


@pytest.mark.parametrize("before", [[], ["Åse, har du knekter?", "angre"]])
def test_with_nothing_to_mend_it_is_an_ordinary_move(before):
    table = fish()
    table(*before)
    assert types(mend(table, target="Petter", rank="K")) == ["ask"]


def test_a_seat_mends_its_own_move_only():
    table = fish(["Kari", "Petter", "Åse"])
    table.hear("Åse, har du knekter?", player="Kari")
    assert mend(table, target="Kari", rank="3", player="Petter").events == []
    assert mend(table, rank="K", player="Kari").question["rank"] == "K"


def test_a_seat_cannot_mend_a_question_that_has_been_answered():
    table = fish(["Kari", "Petter", "Åse"])
    table.hear("Åse, har du knekter?", player="Kari")
    table.hear("hopp i havet", player="Åse")
    assert mend(table, rank="K", player="Kari").events == []


def test_the_mended_move_is_what_is_saved():
    table = fish(archive=DiskArchive())
    table.hear("Åse, har du knekter?")
    mend(table, rank="K")
    table.dialogue.close()
    assert Talker(archive=DiskArchive(), resume=True).state == table.state


def test_the_referee_mends_a_question_and_a_report():
    table = referee(FISH, "Åse, har du knekter?", "hopp i havet")
    assert mend(table, rank="K").question == {"player": "Kari", "target": "Åse", "rank": "K"}
    table = referee(AGURK, "Petter tok siste med konge")
    assert mend(table, "tell", rank="Q").scores == {"Kari": 0, "Petter": 12, "Åse": 0}


@pytest.mark.parametrize("answer", ["ja", "nei"])
def test_a_late_answer_drops_an_ask_back_in_silence(answer):
    table = fish()
    table.hear("Åse, har du konger?", sure=False)
    assert said(table.hear(answer, late=True)) == ""
    assert table.hear("ja").events == []


def test_the_question_that_an_ask_back_broke_into_is_open_again():
    table = fish()
    table.hear("har du konger?")
    table.hear("angre", sure=False)
    table.hear("ja", late=True)
    assert table.hear("Åse").events[0]["got"] == 1


def test_a_late_answer_to_any_other_question_counts():
    table = fish()
    table.hear("avslutt")
    table.hear("ja", late=True)
    assert table.public.has_quit


@pytest.mark.parametrize("real_cards", [False, True])
def test_the_ear_is_told_when_a_child_is_awaited(real_cards):
    table = Talker(FISH, ["Kari", "Petter", "Åse:child"], hands=HANDS, real_cards=real_cards)
    assert not table.dialogue.situation.awaits_child
    table("Åse, har du konger?")
    assert table.dialogue.situation.awaits_child
