import pytest

from kortspill.engine.cards import Rank
from kortspill.games.hopp_i_havet.verbs import AskFor, GoFish
from kortspill.utterance import LONGEST_UTTERANCE, Heard
from tests.tables import AGURK, FISH, Talker, said

KARI, PETTER, ASE = "♠J ♥J ♦4 ♣9 ♥2", "♦J ♣J ♠3 ♠5 ♠6", "♠9 ♠7 ♥7 ♠8 ♠K"


def two(**options):
    return Talker(FISH, ["Kari", "Petter:easy"], hands=[KARI, PETTER], **options)


def three(**options):
    return Talker(FISH, ["Kari", "Petter", "Åse"], hands=[KARI, PETTER, ASE], **options)


def test_the_example_from_the_rules():
    table = two(sea="♦9", quick=True)
    assert table("Petter, har du noen knekter?").events == [
        {"type": "ask", "player": "Kari", "target": "Petter", "rank": "J", "got": 2},
        {"type": "book", "player": "Kari", "rank": "J"},
    ]
    reply = table("har du niere?")
    assert "Hopp i havet!" in reply.say
    assert reply.events[-1] == {"type": "draw", "player": "Kari", "lucky": True}
    assert (reply.turn, reply.hands) == ("Kari", {"Kari": ["♥2", "♦4", "♣9", "♦9"]})


def test_people_answer_and_draw_for_themselves():
    table = three(sea="♦Q")
    reply = table("Petter, har du toere?")
    assert (reply.events, reply.question) == (
        [],
        {"player": "Kari", "target": "Petter", "rank": "2"},
    )
    assert [event["type"] for event in table("hopp i havet!").events] == ["ask"]
    reply = table("jeg trekker")
    assert "ruter dame" in reply.private["Kari"]
    assert ("dame" not in reply.say, reply.turn) == (True, "Petter")


@pytest.mark.parametrize(
    ("question", "answer"), [("knekter", "hopp i havet"), ("toere", "vær så god")]
)
def test_a_false_answer_is_explained_in_private(question, answer):
    table = three()
    before = table(f"Petter, har du {question}?") and table.state
    reply = table(answer)
    assert question in reply.private["Petter"]
    assert (question not in reply.say, table.state) == (True, before)


def test_all_cards_of_the_rank_go_whatever_count_is_said():
    assert three()("Petter, har du knekter?", "ja, jeg har én").events[0]["got"] == 2


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Petter, har du ess?", "Du har ingen ess."),
        ("Kari, har du toere?", "ikke spørre deg selv"),
        ("trekk", "spørre noen først"),
        ("hopp i havet", "ngen har spurt deg"),
    ],
)
def test_an_illegal_move_is_explained_and_changes_nothing(text, why):
    table = three()
    before = table.state
    assert why in said(table(text))
    assert (table.state, table.last.events) == (before, [])
    assert "ess" not in table.last.say


def test_only_what_is_missing_is_asked_for_and_asides_leave_it_open():
    table = three(quick=True)
    assert table("Har du knekter?").say.endswith("hvem spør du?")
    assert table("hvem leder?").say.endswith("hvem spør du?")
    assert table("hæ?").events == []
    assert table("så fint vær det er").say == ""
    assert table("Petter").events[0]["got"] == 2
    assert table("Åse, har du noen …").say.endswith("hva spør du om?")
    assert table("femten").events == []
    assert table("niere").events[0]["target"] == "Åse"


def test_undo_takes_back_a_move_without_reshuffling():
    table = two(quick=True)
    before = table.state
    first = table("har du toere?")
    assert table("angre").events == [{"type": "undo"}]
    assert table.state == before
    assert table("har du toere?") == first


def test_undo_of_a_half_said_question_takes_back_no_move():
    table = three(quick=True)
    before = table("Petter, har du knekter?") and table.state
    table("har du niere?", "angre")
    assert table.state == before


def test_a_pause_ignores_moves():
    for going_on in ("fortsett", "nå kan vi spille videre", "ja", ""):
        table = two(quick=True)
        assert table("vi tar en pause", "har du knekter?").events == []
        assert table(going_on, "har du knekter?").events


@pytest.mark.parametrize("command", ["nytt spill", "spill agurk", "avslutt"])
def test_ending_a_game_is_confirmed(command):
    table = two(quick=True)
    before = table("har du knekter?") and table.state
    assert table(command).say.endswith("?")
    table("nei")
    assert (table.state, table.session.has_quit) == (before, False)
    table(command, "ja")
    assert table.session.has_quit or table.state != before


def test_a_line_over_the_limit_is_refused_and_the_game_goes_on():
    table = two(quick=True)
    assert "for langt" in table("knekter " * LONGEST_UTTERANCE).say
    assert table("knekter").events


