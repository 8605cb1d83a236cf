"""Wishes that have the words of something else: another game, more play, and redo."""

import pytest

from kortspill.lang.nb.parser import parse, split
from kortspill.registry import GAMES
from kortspill.utterance import Situation
from tests.lang.commands import said_in
from tests.tables import AGURK, EIGHTS, Talker, said

NAMES = ("Kari", "Åse")
TABLES = [Situation(game, NAMES) for game in (*GAMES, None)]
FAMILY = ["Mamma", "Ola", "Nora", "Bestemor"]
OTHER_GAMES = "Spardame Amerikaner Idiot Gris Tjueen Femhundre Kasino Syver Krig Kabal"


@pytest.mark.parametrize("game", [*OTHER_GAMES.split(), "spar dame", "500", "Gris eller Spardame"])
def test_a_question_about_another_game_plays_no_card(game):
    for frame in ("Kan du spille {}?", "kan du {}", "skal vi heller spille {}", "{}, kan du det?"):
        for text in (frame.format(game), frame.format(game).lower()):
            assert {parse(text, table).topic for table in TABLES} == {"only_card_games"}, text


@pytest.mark.parametrize("text", ["spill spar dame", "legg spardame", "jeg spiller Spardame"])
def test_the_card_can_still_be_played(text):
    assert parse(text, Situation(EIGHTS, NAMES)).slots == {"rank": "Q", "suit": "♠"}


def test_a_number_of_rounds_is_no_game():
    assert said_in(parse("kan vi spille 21 runder", Situation(AGURK, NAMES)))["rounds"] == 21


@pytest.mark.parametrize(
    "text",
    ["Jeg vil spille mer", "vi vil spille litt til", "igjen igjen", "æ vil spille mer kort"],
)
def test_a_wish_to_go_on_goes_on(text):
    table = Talker(AGURK, NAMES, rules={"rounds": 1, "hand": 2})
    table("avslutt", text, text)
    assert not table.session.has_quit
    assert table.question is None
    table.finish()
    assert not table(text).over


def test_a_wish_to_stop_still_quits():
    table = Talker(AGURK, NAMES)
    table("Jeg vil ikke spille mer", "ja")
    assert table.session.has_quit


@pytest.mark.parametrize("before", [[], ["spill hopp i havet"]], ids=["seated", "playing"])
@pytest.mark.parametrize(
    ("text", "seated"),
    [
        ("Nora vil spille agurk", FAMILY),
        ("nora har lyst på agurk", FAMILY),
        ("Nora og Ola vil heller spille agurk", FAMILY),
        ("nå vil Emil spille agurk", [*FAMILY, "Emil"]),
        ("bare Nora og Ola vil spille agurk", ["Nora", "Ola"]),
        ("Vi er Kari og Ola, Ola vil spille agurk", ["Kari", "Ola"]),
    ],
)
def test_a_wish_for_a_game_unseats_nobody(before, text, seated):
    table = Talker()
    reply = table("Vi er mamma, Ola, Nora og bestemor", *before, text)
    assert table.game.game.id == AGURK, said(reply)
    assert list(reply.cards) == seated


def test_a_name_before_a_game_unseats_nobody():
    assert list(Talker()("Vi er mamma, Ola, Nora og bestemor", "Nora, agurk").cards) == FAMILY


def test_at_an_empty_table_those_who_wish_are_seated():
    assert list(Talker()("Nora vil spille agurk").cards) == ["Nora", "Petter"]
    assert list(Talker()("Nora og Ola vil spille agurk").cards) == ["Nora", "Ola"]


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("Gjør om!", "redo"),
        ("gjør om en gang til", "redo"),
        ("jeg angrer på at jeg angret", "redo"),
        ("gjør om det siste trekket", "undo"),
        ("Det var feil, gjør om.", "undo"),
        ("ikke gjør om", "none"),
        ("ikke angre angringen", "none"),
        ("vi skal ikke angre", "none"),
        ("Petter sa gjør om", "none"),
    ],
)
def test_redo_is_told_from_undo(text, intent):
    for table in TABLES:
        assert [parse(part, table).intent for part in split(text, table)] == [intent]
