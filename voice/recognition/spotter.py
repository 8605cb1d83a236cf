"""Keyword spotting: find a grammar's sentences in audio that has other speech too."""

from kortspill.models.nb import tuning
from kortspill.voice.audio import Samples
from kortspill.voice.recognition.grammar import UNKNOWN, Arc, Grammar
from kortspill.voice.recognition.vosk_recogniser import Search, VoskModel

#: Vosk dates a sound's first mark to its beginning, so another goes before the one that counts.
_BEFORE, _BEGINS, _ENDS = "[before]", "[begins]", "[ends]"


class Spotter:
    def __init__(self, model: VoskModel, sentences: Grammar) -> None:
        self._recogniser = model.listen_for(_among_talk(sentences), Search.BEST)

    def spot(self, samples: Samples) -> list[tuple[float, float]]:
        """Return the times of each find's first and last sound, in seconds."""
        best = self._recogniser.recognise(samples)[:1]
        marks = [mark for each in best for mark in zip(each.text.split(), each.times, strict=True)]
        begins, ends = ([at for mark, at in marks if mark == kind] for kind in (_BEGINS, _ENDS))
        return [*zip(begins, ends, strict=False)]


def _among_talk(sentences: Grammar) -> Grammar:
    """Build a loop of unknown speech and sentences.

    It writes only marks, or the lattice explodes.
    """
    grammar = Grammar(sentences.pronounce)
    copies = [grammar.new_state() for _ in sentences.arcs]
    for copy, arcs in zip(copies, sentences.arcs, strict=True):
        for arc, target in arcs:
            cost = arc.cost + tuning.SPOTTED_SOUND_COST * len(sentences.pronounce(arc.said))
            grammar.add(copy, copies[target], Arc(arc.said, "", cost))
    marked = grammar.new_state()
    grammar.add(Grammar.START, Grammar.START, Arc(UNKNOWN, "", 0))
    grammar.add(Grammar.START, marked, Arc("", _BEFORE, tuning.SPOTTED_SENTENCE_COST))
    grammar.add(marked, copies[Grammar.START], Arc("", _BEGINS, 0))
    grammar.add(copies[Grammar.END], Grammar.START, Arc("", _ENDS, 0))
    grammar.link(Grammar.START, Grammar.END)
    return grammar
