"""Cuts examples of a person's words out of what they said."""

from collections.abc import Collection, Iterator

from kortspill.commands.common import NOTHING
from kortspill.hearing.meanings import read
from kortspill.hearing.rescoring import Rescorer
from kortspill.models.nb import tuning
from kortspill.utterance import Example, Situation
from kortspill.voice.recognition.acoustics import Embedding


def key_words(text: str, table: Situation) -> set[str]:
    """Return the words without which a text would mean something else, or all if it means nothing.

    >>> sorted(key_words("åse har du noen knekter", Situation("hopp-i-havet", ("Kari", "Åse"))))
    ['knekter', 'åse']
    """
    words, meant = text.split(), read(text, table)
    without = {word: read(" ".join(w for w in words if w != word), table) for word in words}
    changes = {word: rest for word, rest in without.items() if meant == NOTHING or rest != meant}
    # Where a slot's word is lost, the rest of a move still makes sense.
    slots = {word for word, rest in changes.items() if rest.intent == meant.intent}
    return slots or {*changes}


def cut_examples(
    rescorer: Rescorer, embedding: Embedding, text: str, wanted: Collection[str]
) -> Iterator[Example]:
    """Yield an example of each wanted word in the text."""
    frames, words = embedding(rescorer.analysis), text.split()
    for place, (word, own) in enumerate(zip(words, rescorer.times(words), strict=True)):
        # A phone is marked in its middle, and beside silence it is drawn out.
        before, after = (
            tuning.EXAMPLE_MARGIN if is_outer else 1
            for is_outer in (place == 0, place == len(words) - 1)
        )
        if word in wanted and own.start < len(frames):
            yield Example(
                word, embedding.pack(frames[max(0, own.start - before) : own.stop + after])
            )
