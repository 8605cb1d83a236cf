"""The live loop, with the real detector and model, on sound that the tests make."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.speech import other_talk, sentence, speak
from kortspill.commands.base import Trait
from kortspill.commands.common import NOTHING, Hint, NewGame, Score, Tell, Yes
from kortspill.engine.cards import Rank
from kortspill.games.agurk.verbs import PlayRank
from kortspill.games.hopp_i_havet.verbs import AskFor, DrawCard, FishTopic, GoFish
from kortspill.hearing.listener import Listener
from kortspill.utterance import Situation
from kortspill.voice.audio import RATE, silence
from kortspill.voice.capture.frames import FRAME_S, Gate, recorded_frames

TABLE = Situation("hopp-i-havet", ("Kari", "Petter", "Åse"))
AGURK = replace(TABLE, game="agurk")
QUESTION = "Petter, har du noen knekter?"
JACKS = AskFor(player="Petter", rank=Rank.JACK)
GO_FISH, YES = GoFish(), Yes()


@pytest.fixture
def listen(ear):
    def utterances(samples, situation=TABLE, gate=lambda seconds: Gate.OPEN):
        frames = ((f, gate(n * FRAME_S)) for n, (f, _) in enumerate(recorded_frames(samples)))
        return list(Listener(ear, lambda: situation).listen(frames))

    return utterances


def commands(utterances):
    """What the table would answer. Small talk gets no answer unless the ear is sure."""
    heard = (each.heard for each in utterances if each.heard.command != NOTHING)
    return [each.command for each in heard if each.sure or not each.command.has(Trait.ONLY_IF_SURE)]


def acted_on(utterances):
    return commands([each for each in utterances if each.heard.sure])


def noise(length, level):
    return np.random.default_rng(0).normal(0, level, length).astype(np.float32)


def over_a_radio(samples):
    return samples + 10 ** (-20 / 20) * other_talk(len(samples) / RATE + 1)[: len(samples)]


def between_talk(text):
    gap = silence(0.3)
    return np.concatenate([other_talk(3), gap, sentence(text), gap, other_talk(3, seed=1)])


@pytest.mark.parametrize(("gain", "hiss"), [(1, 0), (0.03, 0), (1, 0.02)])
def test_each_sentence_is_passed_on_once(listen, gain, hiss):
    samples = speak(QUESTION, "Ja.", "Hopp i havet!", QUESTION, pause_s=1) * gain
    heard = listen(samples + noise(len(samples), hiss))
    assert [each.heard.command for each in heard] == [JACKS, YES, GO_FISH, JACKS]


@pytest.mark.parametrize(
    ("text", "situation", "command"),
    [
        (QUESTION, TABLE, JACKS),
        ("Har du noen damer, Åse?", TABLE, AskFor(player="Åse", rank=Rank.QUEEN)),
        ("Jeg legger kongen.", AGURK, PlayRank(rank=Rank.KING)),
        (
            "Petter har stikk i knekter.",
            replace(TABLE, real_cards=True),
            Tell(topic=FishTopic.BOOK, player="Petter", rank=Rank.JACK),
        ),
        ("Vi vil spille agurk.", Situation(), NewGame(game="agurk")),
    ],
)
def test_a_command_is_heard_in_a_room_that_is_never_silent(listen, text, situation, command):
    assert commands(listen(between_talk(text), situation)) == [command]
    assert commands(listen(over_a_radio(speak(text, pause_s=2)), situation)) == [command]


@pytest.mark.parametrize(("word", "command"), [("Ja.", YES), ("Trekk.", DrawCard())])
def test_a_short_answer_is_heard_over_a_radio(listen, word, command):
    waiting = replace(TABLE, expected=(command, GO_FISH))
    samples = over_a_radio(np.concatenate([silence(3), speak(word)]))
    assert commands(listen(samples, waiting)) == [command]


@pytest.mark.parametrize("situation", [TABLE, AGURK])
def test_talk_alone_is_not_acted_on(listen, situation):
    assert acted_on(listen(other_talk(25), situation)) == []


@pytest.mark.parametrize(
    ("text", "situation"),
    [
        ("Jeg skulle ha lagt kongen.", AGURK),
        ("Bestemor sa at jeg legger kongen i skuffen.", AGURK),
        ("Petter, har du pusset tennene?", TABLE),
        ("Hun lurte på om du har noen knekter hjemme i skuffen.", AGURK),
    ],
)
def test_a_command_s_words_inside_other_words_are_none(listen, text, situation):
    assert acted_on(listen(speak(text, pause_s=3), situation)) == []


@pytest.mark.parametrize(("first", "second"), [("fem", "ten"), ("ni", "ten"), ("to", "nei")])
def test_a_word_with_a_long_stop_in_it_is_not_two(listen, first, second):
    (heard,) = listen(speak(first, 0.24, second), AGURK)
    assert heard.span.length * FRAME_S > len(sentence(first)) / RATE + 0.24


@pytest.mark.parametrize("cards", ["knekter", "åttere", "seksere"])
def test_a_last_syllable_after_a_long_stop_is_no_new_turn(listen, cards):
    samples = np.append(other_talk(2), speak(f"Petter, har du noen {cards}?", pause_s=3))
    assert [type(each) for each in commands(listen(samples))] == [AskFor]


def test_a_free_wording_is_heard_however_long(listen):
    text = "Nå lurer jeg på om Petter kanskje har noen knekter til meg."
    assert commands(listen(speak(text))) == [JACKS]


def test_silence_noise_hum_and_knocks_are_nothing(listen):
    hum = 0.3 * np.sin(np.arange(2 * RATE) * 2 * np.pi * 50 / RATE, dtype=np.float32)
    knock = noise(RATE // 2, 0.5) * np.exp(-np.arange(RATE // 2) / 300, dtype=np.float32)
    assert listen(np.concatenate([silence(2), noise(2 * RATE, 0.1), hum, *[knock] * 4])) == []


def test_speech_at_the_very_start_and_end_is_heard(listen):
    assert commands(listen(sentence(QUESTION))) == [JACKS]


def test_short_words_are_still_heard_after_long_in_a_noisy_room(listen):
    script = ["Ess.", "Ja.", "To.", "Ni.", "Seks.", "Ti.", "Nei.", "Sju."] * 2
    samples = speak(*script, pause_s=4) * 0.25
    assert len(listen(samples + noise(len(samples), 0.02))) == len(script)


@pytest.mark.parametrize(
    ("text", "situation", "pause"),
    [
        (QUESTION, replace(TABLE, expected=(JACKS,)), 0.38),
        ("Har du noen knekter?", TABLE, 0.5),
        (QUESTION, replace(TABLE, expected=(JACKS,), awaits_child=True), 0.5),
        (QUESTION, replace(TABLE, expected=(replace(JACKS, rank=Rank.KING),)), 0.7),
        ("Petter, har du noen", TABLE, 2.2),
        ("Petter, har du noen", replace(TABLE, awaits_child=True), 3.1),
    ],
)
def test_the_pause_fits_what_was_said(listen, text, situation, pause):
    samples = speak(text, pause_s=4)
    last_sound = np.flatnonzero(np.abs(samples) > 0.02)[-1] / RATE
    (utterance,) = listen(samples, situation)
    assert utterance.at - last_sound == pytest.approx(pause, abs=0.1)


@pytest.mark.parametrize(
    "script",
    [
        ("Petter, har du noen", 1.8, "knekter?"),
        ("Petter, har du", 1.2, "noen", 1.2, "knekter?"),
        ("Har du noen knekter", 0.3, "Petter?"),
        ("Petter, har du noen damer, nei, knekter?",),
    ],
)
def test_a_move_may_come_in_pieces(listen, script):
    assert commands(listen(speak(*script)))[-1:] == [JACKS]


def test_a_radio_does_not_finish_a_move_that_is_hesitated_over(listen):
    heard = listen(over_a_radio(speak("Petter, har du noen", 1.5, "knekter?")))
    assert isinstance(commands(heard)[0], AskFor)
    assert {each.slots.get("rank") for each in acted_on(heard)} <= {"J", None}


@pytest.mark.parametrize(
    ("text", "intent"),
    [("Hva er stillingen?", Score), ("Gi meg et tips.", Hint)],
)
def test_a_broken_off_sentence_does_not_swallow_the_next(listen, text, intent):
    heard = commands(listen(speak("Petter, har du noen", 1.2, text)))
    assert heard[-1] == intent()
    assert not any(command.names_a_card for command in heard)


@pytest.mark.parametrize(("pause", "corrects"), [(0.6, True), (2.5, True), (6, False)])
def test_a_correction_that_comes_soon_enough_mends_the_move(listen, pause, corrects):
    first, second = (each.heard for each in listen(speak(QUESTION, pause, "Nei, konger.")))
    assert (first.command, first.corrects) == (JACKS, False)
    mended = replace(JACKS, rank=Rank.KING, player="Petter" if corrects else None)
    assert (second.command, second.corrects) == (mended, corrects)


@pytest.mark.parametrize("text", ["Nei, jeg har ingen knekter.", "Åse, har du noen konger?"])
def test_an_answer_or_a_new_move_is_no_correction(listen, text):
    assert [each.heard.corrects for each in listen(speak(QUESTION, 1, text))] == [False, False]


@pytest.mark.parametrize(("talk_s", "late"), [(0, False), (5, True)])
def test_a_yes_after_other_talk_is_no_answer_to_an_ask_back(ear, listen, monkeypatch, talk_s, late):
    monkeypatch.setattr("kortspill.models.nb.tuning.ACT_ON_MOVE", 2)
    samples = np.concatenate([speak(QUESTION), other_talk(talk_s), silence(4), speak("Ja.")])
    answer = listen(samples)[-1].heard
    assert (answer.command, answer.late) == (YES, late)


def test_an_echo_is_skipped_to_its_end_though_it_comes_late(listen):
    samples = speak("Petter, har du noen sjuere", 0.4, "Hopp i havet!")
    spoken_until = len(sentence("Petter, har du noen sjuere")) / RATE - 0.3
    for sound in (samples, over_a_radio(samples)):
        heard = listen(sound, gate=lambda t: Gate.ECHO if t < spoken_until else Gate.OPEN)
        assert commands(heard) == [GO_FISH]


def test_a_sentence_that_the_program_talks_over_is_not_half_heard(listen):
    heard = listen(speak("Har du noen niere"), gate=lambda t: Gate.ECHO if t > 1.2 else Gate.OPEN)
    assert heard == []


def test_a_sentence_that_ended_before_the_program_spoke_is_kept(listen):
    end = 0.5 + len(sentence(QUESTION)) / RATE + 0.2
    heard = listen(speak(QUESTION), gate=lambda t: Gate.ECHO if t > end else Gate.OPEN)
    assert commands(heard) == [JACKS]


def test_a_sentence_is_heard_through_the_echo_canceller_and_doubted_a_little(listen):
    (plain,), (cancelled,) = (
        listen(speak(QUESTION), gate=lambda _, gate=gate: gate)
        for gate in (Gate.OPEN, Gate.CANCELLED)
    )
    assert cancelled.heard.command == JACKS
    assert cancelled.verdict.chance < plain.verdict.chance


def test_shutting_the_microphone_ends_the_utterance(listen):
    end = 0.5 + len(sentence(QUESTION)) / RATE
    heard = listen(speak(QUESTION, "Ja."), gate=lambda t: Gate.SHUT if t > end else Gate.OPEN)
    assert [(each.heard.command, round(each.at - end, 1)) for each in heard] == [(JACKS, 0)]


SCRAPS = st.tuples(
    st.sampled_from([QUESTION, "Ja.", "Nei, konger.", "Petter, har du noen", "Det blir regn."]),
    st.sampled_from([0.04, 0.3, 9]),
    st.sampled_from([0, 0.25, 1]),
    st.sampled_from([Gate.OPEN, Gate.OPEN, *Gate]),
)


@settings(max_examples=20)
@given(st.lists(SCRAPS, max_size=5))
def test_however_sound_is_chopped_no_command_is_passed_on_twice_or_out_of_order(ear, scraps):
    frames = [
        (frame, gate)
        for text, kept_s, pause_s, gate in scraps
        for frame, _ in recorded_frames(
            np.append(sentence(text)[: round(kept_s * RATE)], silence(pause_s))
        )
    ]
    heard = Listener(ear, lambda: TABLE).listen(frames)
    ends = [edge for each in heard if each.verdict.is_command for edge in each.span]
    assert ends == sorted(ends)
    assert all(0 <= edge <= len(frames) for edge in ends)
