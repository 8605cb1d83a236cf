import pytest

from kortspill.commands.common import No, Yes
from tests.games.referees import column, referee, types
from tests.tables import FISH

QUEENS = "Petter, har du damer?"
MISS = (QUEENS, "Hopp i havet!")
HIT = (QUEENS, "Ja, jeg har to")
PASSES = ("Åse, har du toere?", "nei", "nei")
DOUBT = "Hørte jeg riktig?"


def test_it_explains_the_set_up_and_holds_no_hands():
    opening = referee(FISH, rules={"hand": 5}).last
    assert "Åse stokker og deler ut fem kort til hver." in opening.say
    assert "havet" in opening.say
    assert (opening.turn, opening.hands, opening.sea) == ("Kari", {}, 37)
    assert opening.events == [{"type": "deal", "dealer": "Åse"}]


@pytest.mark.parametrize(
    "talk",
    [
        HIT,
        (QUEENS, "ja", "to"),
        (QUEENS, "vær så god", "to stykker"),
        (QUEENS, "ja, to damer"),
        (QUEENS, "ja, jeg har to kort"),
        (QUEENS, "Petter hadde to"),
        (QUEENS, "Petter har to damer"),
        (QUEENS, QUEENS, "ja, to", "vær så god"),
        ("har du damer?", "Petter", "to"),
        ("Petter, har du damer? Ja, jeg har to.",),
        ("Kari fikk to damer av Petter",),
    ],
)
def test_a_hit_moves_cards_and_keeps_the_turn(talk):
    table = referee(FISH, *talk)
    assert (table.last.turn, column(table.last.cards), table.last.sea) == ("Kari", [9, 5, 7], 31)
    assert [event for reply in table.replies[1:] for event in reply.events] == [
        {"type": "ask", "player": "Kari", "target": "Petter", "rank": "Q", "got": 2}
    ]


def test_a_bare_yes_gets_how_many_except_with_pairs():
    assert referee(FISH, QUEENS, "ja").last.say == "Hvor mange?"
    assert column(referee(FISH, QUEENS, "ja", rules={"book": 2}).last.cards) == [8, 6, 7]
    assert column(referee(FISH, QUEENS, "ja, en dame").last.cards) == [8, 6, 7]


@pytest.mark.parametrize(
    ("answer", "turn"),
    [
        ("ja", "Kari"),
        ("ja, en dame", "Kari"),
        ("jeg fikk en dame", "Kari"),
        ("ja, det gjorde jeg", "Kari"),
        ("nei", "Petter"),
        ("nei, en toer", "Petter"),
        ("jeg trakk en konge", "Petter"),
        ("det gjorde jeg ikke", "Petter"),
        ("det er Petter sin tur", "Petter"),
        ("Åse, har du konger?", "Petter"),
        ("Petter, har du konger?", "Kari"),
    ],
)
def test_the_draw_settles_the_turn(answer, turn):
    table = referee(FISH, *MISS)
    assert table.last.say == "Kari, fikk du en dame?"
    reply = table(answer)
    assert (reply.turn, column(reply.cards), reply.sea) == (turn, [8, 7, 7], 30)
    assert reply.events == [{"type": "draw", "player": "Kari", "lucky": turn == "Kari"}]


@pytest.mark.parametrize(
    "text",
    ["Åse har stikk i niere", "Åse har fått stikk i ni", "Åse har fire niere", "Åse la ned nierne"],
)
@pytest.mark.parametrize("before", [(), (QUEENS,), MISS, HIT])
def test_anyone_may_announce_a_book_at_any_time(before, text):
    table = referee(FISH, *before)
    earlier, reply = table.last, table(text)
    assert reply.events == [{"type": "book", "player": "Åse", "rank": "9"}]
    assert (reply.cards["Åse"], reply.scores["Åse"]) == (3, 1)
    assert (reply.turn, reply.question, reply.sea) == (earlier.turn, earlier.question, earlier.sea)
    assert table(text).scores["Åse"] == 1


@pytest.mark.parametrize(
    ("talk", "turn", "cards"),
    [
        ((*HIT, "stikk!"), "Kari", 5),
        ((*MISS, "stikk i damer"), "Kari", 4),
        ((*MISS, "stikk i toere", "nei"), "Petter", 4),
        ((*MISS, "nei, men jeg fikk stikk i toere"), "Petter", 4),
        ((*MISS, "nei", "jeg har stikk", "toere"), "Petter", 4),
    ],
)
def test_a_book_without_a_name_belongs_to_whoever_moved(talk, turn, cards):
    reply = referee(FISH, *talk).last
    assert (reply.turn, reply.cards["Kari"], column(reply.scores)) == (turn, cards, [1, 0, 0])


