"""A recogniser's grammar: a weighted finite-state transducer of words, and their pronunciations."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

#: The word for any speech at all. It is what keeps a command from being heard in everything.
UNKNOWN = "[unk]"
#: The mark of a sentence that stops before its end.
UNFINISHED = "[unfinished]"

#: A word's sounds in order. Each is a choice of phone strings, the usual one first.
Sounds = tuple[tuple[str, ...], ...]


class Arc(NamedTuple):
    """A transition: the word said, the word written for it, and its cost. Either may be empty."""

    said: str
    written: str
    cost: float


@dataclass
class Grammar:
    """A weighted graph of words, in which a sentence is a path from START to END.

    Costs are negative natural logarithms.
    """

    START = 0
    END = 1

    pronounce: Callable[[str], Sounds]
    #: For each state, its arcs and where they lead.
    arcs: list[list[tuple[Arc, int]]] = field(default_factory=lambda: [[], []])

    def new_state(self) -> int:
        self.arcs.append([])
        return len(self.arcs) - 1

    def add(self, source: int, target: int, arc: Arc) -> None:
        self.arcs[source].append((arc, target))

    def link(self, source: int, target: int, words: Iterable[str] = (), cost: float = 0) -> None:
        """Add a path from one state to another that takes these words in order."""
        *leading, last = [*words] or [""]
        for word in leading:
            following = self.new_state()
            self.add(source, following, Arc(word, word, cost))
            source, cost = following, 0
        self.add(source, target, Arc(last, last, cost))

    def lone_words(self) -> dict[str, float]:
        """Return each word that is a whole sentence, with its least cost."""
        found: dict[str, float] = {}
        paths = [(self.START, "", 0.0)]
        for state, word, cost in paths:
            if state == self.END and word:
                found[word] = min(cost, found.get(word, cost))
            arcs = (each for each in self.arcs[state] if not (word and each[0].said))
            paths += [(target, word or arc.said, cost + arc.cost) for arc, target in arcs]
        return found

    def determinised(self) -> Iterator[tuple[bool, dict[Arc, int]]]:
        """Merge common prefixes, and yield each new state's finality and arcs."""
        groups = [frozenset([self.START])]
        numbers = {groups[0]: 0}
        for group in groups:
            targets: dict[Arc, set[int]] = defaultdict(set)
            for state in sorted(group):
                for arc, target in self.arcs[state]:
                    targets[arc].add(target)
            for following in map(frozenset, targets.values()):
                if following not in numbers:
                    numbers[following] = len(groups)
                    groups.append(following)
            yield self.END in group, {arc: numbers[frozenset(to)] for arc, to in targets.items()}
