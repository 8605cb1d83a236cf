"""Measures the animal deck beside the ranks: the same questions, voices, seeds and noise."""

from argparse import Namespace
from collections.abc import Iterator
from itertools import product
from random import Random

import numpy as np

from benchmarks.hearing.sayings import PITCHES, Rows, outcomes, share
from kortspill.engine.cards import Deck, Rank
from kortspill.lang.nb.inflection import forms, with_article
from kortspill.models.recipe import voices
from kortspill.models.recipe.clips import Case
from kortspill.models.recipe.scenes import pitched
from kortspill.models.recipe.texts import HELD_OUT_NAMES
from kortspill.voice.audio import Samples

NAMES = HELD_OUT_NAMES[5:8]
CHILD_PITCH = max(PITCHES)
TAKES = 3
QUESTIONS = (
    "{name}, har du noen {plural}?",
    "{name}, har du {plural}?",
    "Har du noen {plural}?",
    "Har du {one}?",
)


def animals_and_ranks(options: Namespace) -> Rows:
    for title, deck in ("Ranks", Deck.USUAL), ("Animals", Deck.ANIMALS):
        heard = outcomes(options, "kitchen", [*_said(deck, options.every)], deck=deck)
        yield f"{title} heard at a child's pitch, kitchen", share(each.right for each in heard)
        yield "… without asking back", share(each.at_once for each in heard)
        yield "… wrong moves", share(each.has_wrong_move for each in heard)
        missed = sorted(each.case["card"] for each in heard if not each.right)
        yield "… missed", " ".join(missed)


def _said(deck: Deck, every: int) -> Iterator[tuple[Case, Samples]]:
    """Ask for each card in each of the eSpeak voices that training never had."""
    takes = [*product(range(TAKES), enumerate(voices.HELD_OUT_VARIANTS), Rank)][::every]
    for take, (number, voice), rank in takes:
        rng = Random(f"{take} {voice} {rank.code}")
        question = QUESTIONS[(take + number + rank) % len(QUESTIONS)]
        name, words = rng.choice(NAMES), forms(rank, deck)
        text = question.format(name=name, plural=words.plural, one=with_article(rank, deck))
        slots = {"rank": rank.code} | ({"player": name} if name in text else {})
        case = {"game": "hopp-i-havet", "names": NAMES, "intent": "ask", "slots": slots}
        if clip := voices.say_with_espeak(text, rng, voice):
            samples = clip.samples / np.float32(np.iinfo(np.int16).max)
            yield case | {"card": words.noun}, pitched(samples, CHILD_PITCH)
