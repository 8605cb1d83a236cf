"""Compiles a grammar into the decoding graph that Vosk reads, for a model trained with CTC.

No FST library is used: kaldifst and Vosk each carry their own OpenFst, and in one process the two
share its registries and can deadlock on import.
"""

import math
import struct
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from kortspill.models.nb import tuning
from kortspill.voice.recognition.grammar import UNKNOWN, Arc, Grammar, Sounds

#: The model's first output: no new phone in this frame.
BLANK = "<blank>"
#: Its last: the score of whichever phone is likeliest.
ANY_PHONE = "<any>"

#: Only breaks a tie: silence goes to the start state, and not to the word before it.
WAITING_BONUS = 0.002

_ARC = struct.Struct("<iifi")
_STATE = struct.Struct("<fq")
_FST_MAGIC = 2125659606


def write_graph(grammar: Grammar, outputs: Sequence[str], folder: Path) -> None:
    """Write HCLG.fst and words.txt, for a model with these outputs."""
    graph = _Graph(grammar, outputs)
    (folder / "HCLG.fst").write_bytes(graph.as_openfst())
    table = "".join(f"{word or '<eps>'} {number}\n" for word, number in graph.words.items())
    (folder / "words.txt").write_bytes(table.encode())


class _Word(NamedTuple):
    sounds: Sounds
    written: str
    target: int


class _Graph:
    """A decoding graph. Each state of the grammar is the root of a prefix tree of sounds.

    A branch pays as much as its cheapest word costs, so that the search can drop it early.
    """

    def __init__(self, grammar: Grammar, outputs: Sequence[str]) -> None:
        self.words = {"": 0}
        self._pronounce = grammar.pronounce
        # Kaldi knows an output by the id of its self-loop; 0 takes no frame.
        self._ids = {"": 0} | {name: 2 * number + 1 for number, name in enumerate(outputs)}
        states = list(grammar.determinised())
        self._finals = {number for number, (final, _) in enumerate(states) if final}
        self._arcs = [bytearray() for _ in states]
        #: The state after the first so many sounds of a word that no other word shares them with.
        self._tails: dict[_Word, dict[int, int]] = defaultdict(dict)
        #: Where a state's words stand after a given first phone, and at what cost.
        self._begun: dict[tuple[int, str], list[tuple[int, float]]] = defaultdict(list)

        self._arc(Grammar.START, Grammar.START, BLANK, -WAITING_BONUS)
        for state, (_, arcs) in enumerate(states):
            self._add_words(state, arcs)
        for word, tail in self._tails.items():
            leaf = tail[len(word.sounds)]
            self._write(leaf, word.target, word.written, 0)
            # One long sound may end a word and begin the next.
            for begun, cost in self._begun.get((word.target, word.sounds[-1][0][-1:]), ()):
                self._write(leaf, begun, word.written, cost)

    def as_openfst(self) -> bytes:
        kind = struct.pack("<ii6si8s", _FST_MAGIC, 6, b"vector", 8, b"standard")
        version, flags, properties, start = 2, 0, 3, 0
        parts = [
            kind,
            struct.pack("<iiQqqq", version, flags, properties, start, len(self._arcs), 0),
        ]
        for state, arcs in enumerate(self._arcs):
            final_cost = 0 if state in self._finals else math.inf
            parts.append(_STATE.pack(final_cost, len(arcs) // _ARC.size) + arcs)
        return b"".join(parts)

    def _add_words(self, state: int, arcs: dict[Arc, int]) -> None:
        costs: dict[_Word, float] = {}
        for arc, target in sorted(arcs.items(), key=lambda item: item[0].cost):
            if not arc.said:
                self._write(state, target, arc.written, arc.cost)
            elif sounds := self._sounds(arc.said):
                costs.setdefault(_Word(sounds, arc.written, target), arc.cost)
        self._grow(state, costs, said=0, paid=0)

    def _sounds(self, word: str) -> Sounds:
        return ((ANY_PHONE,),) if word == UNKNOWN else self._pronounce(word)

    def _grow(self, at: int, costs: dict[_Word, float], said: int, paid: float) -> None:
        """Grow the tree for words that share their first `said` sounds, cheapest first."""
        branches: dict[tuple[str, ...], dict[_Word, float]] = defaultdict(dict)
        for word, cost in costs.items():
            if len(word.sounds) == said:
                self._arc(at, self._tail(word, said), "", cost - paid)
            else:
                branches[word.sounds[said]][word] = cost
        for choices, sharing in branches.items():
            cheapest, cost = next(iter(sharing.items()))
            if len(sharing) == 1:
                following = self._tail(cheapest, said + 1)
            else:
                following = self._state_after(choices)
                self._grow(following, sharing, said + 1, cost)
            self._sound(at, following, choices, cost - paid)
            if said == 0 and choices[0]:
                self._begun[at, choices[0]].append((following, cost))

    def _tail(self, word: _Word, said: int) -> int:
        tail = self._tails[word]
        if said not in tail:
            state = tail[said] = self._state_after(word.sounds[said - 1])
            if said < len(word.sounds):
                self._sound(state, self._tail(word, said + 1), word.sounds[said], 0)
        return tail[said]

    def _sound(self, source: int, target: int, choices: tuple[str, ...], cost: float) -> None:
        if choices == (ANY_PHONE,):
            self._arc(source, target, ANY_PHONE, cost - tuning.UNKNOWN_PHONE_BONUS)
            return
        for rank, phones in enumerate(choices):
            at = source
            owed = cost + tuning.UNUSUAL_SOUND_COST * (rank > 0) - tuning.PHONE_BONUS * len(phones)
            for phone in phones[:-1]:
                before, at = at, self._state_after((phone,))
                self._arc(before, at, phone, owed)
                owed = 0
            self._arc(at, target, phones[-1:], owed)

    def _state_after(self, choices: tuple[str, ...]) -> int:
        """Add a state with self-loops for the last phone and for blank."""
        state, arcs = len(self._arcs), bytearray()
        for output, cost in _loops_after(choices):
            arcs += _ARC.pack(self._ids[output], 0, cost, state)
        self._arcs.append(arcs)
        return state

    def _arc(self, source: int, target: int, output: str, cost: float) -> None:
        self._arcs[source] += _ARC.pack(self._ids[output], 0, cost, target)

    def _write(self, source: int, target: int, word: str, cost: float) -> None:
        """Add an epsilon arc that writes a word."""
        number = self.words.setdefault(word, len(self.words))
        self._arcs[source] += _ARC.pack(0, number, cost, target)


@cache
def _loops_after(choices: tuple[str, ...]) -> list[tuple[str, float]]:
    if choices == (ANY_PHONE,):
        return [(BLANK, 0), (ANY_PHONE, -tuning.UNKNOWN_PHONE_BONUS)]
    last_phones = sorted({phones[-1] for phones in choices if phones})
    return [(output, 0) for output in (BLANK, *last_phones)]
