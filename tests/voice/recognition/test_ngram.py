import math
from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kortspill.voice.recognition.ngram import BEGINNING, FULL_STOP, transitions

sentences = st.lists(st.lists(st.sampled_from("abcd"), max_size=6), min_size=1, max_size=40)


def steps_of(learned):
    steps = defaultdict(dict)
    for step in transitions(learned):
        steps[step.source][step.word] = step
    return steps


def follow(steps, history, word):
    """The cost of the word, and the history after it."""
    if word in steps[history]:
        return steps[history][word][2:]
    forget = steps[history][""]
    cost, target = follow(steps, forget.target, word)
    return forget.cost + cost, target


def cost_of(text, learned):
    steps, history, total = steps_of(each.split() for each in learned), BEGINNING, 0
    for word in [*text.split(), FULL_STOP]:
        cost, history = follow(steps, history, word)
        total += cost
    return total


@given(sentences)
@settings(derandomize=True, max_examples=50)
def test_after_any_history_the_chances_of_the_words_add_up_to_one(learned):
    steps = steps_of(learned)
    for history in list(steps):
        chances = [math.exp(-follow(steps, history, word)[0]) for word in steps[()]]
        assert sum(chances) == pytest.approx(1)


def test_a_new_sentence_of_known_pieces_costs_less_than_its_words_in_disorder():
    learned = ["har du damer", "har du noen konger", "jeg har noen damer"]
    assert cost_of("har du noen damer", learned) + 3 < cost_of("damer noen du har", learned)
