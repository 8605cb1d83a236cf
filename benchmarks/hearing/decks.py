"""Measures a child's questions for ranks, for animals, and after a recital, in the same noise."""

from argparse import Namespace
from collections.abc import Iterator
from itertools import product
from random import Random

import numpy as np

from benchmarks.hearing.live import load_ear
from benchmarks.hearing.sayings import PITCHES, Rows, mixer_for, outcomes, share
from kortspill.engine.cards import Deck, Rank
from kortspill.lang.nb.inflection import forms, with_article
from kortspill.models.recipe import voices
from kortspill.models.recipe.clips import Case
from kortspill.models.recipe.scenes import Scene, pitched
from kortspill.models.recipe.texts import HELD_OUT_NAMES
from kortspill.utterance import Example, Situation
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
    runs = [
        ("Ranks", Deck.USUAL, False),
        ("Animals", Deck.ANIMALS, False),
        ("Ranks, after three recitals,", Deck.USUAL, True),
    ]
    for title, deck, has_recited in runs:
        said, heard = [*_said(deck, options.every)], []
        for speaker in voices.HELD_OUT_VARIANTS:
            own = [each for each in said if each[0]["voice"] == speaker]
            voice = _recited(options, speaker) if has_recited else ()
            heard += outcomes(options, "kitchen", own, deck=deck, voice=voice)
        yield f"{title} heard at a child's pitch, kitchen", share(each.right for each in heard)
        yield "… without asking back", share(each.at_once for each in heard)
        yield "… wrong moves", share(each.has_wrong_move for each in heard)
        missed = sorted(each.case["card"] for each in heard if not each.right)
        yield "… missed", " ".join(missed)


def _recited(options: Namespace, speaker: str) -> tuple[Example, ...]:
    """Learn each rank and name from lone words, in a quiet room."""
    ear, mixer, rng = load_ear(options.engine), mixer_for(options), Random(speaker)
    examples: list[Example] = []
    for word in [*(forms(rank).plural for rank in Rank), *NAMES] * TAKES:
        if (clip := _at_a_childs_pitch(f"{word}.", rng, speaker)) is not None:
            examples += ear.learn(mixer.record(Scene(rest_s=0.3), [clip])[0], word, Situation())
    return tuple(examples)


def _at_a_childs_pitch(text: str, rng: Random, speaker: str) -> Samples | None:
    clip = voices.say_with_espeak(text, rng, speaker)
    return pitched(clip.samples / np.float32(2**15), CHILD_PITCH) if clip else None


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
        if (clip := _at_a_childs_pitch(text, rng, voice)) is not None:
            yield case | {"card": words.noun, "voice": voice}, clip
