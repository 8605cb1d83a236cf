import pytest

from tests.games.referees import column, referee, types
from tests.tables import AGURK

KING = "Petter tok siste med konge"
SHORT = {"hand": 2}
#: With two cards each: Petter takes the first trick, and Åse the last with a nine.
CALLS = ("fem", "konge", "to", "tre", "ni", "sju")


@pytest.mark.parametrize(
    "talk",
    [
        (KING,),
        ("Petter tok siste stikket med kongen",),
        ("siste stikk gikk til Petter med spar konge",),
        ("Petter tapte med en konge",),
        ("Petter fikk tretten poeng",),
        ("13 poeng til Petter",),
        ("Petter tok siste", "konge"),
        ("jeg tok siste med konge", "Petter"),
        ("runden er ferdig", "Petter", "en konge"),
    ],
)
def test_one_sentence_a_round_is_enough(talk):
    reply = referee(AGURK, *talk).last
    assert reply.events == [
        {"type": "points", "player": "Petter", "points": 13},
        {"type": "deal", "dealer": "Kari"},
    ]
    assert (column(reply.scores), reply.turn, reply.hands) == ([0, 13, 0], "Petter", {})
    assert "Kari deler ut." in reply.say


def test_it_says_who_is_out_and_who_won():
    table = referee(AGURK, KING, KING, rules={"limit": 21})
    assert "Petter er ute" in table.last.say
    assert (types(table.last), column(table.last.cards)) == (["points", "out", "deal"], [7, 0, 7])
    assert table("hvem deler?").say == "Åse deler ut."
    reply = table("Åse tok siste med ess", "Åse tok siste med sju")
    assert (types(reply), reply.winners) == (["points", "out", "over"], ["Kari"])
    assert not table("nei, seks").over


def test_house_rules_apply():
    table = referee(AGURK, "Kari tok siste med ess", KING, rules={"ace": "low", "rounds": 2})
    assert (column(table.last.scores), table.last.winners) == ([1, 13, 0], ["Åse"])


@pytest.mark.parametrize(
    ("correction", "scores"),
    [
        ("nei, tre", [0, 3, 0]),
        ("nei, det var en dame", [0, 12, 0]),
        ("nei, det var Åse", [0, 0, 13]),
        ("nei, det var Åse, med dame", [0, 0, 12]),
        ("nei, Åse tok siste stikket med knekten", [0, 0, 11]),
        ("Petter har 20 poeng", [0, 20, 0]),
    ],
)
def test_a_correction_is_no_new_round_and_can_be_taken_back(correction, scores):
    table = referee(AGURK, KING)
    before, reply = table.state, table(correction)
    assert (column(reply.scores), reply.turn) == (scores, "Petter")
    table("angre")
    assert table.state == before


def test_a_corrected_turn_moves_the_deal_too():
    assert referee(AGURK, "det er Åse sin tur", KING).last.events[-1]["dealer"] == "Åse"


def test_a_score_can_put_a_player_out_or_back_in():
    table = referee(AGURK, "Petter har tretti poeng")
    assert table.last.cards["Petter"] == 0
    assert table(KING).say == "Jeg trodde Petter var ute. Hørte jeg riktig?"
    reply = table("ja", "tjue")
    assert (reply.scores["Petter"], reply.cards["Petter"]) == (20, 7)


def test_called_cards_are_followed_to_the_score():
    table = referee(AGURK, *CALLS[:3], rules=SHORT)
    assert table.last.events[-1] == {"type": "trick", "player": "Petter"}
    assert (table.last.turn, column(table.last.cards)) == ("Petter", [1, 1, 1])
    assert column(table(*CALLS[3:]).scores) == [0, 0, 9]


@pytest.mark.parametrize(
    ("talk", "scores"),
    [
        (("Åse tok siste med ni",), [0, 0, 9]),
        (("Åse tok siste med ni", "Åse tok siste med ni"), [0, 0, 18]),
        (("nei, det var Kari",), [9, 0, 0]),
        ((KING, "ja"), [0, 13, 9]),
        ((KING, "nei"), [0, 13, 0]),
    ],
)
def test_a_called_round_may_be_reported_as_well(talk, scores):
    assert column(referee(AGURK, *CALLS, *talk, rules=SHORT).last.scores) == scores


@pytest.mark.parametrize(
    ("calls", "belief"),
    [
        (("ni", "fem", "ti", "ti", "konge", "tre"), "Petter la en femmer"),
        (("ess", "konge", "to", "sju", "dame"), "Petter la en konge"),
        (("ni",) * 5, "Så mange niere"),
    ],
)
def test_an_illegal_play_is_noticed_once_it_shows(calls, belief):
    table = referee(AGURK, *calls)
    assert belief in table.last.say
    assert sum("Hørte jeg riktig?" in reply.say for reply in table.replies) == 1


def test_a_missed_card_costs_the_tricks_but_not_the_score():
    table = referee(AGURK, "fem", "Åse legger konge")
    assert "mistet jeg tråden" in table.last.say
    assert table("sju").say == ""
    assert column(table(KING).scores) == [0, 13, 0]
    assert types(table("sju")) == ["play"]


def test_naming_the_taker_of_a_trick_puts_it_back_in_step():
    reply = referee(AGURK, "fem", "to", "Petter tok stikket").last
    assert (reply.turn, column(reply.cards)) == ("Petter", [6, 6, 6])


def test_an_exclamation_is_no_correction():
    table = referee(AGURK, KING, "Uff, Åse tok siste med dame!", "fem", "oi, jeg legger kongen")
    assert (column(table.last.scores), column(table.last.cards)) == ([0, 13, 12], [6, 7, 6])
