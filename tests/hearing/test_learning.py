"""Learning a voice, with the real model. The speaker has a word of their own for each card."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.speech import other_talk, speak
from kortspill.commands.common import NOTHING, Pause
from kortspill.commands.voices import Recited
from kortspill.engine.cards import Rank
from kortspill.games.agurk.verbs import PlayRank
from kortspill.hearing.listener import Listener
from kortspill.storage.voices import MOST_BYTES
from kortspill.utterance import Example, Situation
from kortspill.voice.audio import RATE, resample, silence
from kortspill.voice.capture.frames import recorded_frames

AGURK = Situation("agurk", ("Kari", "Petter"))
GO_FISH = Situation("hopp-i-havet", ("Kari", "Petter", "Åse"))
#: As a small child might say them.
OWN_WORDS = {"knekt": "Tett", "konge": "Tonne", "fem": "Pemm"}
JACK, KING = PlayRank(rank=Rank.JACK), PlayRank(rank=Rank.KING)


def take(text, number=0):
    """Say it a little differently each time."""
    sound = resample(speak(text, pause_s=0.4), RATE * (1 + 0.03 * (number % 4)))
    return sound + np.random.default_rng(number).standard_normal(len(sound), np.float32) / 200


def learned(ear, said):
    takes = (
        (word, take(f"{each}.", n)) for word, own in said.items() for n, each in enumerate(own, 1)
    )
    return replace(AGURK, voice=sum((ear.learn(sound, word, AGURK) for word, sound in takes), ()))


def live(ear, sound, situation):
    frames = recorded_frames(np.concatenate([sound, silence(2)]))
    return [
        each for each in Listener(ear, lambda: situation).listen(frames) if each.verdict.is_command
    ]


@pytest.fixture(scope="module")
def known(ear):
    return learned(ear, {word: [own] * 3 for word, own in OWN_WORDS.items()})


@pytest.mark.parametrize(("word", "move"), [("knekt", JACK), ("konge", KING)])
def test_a_persons_own_way_of_saying_a_word_is_learned(ear, known, word, move):
    sound = take(f"{OWN_WORDS[word]}.")
    before, after = ear.hear(sound, AGURK), ear.hear(sound, known)
    assert (before.command, before.sure) != (move, True)
    assert (after.command, after.sure) == (move, True)


def test_a_word_learned_alone_helps_in_a_sentence(ear, known):
    sound = take("Jeg legger en tonne.")
    before, after = (ear.decide(ear.recognise(sound, each), each) for each in (AGURK, known))
    assert after.heard.command == KING
    assert before.heard.command != KING or before.chance < after.chance


@pytest.mark.parametrize("text", ["Jeg legger nieren.", "Sjueren.", "Jeg legger kongen.", "Knekt."])
def test_what_was_heard_without_examples_is_heard_with_them(ear, known, text):
    before, after = (ear.hear(take(text), each) for each in (AGURK, known))
    assert before.command.names_a_card
    assert (after.command, after.sure >= before.sure) == (before.command, True)


@pytest.mark.parametrize("text", ["Pannekake.", "Saus.", "Banan.", "Vi skal ha fisk til middag."])
def test_their_other_words_are_not_acted_on(ear, known, text):
    heard = ear.hear(take(text), known)
    assert heard.command == NOTHING or not heard.sure


@pytest.mark.parametrize("examples", [["Dame"], ["Konge", "Dame", "Konge"]])
def test_a_wrong_example_does_not_take_over(ear, examples):
    heard = ear.hear(take("Dame."), learned(ear, {"konge": examples}))
    assert heard.command == PlayRank(rank=Rank.QUEEN)


def test_a_learned_word_is_passed_on_sooner(ear):
    known, sound = learned(ear, {"knekten": ["Knekten"] * 3}), take("Knekten.")
    ([before], [after]) = (live(ear, sound, each) for each in (AGURK, known))
    assert after.heard.command == before.heard.command == JACK
    assert after.at < before.at - 0.3


@pytest.mark.parametrize(
    ("text", "words"),
    [("Petter, har du noen knekter?", ["petter", "knekter"]), ("Ja.", ["ja"]), ("Det regner.", [])],
)
def test_a_command_brings_examples_of_the_words_that_matter(ear, text, words):
    examples = ear.hear(take(text), GO_FISH).examples
    assert [each.word for each in examples] == words
    assert all(len(each.features) <= MOST_BYTES for each in examples)


def test_nothing_is_learned_from_silence_or_from_other_words(ear):
    assert ear.learn(silence(1), "knekt", AGURK) == ()
    assert ear.learn(take("Vi skal ha fisk til middag i dag."), "knekt", AGURK) == ()


@settings(max_examples=15, deadline=None)
@given(st.data())
def test_a_damaged_example_costs_only_itself(ear, known, data):
    whole = known.voice[0].features
    damaged = data.draw(st.binary(max_size=50) | st.integers(0, 300).map(lambda n: whole[:n]))
    voice = (*known.voice, Example("dame", damaged))
    assert ear.hear(take("Tett."), replace(known, voice=voice)).command == JACK


def test_a_word_that_is_asked_for_is_learned_however_it_is_said(ear):
    [heard] = (
        each.heard for each in live(ear, take("Tonne."), replace(AGURK, word_to_say="konge"))
    )
    assert (heard.command, [each.word for each in heard.examples]) == (Recited(), ["konge"])


def test_another_card_is_not_learned_as_the_one_that_is_asked_for(ear):
    [found] = live(ear, take("Knekten."), replace(AGURK, word_to_say="fire"))
    assert found.heard.command == Recited()
    assert "fire" not in [each.word for each in found.heard.examples]


def test_an_order_is_heard_while_a_word_is_asked_for(ear):
    [heard] = live(ear, take("Vi tar en pause."), replace(AGURK, word_to_say="konge"))
    assert heard.heard.command == Pause()


def test_talk_is_not_taken_for_the_word_that_is_asked_for(ear):
    heard = live(ear, other_talk(10), replace(AGURK, word_to_say="konge"))
    assert [each for each in heard if each.heard.command == Recited()] == []
