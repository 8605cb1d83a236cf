"""Labelled matches between speech and a person's examples, from which `calibrate` learns."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from kortspill.hearing.ear import Ear
from kortspill.hearing.voices import Voice
from kortspill.lang.nb.speech.grammar import lemma
from kortspill.utterance import Example, Situation
from kortspill.voice.audio import Samples

from .people import EXAMPLES, SEATS, Table, in_a_room
from .scenes import SCENES, Mixer

#: A match's features, and whether it was the same word.
Match = tuple[Mapping[str, float], bool]

ROOMS = (SCENES["quiet"], SCENES["kitchen"], SCENES["kitchen"])
#: How many of a person's words are known: early in the first game, and after many.
VOCABULARIES = (1, SEATS, SEATS, 12, 40)


def of_real_words(ear: Ear, mixer: Mixer, tables: Sequence[Table]) -> Iterator[Match]:
    """Compare each person's lone words with few or many of their own examples."""
    rng = mixer.rng
    for _, group in groupby(sorted(tables, key=lambda t: t.speaker), lambda t: t.speaker):
        takes = {name.lower(): each for table in group for name, each in table.names.items()}
        room = ROOMS[rng.integers(len(ROOMS))]
        examples = {
            word: [
                example
                for take in recordings[:EXAMPLES]
                for example in ear.learn(in_a_room(mixer, room, take), word, Situation())
            ]
            for word, recordings in takes.items()
        }
        for word, recordings in takes.items():
            for take, scene in zip(recordings[EXAMPLES:], ROOMS, strict=False):
                known = {word, *rng.choice([*takes], rng.choice(VOCABULARIES))}
                count = rng.choice([1, 2, EXAMPLES, EXAMPLES])
                if rng.random() < 0.4:  # One of their words that has no examples.
                    known.remove(word)
                voice = [each for other in sorted(known) for each in examples[other][:count]]
                yield from _matches(ear, voice, in_a_room(mixer, scene, take), word)


def _matches(ear: Ear, examples: Sequence[Example], sound: Samples, said: str) -> Iterator[Match]:
    rescorer = ear.rescorer(sound)
    assert rescorer
    assert ear.embedding
    if examples:
        frames = ear.embedding(rescorer.analysis)
        comparison = Voice(examples, ear.embedding, lemma).compare(frames)
        for word, features in comparison.at(range(len(frames))).items():
            yield features, word == said
