"""When a satellite's microphone is closed, and what it is found to have heard. Synthetic speech."""

import numpy as np
import pytest

from harness.acoustics import across_a_room
from harness.speech import CHATTER, sentence, speak
from kortspill.commands.common import No, Yes
from kortspill.engine.cards import Rank
from kortspill.front_ends.home_assistant.transcriber import CaptureStart, Transcriber
from kortspill.games.hopp_i_havet.verbs import AskFor
from kortspill.lang.nb.parser import parse
from kortspill.utterance import Situation
from kortspill.voice.audio import RATE, resample, silence

FISH = Situation("hopp-i-havet", ("Petter",))
ASKED = Situation("hopp-i-havet", ("Petter",), expected=(Yes(), No()))
KINGS = AskFor(player="Petter", rank=Rank.KING)
REPLY = ("Det er din tur.", "Si for eksempel «Petter, har du noen konger?»")
PIECE = 1024


@pytest.fixture(scope="module")
def listen(ear):
    transcriber = Transcriber(ear)

    def listen(sound, tables=(FISH,), replies=()):
        """Silence follows for ever. The text, and how long after the sound it came."""
        transcriber.open(0, CaptureStart(tables, replies))
        endless = np.concatenate([sound, silence(31)])
        for end in range(PIECE, len(endless), PIECE):
            if heard := transcriber.hear(0, endless[end - PIECE : end], is_last=False):
                return heard.text, (end - len(sound)) / RATE
        pytest.fail("The microphone was never closed.")

    return listen


@pytest.fixture(scope="module")
def reply():
    return np.concatenate([sentence(REPLY[0]), silence(0.25), sentence(REPLY[1])])


@pytest.mark.parametrize("word", ["ja", "nei"])
def test_a_one_word_answer_ends_the_turn_within_a_second(listen, word):
    text, late_s = listen(speak(word, 0), [ASKED, Situation("agurk", ("Petter",))])
    assert text == word
    assert late_s < 0.9


def test_a_word_that_means_nothing_ends_it_too(listen):
    text, late_s = listen(speak("kylling", 0))
    assert text.endswith("(?)")
    assert late_s < 0.9


def test_never_mind_is_heard(listen):
    assert listen(speak("Glem det", 0))[0] == "glem det"


def test_it_waits_for_half_a_move_and_for_a_correction(listen):
    assert parse(listen(speak("Petter, har du noen", 1.5, "konger", 0))[0], FISH) == KINGS
    assert parse(listen(speak("Petter, har du damer?", 0.55, "nei, konger", 0))[0], FISH) == KINGS


def test_a_move_is_heard_between_other_sentences(listen):
    before, after = (resample(sentence(text), RATE * 1.15) for text in CHATTER[:2])
    gap = silence(1)
    text, _ = listen(np.concatenate([before, gap, sentence("Petter, har du konger?"), gap, after]))
    assert parse(text, FISH) == KINGS


def test_with_no_game_on_other_talk_is_not_waited_after(listen):
    text, late_s = listen(speak("Skru på lyset i stua", 0), [Situation()])
    assert (text, late_s < 1) == ("(?)", True)


def test_silence_ends_it_in_time(listen):
    assert listen(silence(0), [Situation()]) == ("", pytest.approx(15, abs=0.1))


@pytest.mark.parametrize("heard_s", [1.6, 10])
def test_its_own_reply_is_listened_past(listen, reply, heard_s):
    echo = across_a_room(reply)[-round(heard_s * RATE) :]
    answered = np.concatenate([echo, speak(0.1, "Hvem leder?", 0)])
    assert listen(answered, replies=[reply])[0] == "hvem leder"


def test_its_own_reply_alone_is_no_text(listen, reply):
    echo = across_a_room(reply)[-len(sentence("Petter, har du noen konger?")) - RATE // 10 :]
    assert "konger" in listen(echo)[0]
    assert listen(echo, replies=[reply])[0] == ""


@pytest.mark.parametrize("pitch", [1, 1.1])
def test_a_player_may_repeat_the_example_even_in_the_same_voice(listen, reply, pitch):
    said = resample(speak("Petter, har du noen konger?", 0), RATE * pitch)
    assert parse(listen(said, replies=[reply])[0], FISH) == KINGS
