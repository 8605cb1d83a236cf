from dataclasses import replace

import pytest

from kortspill.hearing.deciding import Meaning, decide
from kortspill.hearing.ear import meanings
from kortspill.intents import NOTHING, Intent, Reading, Situation
from kortspill.voice.recognition.grammar import UNFINISHED, UNKNOWN
from kortspill.voice.recognition.vosk_recogniser import Guess

AGURK = Situation("agurk", ("Kari", "Petter"))
NINE, TEN = Reading.of(Intent.PLAY, rank="9"), Reading.of(Intent.PLAY, rank="10")


def verdict(scores, situation=AGURK):
    heard = decide(meanings([Guess(*guess) for guess in scores.items()], situation))
    return heard.reading, heard.sure


def test_a_clear_lead_is_acted_on():
    assert verdict({"legg nieren": 0, "legg tieren": -5}) == (NINE, True)


def test_a_close_rival_makes_it_ask_back():
    assert verdict({"legg nieren": 0, "legg tieren": -0.5}) == (NINE, False)


def test_another_wording_of_the_same_move_is_no_rival():
    assert verdict({"spar ni": 0, "ruter ni": -0.1, "legg nieren": -0.2}) == (NINE, True)


def test_another_house_rule_is_a_rival():
    reading, sure = verdict({"vi spiller til femten": 0, "vi spiller til femti": -0.2}, Situation())
    assert (reading.intent, sure) == (Intent.SET_UP, False)


@pytest.mark.parametrize(("behind", "outcome"), [(0.3, (NINE, False)), (5, (NOTHING, True))])
def test_a_move_behind_other_talk_is_asked_about_or_ignored(behind, outcome):
    assert verdict({f"legg {UNKNOWN}": 0, "legg nieren": -behind}) == outcome


def test_a_move_that_the_parser_doubts_is_never_sure():
    assert not decide([Meaning(replace(NINE, doubtful=True), "nieren går", 0, False)]).sure


def test_a_request_in_a_loose_wording_must_sound_better_than_other_talk():
    assert verdict({UNKNOWN: 0, "hvem leder": -1}) == (Reading(Intent.SCORE), False)
    assert verdict({UNKNOWN: 0, "hvem er det som leder nå": -1}) == (NOTHING, True)
    assert verdict({"hvem er det som leder nå": 0, UNKNOWN: -5}) == (Reading(Intent.SCORE), True)


def test_a_card_followed_by_unknown_words_is_no_move():
    assert verdict({f"legg nieren {UNKNOWN}": 0}) == (NOTHING, True)


def test_a_move_that_is_broken_off_is_never_sure():
    assert verdict({f"legg nieren {UNFINISHED}": 0}) == (NINE, False)


def test_what_is_expected_settles_a_tie_but_makes_no_move_on_its_own():
    situation = replace(AGURK, expected=(TEN,))
    assert verdict({"legg nieren": 0, "legg tieren": -0.1}, situation) == (TEN, False)


def test_a_clear_illegal_move_stays_what_it_is():
    situation = replace(AGURK, expected=(TEN,))
    assert verdict({"legg nieren": 0, "legg tieren": -5}, situation) == (NINE, True)


def test_no_guess_is_nothing():
    assert verdict({}) == (NOTHING, True)
