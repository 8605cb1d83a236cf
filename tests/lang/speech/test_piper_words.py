"""What Piper is given to say, beside what the ear listens for."""

import re
import unicodedata
from itertools import groupby

import pytest

from kortspill.engine.cards import Deck, Rank
from kortspill.lang.nb import inflection
from kortspill.lang.nb.resources import first_names, read_yaml
from kortspill.lang.nb.speech import sound as words
from kortspill.lang.nb.speech.pronunciation import pronounce

#: The ear's phones that each of eSpeak's may stand for.
VOWELS = {"ɑ": "a", "a": "aæə", "ɛ": "ɛeə", "e": "eɛə", "ɔ": "o", "œ": "ø"}
PHONES = {**VOWELS, "ɪ": "ij", "y": "yj", "ʊ": "uʉ", "ɡ": "g", "x": "ç"}


def is_heard_as(word, phonemes):
    """The ear has no stress or length, and one vowel in «treer»."""
    said = [phone for phone, _ in groupby(re.sub("[ˈˌːʲ]|(?<=eː)ə", "", phonemes))]
    reached = {0}
    for choices in pronounce(word):
        reached = {
            at + len(choice)
            for at in reached
            for choice in choices
            if len(rest := said[at : at + len(choice)]) == len(choice)
            and all(ours in PHONES.get(its, its) for ours, its in zip(choice, rest, strict=True))
        }
    return len(said) in reached


@pytest.fixture(scope="module")
def phonemes():
    """Piper's own reading of a respelled text, as a Norwegian voice has it."""
    piper = pytest.importorskip("piper")
    config = piper.PiperConfig(1, 1, 22_050, "nb", {}, piper.PhonemeType.ESPEAK)
    voice = piper.PiperVoice(session=None, config=config)
    return lambda text: unicodedata.normalize(
        "NFC", "".join(map("".join, voice.phonemize(words.respell(text, "piper"))))
    )


def test_every_listed_word_has_one_stress_and_sounds_that_the_ear_knows_it_by():
    listed = read_yaml("speech/piper.yaml")["words"]
    assert [word for word, each in listed.items() if each.count("ˈ") != 1] == []
    assert [word for word, each in listed.items() if not is_heard_as(word, each)] == []


def test_piper_says_every_card_number_and_name_as_the_ear_knows_it(phonemes):
    cards = [form for deck in Deck for rank in Rank for form in inflection.forms(rank, deck)]
    said = {*cards, *map(inflection.number, range(21)), *first_names()}
    assert {word: phonemes(word) for word in said if not is_heard_as(word, phonemes(word))} == {}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Thea, har du toere?", "tˈeːɑ, har dˈʉː tˈuːəra?"),
        ("Si «agurk»!", "sˈiː ɑɡˈʉrk!"),
        ("Sofies sjiraffer.", "sʊfˈiːas ʃɪrˈɑffər."),
        ("Kortet, Maria.", "kˈɔrta, mɑrˈiːɑ."),
    ],
)
def test_piper_gets_our_phonemes_and_keeps_the_punctuation(phonemes, text, expected):
    assert " ".join(phonemes(text).split()) == expected


def test_a_system_voice_gets_the_words_as_they_are():
    assert words.respell("Har du toere?", "sapi5") == "Har du toere?"