def test_several_books_in_one_sentence_are_undone_together():
    table = referee(FISH, "Åse har par i niere og toere", rules={"book": 2})
    assert (table.last.scores["Åse"], table.last.cards["Åse"]) == (2, 3)
    assert table("angre").scores["Åse"] == 0


@pytest.mark.parametrize(
    ("before", "correction", "turn", "cards", "sea"),
    [
        (HIT, "nei, tre", "Kari", [10, 4, 7], 31),
        (HIT, "nei, jeg har tre", "Kari", [10, 4, 7], 31),
        (HIT, "unnskyld, jeg mente én", "Kari", [8, 6, 7], 31),
        (HIT, "nei, det var Åse", "Kari", [9, 7, 5], 31),
        (HIT, "nei, ikke Petter, Åse", "Kari", [9, 7, 5], 31),
        (HIT, "nei, det var Åse som spurte", "Åse", [8, 6, 9], 29),
        (MISS, "jo, jeg har to", "Kari", [9, 5, 7], 31),
        ((*MISS, "nei"), "jeg fikk en dame", "Kari", [8, 7, 7], 30),
        (("Åse har stikk i niere",), "nei, det var Petter", "Kari", [7, 3, 7], 31),
        ((), "det er Åse sin tur", "Åse", [7, 7, 7], 31),
        ((), "det er ikke Kari sin tur, det er Åse sin", "Åse", [7, 7, 7], 31),
        ((), "Åse, det er din tur", "Åse", [7, 7, 7], 31),
        ((), "Kari deler", "Petter", [7, 7, 7], 31),
        ((), "Kari har fem kort", "Kari", [5, 7, 7], 31),
        ((), "Kari har bare ett kort igjen", "Kari", [1, 7, 7], 31),
        ((), "det er tre kort igjen i havet", "Kari", [7, 7, 7], 3),
        ((), "havet er tomt", None, [7, 7, 7], 0),
        ((), "Petter er tom for kort", None, [7, 0, 7], 31),
    ],
)
def test_the_table_is_right_and_can_take_it_back(before, correction, turn, cards, sea):
    table = referee(FISH, *before)
    earlier, reply = table.state, table(correction)
    assert (reply.turn, column(reply.cards), reply.sea) == (turn, cards, sea)
    table("angre")
    assert table.state == earlier


def test_a_misheard_rank_is_corrected_in_the_plural():
    assert referee(FISH, *MISS, "nei, konger").last.say.endswith("Kari, fikk du en konge?")
    assert referee(FISH, QUEENS, "nei, konger").last.question["rank"] == "K"


def test_a_late_book_is_not_taken_twice_from_a_corrected_hand():
    reply = referee(FISH, "Kari har tre kort", "Kari har stikk i niere").last
    assert (reply.cards["Kari"], reply.scores["Kari"], reply.over) == (3, 1, False)


@pytest.mark.parametrize(
    ("talk", "belief"),
    [
        ((*MISS, "nei", *PASSES, "Kari, har du damer?", "nei"), "Kari hadde en dame"),
        (
            (*HIT, *PASSES, "Kari, har du ess?", "nei", "nei", "Kari, har du damer?", "ja, en"),
            "Kari hadde flere damer",
        ),
        ((*MISS, "nei", "Kari, har du damer?"), "ikke Petter hadde damer"),
        ((*HIT, "Åse, har du damer?", "ja, to"), "Så mange damer"),
        ((*HIT, "Åse har stikk i damer"), "Kari hadde en dame"),
        (("Åse har stikk i damer", "Kari har stikk i damer"), "Åse hadde lagt ned damene"),
        (("Åse har stikk i damer", QUEENS), "Så mange damer"),
        (("Petter har ett kort", *HIT), "Petter hadde færre kort"),
    ],
)
def test_what_cannot_be_true_gets_a_question(talk, belief):
    table = referee(FISH, *talk[:-1])
    before, reply = table.state, table(talk[-1])
    assert belief in reply.say
    assert reply.say.endswith(DOUBT)
    after = table.state
    assert DOUBT not in table("ja").say
    assert table.state == after
    table("angre", talk[-1], "nei")
    assert table.state == before


def test_it_asks_for_a_question_that_it_missed():
    table = referee(FISH, "ja, jeg har to")
    assert "Jeg hørte ikke spørsmålet" in table.last.say
    assert table(QUEENS).say.endswith("Hva svarte Petter?")
    assert column(table("to").cards) == [9, 5, 7]


def test_it_keeps_the_turn_right_when_a_missed_question_is_not_repeated():
    reply = referee(FISH, "hopp i havet", "nei").last
    assert (reply.turn, column(reply.cards), reply.sea) == ("Petter", [8, 7, 7], 30)


