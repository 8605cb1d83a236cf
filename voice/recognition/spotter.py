"""Finds where a grammar's sentences may lie in sound that has other speech in it too."""

from kortspill.voice.audio import Samples
from kortspill.voice.recognition.grammar import UNKNOWN, Grammar, Step
from kortspill.voice.recognition.vosk_recogniser import Search, VoskModel

#: What a sentence must gain over unknown speech. It is low, since each find is heard again, whole.
SENTENCE_COST = 4.5
#: Else a long sentence could be found in any talk that the model is unsure of.
SOUND_COST = 0.3

#: Vosk dates a sound's first mark to its beginning, so another goes before the one that counts.
_BEFORE, _BEGINS, _ENDS = "[before]", "[begins]", "[ends]"


class Spotter:
    def __init__(self, model: VoskModel, sentences: Grammar) -> None:
        self._recogniser = model.listen_for(_among_talk(sentences), Search.BEST)

    def spot(self, samples: Samples) -> list[tuple[float, float]]:
        """The second of each find's first sound, and of its last."""
        guesses = self._recogniser.recognise(samples)
        marks = [*zip(guesses[0].text.split(), guesses[0].times, strict=True)] if guesses else []
        begins, ends = ([at for mark, at in marks if mark == kind] for kind in (_BEGINS, _ENDS))
        return [*zip(begins, ends, strict=False)]


def _among_talk(sentences: Grammar) -> Grammar:
    """Any run of unknown speech and sentences. Only marks are written, or the lattice explodes."""
    grammar = Grammar(sentences.pronounce)
    copies = [grammar.new_state() for _ in sentences.steps]
    for copy, steps in zip(copies, sentences.steps, strict=True):
        for step, target in steps:
            cost = step.cost + SOUND_COST * len(sentences.pronounce(step.said))
            grammar.add(copy, copies[target], Step(step.said, "", cost))
    marked = grammar.new_state()
    grammar.add(Grammar.START, Grammar.START, Step(UNKNOWN, "", 0))
    grammar.add(Grammar.START, marked, Step("", _BEFORE, SENTENCE_COST))
    grammar.add(marked, copies[Grammar.START], Step("", _BEGINS, 0))
    grammar.add(copies[Grammar.END], Grammar.START, Step("", _ENDS, 0))
    grammar.link(Grammar.START, Grammar.END)
    return grammar
