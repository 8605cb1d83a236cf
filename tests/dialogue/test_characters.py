"""The computer players as characters: who they are, and what they remark on."""

import re

import pytest

from harness.child import Child
from kortspill.dialogue.screens import Screens
from kortspill.dialogue.script import Passage
from kortspill.front_ends.home_assistant.satellite import passages
from kortspill.lang.nb.characters import CHARACTERS
from kortspill.lang.nb.inflection import WORDS
from kortspill.lang.nb.resources import of_each_game, read_yaml
from kortspill.registry import GAMES
from tests.tables import FISH, MAID, Talker

CHILD_AND_PETTER = ["Ola:child", "Petter:easy"]


def remarks(table):
    return sum(len(re.findall("(Petter|Solveig): ", reply.say)) for reply in table.replies)


@pytest.mark.parametrize("game", GAMES)
def test_a_character_remarks_in_every_game_but_not_among_adults(game):
    rules = {"rounds": 2} if game == "agurk" else {}
    child, adult = (
        Talker(game, [each, "Petter:easy", "Solveig:easy"], rules=rules)
        for each in ("Ola:child", "Kari")
    )
    for table in child, adult:
        table.finish()
    assert remarks(child) > 1  # Not only its greeting.
    assert (remarks(adult), adult.public.characters) == (0, (None, None, None))
    assert "klistremerke" not in adult.last.say.lower()


def test_the_short_mode_leaves_remarks_out():
    table = Talker(None, CHILD_AND_PETTER)
    table("ikke snakk så mye", "spill svarteper", "nei")
    table.finish()
    assert remarks(table) == 0


def test_the_third_game_has_twenty_new_sentences():
    child = Child(seed=3)
    first, second, third = (child.play(FISH).sentences for _ in range(3))
    assert len(third - first - second) >= 20


def test_every_remark_is_short_and_asks_nothing():
    files = [read_yaml("remarks.yaml"), *of_each_game("remarks.yaml").values()]
    for cue, said in (each for file in files for cues in file.values() for each in cues.items()):
        most = 11 if cue in ("about", "chosen") else 6
        assert [each for each in said if len(each.split()) > most or "?" in each] == []
    assert len({frozenset(files[0][each.id]) for each in CHARACTERS}) == 1
    assert [each.name for each in CHARACTERS] == WORDS["computers"][: len(CHARACTERS)]


def test_a_question_and_a_remark_are_in_the_characters_voice():
    table = Talker(FISH, ["Magnus:easy", "Ola:child"], hands=["♠3 ♠4 ♠7", "♥5 ♥6 ♥8"])
    said = passages(table.dialogue.read("hæ?"), Screens())
    own = [text for text, pitch in said if pitch == CHARACTERS[2].pitch]
    assert own[0] in CHARACTERS[2].remarks("hello")
    assert said[said.index(Passage("Magnus spør:")) + 1].text == own[1]
    assert own[1].endswith("ere?")


@pytest.mark.parametrize(("person", "level"), [("Ola:child", "hard"), ("Kari", "normal")])
def test_a_child_who_chooses_a_character_gets_its_level_and_greeting(person, level):
    table = Talker(None, [person, "Petter:easy"])
    reply = table("jeg vil spille mot Ingrid")
    assert [each.spec for each in table.public.players] == [person, f"Ingrid:{level}"]
    assert ("romfarer" in reply.say) == (level == "hard")


def test_the_opponents_are_named_to_whoever_asks():
    reply = Talker(None, CHILD_AND_PETTER)("hvem kan jeg spille mot?")
    assert "Petter, Solveig, Magnus eller Ingrid. Si «jeg vil spille mot Solveig»" in reply.say


@pytest.mark.parametrize(
    "question", ["er du en robot?", "Petter, er du ekte?", "er Petter et menneske"]
)
def test_a_character_says_that_it_is_a_program(question):
    assert Talker(MAID, CHILD_AND_PETTER)(question).say.startswith("Petter: Jeg er et dataprogram")


def test_a_character_keeps_its_face_through_a_rename():
    table = Talker(MAID, ["Ola:child", "Solveig:easy"])
    table("Solveig heter Sunniva")
    assert (table.public.players[1].name, table.public.characters[1].id) == ("Sunniva", "sun")