def test_it_catches_up_after_two_missed_turns():
    table = referee(FISH, "Kari, har du konger?")
    assert table.last.say.endswith("Hvem er det som spør?")
    reply = table("Åse", "ja, jeg har én")
    assert (reply.turn, column(reply.cards), reply.sea) == ("Åse", [7, 8, 8], 29)


def test_after_a_gap_it_asks_before_it_calls_the_end():
    table = referee(FISH, "det er to kort i havet", "hopp i havet", "nei", "Åse, har du toere?")
    assert table("nei", "nei").say == "Er det tomt i havet eller på en hånd nå?"
    assert not table.last.over
    assert table("nei", "fire").sea == 4


def test_it_calls_the_end_and_a_late_book_still_counts():
    table = referee(FISH, "Åse har stikk i niere", "Petter har to kort", *HIT)
    assert (table.last.over, table.last.winners, table.last.turn) == (True, ["Åse"], None)
    assert types(table.last) == ["ask", "over"]
    assert table("Kari har stikk i damer").winners == ["Kari", "Åse"]
    assert "spill" in table("ja").say


@pytest.mark.parametrize("none", ["ingen", "null", "ingen stikk", "Petter har ingen stikk", "0"])
def test_a_disputed_result_is_counted_player_by_player(none):
    table = referee(FISH, "Petter har stikk i niere", "havet er tomt", "nei")
    assert table("to stikk").say == "Hvor mange stikk har Petter?"
    reply = table(none, "ett")
    assert (column(reply.scores), reply.winners) == ([2, 0, 1], ["Kari"])


def test_a_book_that_is_heard_twice_is_named_and_leaves_the_result_open():
    table = referee(FISH, "havet er tomt", "Kari har stikk i ess", "Kari har stikk i ess")
    assert table.last.say.startswith("Jeg har allerede telt Karis ess.")
    assert table("nei").say == "Hvor mange stikk har Kari?"


def test_a_game_that_was_ended_too_early_goes_on():
    table = referee(FISH, "Petter har to kort", *HIT, "Åse, har du toere?")
    assert table.last.over
    assert table.last.say.endswith("Spiller dere fortsatt?")
    reply = table("ja", "hopp i havet")
    assert (reply.over, reply.say) == (False, "Kari, fikk du en toer?")


def test_books_are_added_up_over_the_rounds():
    table = referee(FISH, "havet er tomt", "Åse har stikk i niere", rules={"rounds": 2})
    assert table("ja").say == "Siste runde! Kari deler ut. Petter begynner."
    assert (column(table.last.cards), table.last.sea) == ([7, 7, 7], 31)
    reply = table("Åse har stikk i niere", "havet er tomt")
    assert "Åse fikk ett stikk. Det blir to stikk til sammen." in reply.say
    assert reply.winners == ["Åse"]


@pytest.mark.parametrize(
    "text", ["Er det mer kake?", "Stikk av!", "Jeg vil ha to kjeks", "ja", "nei"]
)
def test_other_talk_gets_silence(text):
    table = referee(FISH, *HIT)
    before = table.state
    assert (table(text).say, table.state) == ("", before)


def test_a_rule_question_leaves_the_open_question_open():
    table = referee(FISH, QUEENS, "ja", "kan man spørre om noe man ikke har?")
    assert "et kort du har selv" in table.last.say
    assert table("to").cards["Kari"] == 9


@pytest.mark.parametrize("shrug", ["ja", "vet ikke"])
def test_beside_a_child_a_shrug_is_not_written_down_as_a_miss(shrug):
    table = referee(FISH, QUEENS, "ja", players=("Kari", "Petter:child", "Åse"))
    assert table(shrug).events == []
    assert table("jeg har to").events[0]["got"] == 2


def test_a_draw_is_listened_for_after_a_missed_question():
    table = referee(FISH, "hopp i havet")
    assert {Yes, No} <= {type(each) for each in table.dialogue.situation.expected}


@pytest.mark.parametrize("text", ["jeg trekker", "vet ikke"])
def test_talk_of_the_draw_brings_the_question_about_it_again(text):
    assert referee(FISH, *MISS, text).last.say.endswith("ikk du en dame?")


def test_a_child_is_told_to_draw_before_being_asked_about_it():
    table = referee(FISH, *MISS, players=("Ola:child", "Petter"))
    for reply in (table.last, table("vet ikke")):
        assert reply.say.startswith("Ola, trekk et kort")
        assert reply.say.endswith("Fikk du en dame?")


@pytest.mark.parametrize(("book", "word"), [(4, "stikk"), (2, "par")])
def test_the_help_names_what_this_table_collects(book, word):
    table = referee(FISH, "hjelp", rules={"book": book})
    assert f"«jeg har {word} i niere»" in table.last.say
    assert types(table(f"jeg har {word} i niere")) == ["book"]
