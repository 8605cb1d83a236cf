from collections import defaultdict
from functools import cache

import pytest
from hassil.sample import sample_intents

from kortspill.lang.nb.speech.grammar import grammar_for
from kortspill.lang.nb.templates import templates_for
from kortspill.utterance import Situation
from kortspill.voice.recognition.grammar import UNFINISHED, UNKNOWN, Grammar

NAMES = ("Kari", "Ole Martin")
GO_FISH, AGURK = Situation("hopp-i-havet", NAMES), Situation("agurk", NAMES)


@cache
def determinised(situation):
    """Each state's finality, and its steps by what is said."""
    states = []
    for final, steps in grammar_for(situation).determinised():
        by_word = defaultdict(list)
        for step, target in steps.items():
            by_word[step.said].append((step, target))
        states.append((final, by_word))
    return states


def written(text, situation):
    """All that the ear could write when `text` is said."""
    states, found, seen = determinised(situation), set(), set()
    paths = [(Grammar.START, tuple(text.split()), "")]
    while paths:
        state, left, so_far = paths.pop()
        final, steps = states[state]
        if final and not left:
            found.add(so_far.strip())
        for said in ("", *left[:1]):
            for step, target in steps.get(said, ()):
                more = f"{so_far} {step.written}".rstrip()
                if (path := (target, left[bool(step.said) :], more)) not in seen:
                    seen.add(path)
                    paths.append(path)
    return found


@pytest.mark.parametrize(
    "situation", [GO_FISH, AGURK, Situation("agurk", NAMES, real_cards=True), Situation()]
)
def test_what_can_be_typed_can_be_heard(situation):
    samples = sample_intents(
        templates_for(situation), max_sentences_per_intent=40, exclude_sentences_with_wildcards=True
    )
    sentences = {" ".join(text.split()) for _, text in samples} - {""}
    assert len(sentences) > 100
    assert [text for text in sentences if text not in written(text, situation)] == []


def test_a_new_players_name_can_be_any_common_one():
    assert "jeg heter synnøve" in written("jeg heter synnøve", Situation())


def test_only_the_tables_names_can_be_asked():
    assert written("ole martin har du noen damer", GO_FISH)
    assert not written("synnøve har du noen damer", GO_FISH)


def test_known_words_can_be_heard_in_an_order_that_no_template_has():
    text = "jeg lurer på om kari kanskje sitter med noen damer i kveld"
    assert text in written(text, GO_FISH)


def test_a_sentence_may_stop_short():
    assert f"jeg legger en {UNFINISHED}" in written("jeg legger en", AGURK)


def test_a_sentence_may_end_as_something_else():
    assert f"kari har du tre {UNKNOWN}" in written("kari har du tre egg", GO_FISH)


def test_a_near_miss_is_no_card():
    assert {UNKNOWN} <= written("femten", AGURK) <= {UNKNOWN, "femten"}
