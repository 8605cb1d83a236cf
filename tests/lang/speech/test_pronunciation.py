from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kortspill.hearing.ear import EMBEDDED_MODEL
from kortspill.lang.nb.resources import read_text, read_yaml
from kortspill.lang.nb.speech.pronunciation import pronounce

PHONES = set((EMBEDDED_MODEL / "outputs.txt").read_text(encoding="utf-8").split())


def ways(word):
    return ["".join(choices) for choices in product(*pronounce(word))]


def phones(word):
    return {phone for choices in pronounce(word) for choice in choices for phone in choice}


@pytest.mark.parametrize(
    ("word", "usual"),
    [
        ("toere", "tuərə"),
        ("sjuer", "ʃʉər"),
        ("konge", "koŋə"),
        ("havet", "havə"),
        ("jeg", "jæj"),
        ("hjerter", "jærtər"),
        ("Kjersti", "çæʃti"),
        ("Øystein", "øjstæjn"),
        ("Cecilie", "sesiliə"),
        ("Ragnhild", "raŋnhil"),
        ("Christian", "kristian"),
        ("Anne-Lise", "anəlisə"),
    ],
)
def test_the_usual_way_comes_first(word, usual):
    assert ways(word)[0] == usual


@pytest.mark.parametrize(("word", "way"), [("seksere", "sɛksəra"), ("femmeren", "fɛmərn")])
def test_dialects_are_among_the_ways(word, way):
    assert way in ways(word)


@pytest.mark.parametrize(
    ("spelled", "like"),
    [("A\u030ase", "åse"), ("Björn", "bjørn"), ("Zoë", "soe"), ("D'Arne", "darne")],
)
def test_other_spellings_sound_the_same(spelled, like):
    assert ways(spelled) == ways(like)


@pytest.mark.parametrize("word", ["", "42", "李", "{|}"])
def test_a_word_without_latin_letters_has_no_sound(word):
    assert pronounce(word) == ()


def test_every_listed_word_and_name_is_made_of_the_models_phones():
    for word in [
        *read_text("first_names.txt").split(),
        *read_yaml("speech/pronunciation.yaml")["words"],
    ]:
        assert set() < phones(word) <= PHONES, word


@given(st.text(st.characters(max_codepoint=0x24F), max_size=20))
def test_any_name_is_made_of_the_models_phones(name):
    assert phones(name) <= PHONES
