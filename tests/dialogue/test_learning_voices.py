"""What is learned of a voice in play, and what is not."""

import time

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from kortspill.dialogue.mode import Mode
from kortspill.storage.voices import EVENING_S
from tests.tables import AGURK, FISH
from tests.voices import Speaker

HANDS = ["♠2 ♠Q ♠K", "♥3 ♥4 ♥A"]


@pytest.fixture
def table():
    return Speaker(AGURK, ["Kari", "Åse"], hands=HANDS)


def test_a_move_is_learned_for_the_mover_once_it_has_stood(table):
    table.speak("konge")
    assert not table.learned("Kari")
    table.speak("ess")
    assert table.learned("Kari") == {"konge": 1}
    assert [each.word for each in table.dialogue.situation.voice] == []  # Åse leads.
    table.speak("tre")
    assert table.learned("Åse") == {"ess": 1}
    assert [each.word for each in table.dialogue.situation.voice] == ["konge"]


@pytest.mark.parametrize("player", [None, "Kari"])
def test_a_confirmed_move_is_learned_at_once_with_its_yes(table, player):
    table.speak("konge", sure=False, player=player)
    table.speak("hæ", "ja", player=player)
    assert table.learned("Kari") == {"konge": 1, "ja": 1}


def test_a_typed_yes_confirms_too(table):
    table.speak("konge", sure=False)
    table("ja")
    assert table.learned("Kari") == {"konge": 1}


@pytest.mark.parametrize(("answer", "left"), [("nei", {"nei": 1}), ("det blir regn", {})])
def test_what_was_denied_or_never_confirmed_is_dropped(table, answer, left):
    table.speak("konge", sure=False)
    table.speak(answer, "dame", "ess")
    assert table.learned("Kari") == {"dame": 1, **left}


def test_a_late_yes_confirms_nothing(table):
    table.speak("konge", sure=False)
    table.speak("ja", late=True)
    table("dame", "ess")
    assert not table.learned("Kari")


@pytest.mark.parametrize("seat", ["Kari", "Kari:child"])
@pytest.mark.parametrize("sure", [True, False])
def test_a_refused_move_is_dropped(seat, sure):
    table = Speaker(AGURK, [seat, "Åse"], hands=HANDS)
    table.speak("sju", sure=sure)
    table(*["ja"] * (not sure), "dame", "ess")
    assert not table.learned("Kari")


def test_a_move_out_of_turn_or_in_a_pause_is_dropped(table):
    table.speak("ess", player="Åse")
    table.speak("pause", "konge")
    table("fortsett", "dame", "ess")
    assert not table.learned("Kari") + table.learned("Åse")


def test_an_undo_drops_a_move_that_was_learned_long_before(table):
    table.speak("konge", "ess", "tre", "dame")
    assert table.learned("Åse") == {"ess": 1, "tre": 1}
    table("angre", "angre", "angre")
    assert (table.learned("Kari"), table.learned("Åse")) == ({"konge": 1}, {})


@pytest.mark.parametrize(("word", "left"), [("dame", {"nei": 1, "dame": 1}), ("sju", {})])
def test_a_corrected_move_is_dropped_even_if_it_must_stand(table, word, left):
    table.speak("konge")
    table.speak(f"nei {word}", corrects=True)
    table("ess")
    assert table.learned("Kari") == left


def test_a_new_game_leaves_what_was_learned(table):
    table.speak("konge", "ess")
    table("nytt spill", "ja")
    assert (table.learned("Kari"), table.learned("Åse")) == ({"konge": 1}, {"ess": 1})


def fish():
    hands = ["♠K ♠2 ♠6", "♥3 ♥4 ♥6", "♦3 ♦5 ♦6"]
    return Speaker(FISH, ["Kari", "Åse", "Ola"], hands=hands, sea="♣9 ♣8")


def test_a_move_in_pieces_and_its_answer_go_to_those_who_said_them():
    table = fish()
    table.speak("Åse", "konger", "nei", "trekk")
    table("pause")
    assert table.learned("Kari") == {"åse": 1, "konger": 1, "trekk": 1}
    assert table.learned("Åse") == {"nei": 1}


def test_what_anybody_may_have_answered_is_nobodys(table):
    table.speak("avslutt", "nei")
    table("konge")
    assert not table.learned("Kari") + table.learned("Åse")


def test_a_report_about_another_is_not_learned_at_a_shared_microphone():
    table = Speaker(AGURK, ["Kari", "Åse"], real_cards=True)
    table.speak("Kari legger konge", "Åse legger ess")
    table("pause")
    assert len(table.game.actions) == 2
    assert not table.learned("Kari") + table.learned("Åse")


def test_a_note_that_is_put_right_is_dropped():
    table = Speaker(AGURK, ["Kari", "Åse"], real_cards=True)
    table.speak("konge", sure=False, player="Kari")
    table("ja", player="Kari")
    assert table.learned("Kari") == {"konge": 1}
    table("nei, dame", player="Kari")
    assert not table.learned("Kari")


def test_a_voice_follows_a_new_name_and_the_old_name_is_dropped():
    table = fish()
    table.speak("Åse konger", "nei", "trekk")
    table("Åse heter Anne")
    assert table.learned("Anne") == {"nei": 1}
    assert table.learned("Kari") == {"konger": 1, "trekk": 1}


def test_a_voice_lasts_until_the_evening_is_over(table, monkeypatch):
    table.speak("konge", "ess")
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + EVENING_S - 60)
    assert table.learned("Kari")
    monkeypatch.setattr(time, "time", lambda: now + EVENING_S + 60)
    table("tre")
    assert not table.learned("Kari") + table.learned("Åse")


WORDS = ["to", "tre", "fire", "dame", "konge", "ess", "ja", "nei", "angre", "gjør om", "hæ"]


@seed(1)
@settings(max_examples=40, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from(WORDS), st.booleans(), st.booleans()), max_size=14))
def test_every_rank_that_is_learned_is_on_the_table_from_that_person(utterances):
    table = Speaker(AGURK, ["Kari", "Åse"], hands=HANDS, mode=Mode(for_program=True))
    for text, sure, corrects in utterances:
        table.speak(text, sure=sure, corrects=corrects and text in WORDS[:6])
        for seat, name in enumerate(["Kari", "Åse"]):
            moves = [each for each in table.game.actions if each.said and each.seat == seat]
            assert sum(n for w, n in table.learned(name).items() if w in WORDS[:6]) <= len(moves)
