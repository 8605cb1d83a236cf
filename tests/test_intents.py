"""An intent is declared once. These name whatever else it lacks."""

import json
from collections import Counter

from kortspill.dialogue.routing import HANDLERS
from kortspill.engine.cards import Rank, Suit
from kortspill.intents import Intent, Reading, Situation, Trait
from kortspill.lang.nb.parser import read
from kortspill.lang.nb.templates import blocks_by_intent
from kortspill.models.learn.phrases import NAMES, PHRASES, labelled_phrases

FEWEST_PHRASES = 3
UNLEARNED = [
    json.loads(line)
    for file in PHRASES.glob("unlearned/*.jsonl")
    for line in file.read_bytes().splitlines()
]


def test_every_intent_has_labelled_phrases():
    counts = Counter(phrase["intent"] for phrase in (*labelled_phrases(), *UNLEARNED))
    assert [intent for intent in Intent if counts[intent] < FEWEST_PHRASES] == []


def test_the_phrases_that_nothing_has_learned_from_are_read():
    def is_read(phrase):
        table = Situation(phrase["game"], NAMES, real_cards=phrase["kind"] == "referee")
        return read(phrase["text"], table) == Reading(phrase["intent"], phrase["slots"])

    assert [phrase["text"] for phrase in UNLEARNED if not is_read(phrase)] == []


def test_every_intent_has_a_template():
    # A nickname is a word that the ear cannot know beforehand.
    assert set(Intent) - set(blocks_by_intent()) == {Intent.NONE, Intent.NICKNAME}


def test_every_intent_but_the_moves_has_a_handler():
    for_the_host = {Intent.YES, Intent.NO, *(each for each in Intent if each.has(Trait.MOVE))}
    assert set(Intent) - set(HANDLERS) == {Intent.NONE, *for_the_host}


def test_slots_come_in_their_own_types():
    reading = Reading.of(Intent.PLAY, rank="10", preferred_suit="♥")
    assert (reading.rank, reading.preferred_suit, reading.player) == (Rank.TEN, Suit.HEARTS, None)
    assert json.dumps(reading.slots) == '{"rank": "10"}'