def test_a_doubtful_move_is_asked_back():
    table = two(quick=True)
    doubtful = Heard("knekter", AskFor(rank=Rank.JACK), sure=False)
    assert table.keep(table.dialogue.hear(doubtful)).say == "Sa du knekter?"
    assert table("nei").events == []
    table.dialogue.hear(doubtful)
    assert table("ja").events[0]["rank"] == "J"


def test_a_doubtful_utterance_that_is_out_of_place_gets_silence():
    doubtful = Heard("hopp i havet", GoFish(), sure=False)
    assert two().dialogue.hear(doubtful).is_silent


def test_who_asked_for_what():
    table = three(quick=True)
    table("Petter, har du knekter?", "Åse, har du toere?")
    assert table("hvem spurte om hva?").say == (
        "Kari fikk to knekter av Petter. Kari spurte Åse om toere. Åse hadde ingen."
    )


def agurk(**options):
    return Talker(AGURK, ["Kari", "Åse"], hands=["♠2 ♠9 ♠A", "♥3 ♥5 ♥K"], **options)


def test_a_refusal_teaches_in_private():
    table = agurk()
    reply = table("ni", "legg femmeren")
    assert reply.private == {"Åse": "Du må legge ni eller høyere, eller det laveste kortet ditt."}
    assert reply.say == table("legg dama").say
    assert table("hva kan jeg legge?").private == {"Åse": "Du kan legge en treer eller en konge."}


def test_a_forced_card_takes_only_a_yes_or_enter():
    for go_on in (
        lambda table: table("ja"),
        lambda table: table.keep(table.dialogue.press_enter()),
    ):
        table = agurk()
        assert "hjerter tre" in table("ess").private["Åse"]
        assert go_on(table).events[0] == {"type": "play", "player": "Åse", "rank": "3"}


def test_quick_plays_forced_cards():
    assert [event["type"] for event in agurk(quick=True)("ess").events] == ["play", "play", "trick"]


def test_when_the_last_person_is_out_the_rest_can_be_skipped_or_watched():
    table = Talker(
        AGURK,
        ["Kari", "Petter:easy", "Solveig:easy", "Olav:easy"],
        quick=True,
        rules={"limit": 14},
        hands=["♠A ♥A", "♠2 ♥2", "♠3 ♥3", "♠4 ♥4"],
    )
    assert table.last.say.endswith("Vil du hoppe til slutten?")
    assert [e["type"] for e in table("nei").events].count("deal") == 1
    assert table("ja").over


def test_a_hint_is_private_and_can_be_followed():
    table = three(quick=True)
    reply = table("gi meg et tips")
    assert (reply.say, list(reply.private)) == ("Dette er bare til Kari.", ["Kari"])
    assert table(reply.private["Kari"].split(".")[0]).events[0]["type"] == "ask"


@pytest.mark.parametrize("game", [FISH, AGURK])
def test_after_the_game_the_move_that_mattered_most_is_named(game):
    table = Talker(game, ["Kari", "Petter:hard"], quick=True)
    table.finish()
    assert "Jeg ville" in table("hva kunne jeg gjort bedre?").say
    assert table("ja").events[0]["type"] == "deal"


def test_asking_whether_a_card_may_be_played_gets_a_yes_and_plays_nothing():
    reply = agurk()("ni", "kan jeg legge kongen")
    assert (reply.say.startswith("Ja."), reply.events) == (True, [])


def test_what_was_drawn_can_be_asked_again():
    table = two(sea="♦Q")
    assert "ruter dame" in table("har du toere", "trekk", "hva trakk jeg?").private["Kari"]


def test_a_wording_that_only_resembles_a_move_is_asked_back():
    table = agurk()
    assert (table("da ryker nieren min").say, table.last.events) == ("Vil du legge nieren?", [])


def test_an_open_question_outlives_a_pause():
    table = three(quick=True)
    assert table("har du knekter?", "pause", "fortsett").say.endswith("hvem spør du?")
    assert table("Petter").events[0]["got"] == 2


@pytest.mark.parametrize("text", ["femten", "seksten", "rød", "blå", "bra"])
@pytest.mark.parametrize("begun", ["Petter, har du noen …", "vet ikke"])
def test_what_is_no_rank_makes_no_move_while_one_is_awaited(begun, text):
    table = three(quick=True)
    before = table(begun) and table.state
    assert (table(text).events, table.state) == ([], before)
    assert table("niere").events[0]["rank"] == "9"


def test_with_open_hands_the_turn_is_given_by_name_where_the_hand_is_not_read_out():
    lines = three().dialogue.read("vi spiller med åpne kort").aloud.lines
    assert any(line.text.spoken.startswith("Kari, ") for line in lines if not line.is_reminder)


def test_after_a_pause_the_cards_on_the_table_are_told_again():
    assert "Kari har lagt spar ni." in agurk()("ni", "pause", "fortsett").say
