"""What a recogniser listens for: a graph of words, and how each word sounds."""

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


class Step(NamedTuple):
    """What is said, and what the recogniser writes for it. Either may be empty."""

    said: str
    written: str
    cost: float


@dataclass
class Grammar:
    """A sentence is a path from START to END. Costs are negative natural logarithms."""

    START = 0
    END = 1

    pronounce: Callable[[str], Sounds]
    #: For each state, its steps and where they lead.
    steps: list[list[tuple[Step, int]]] = field(default_factory=lambda: [[], []])

    def new_state(self) -> int:
        self.steps.append([])
        return len(self.steps) - 1

    def add(self, source: int, target: int, step: Step) -> None:
        self.steps[source].append((step, target))

    def link(self, source: int, target: int, words: Iterable[str] = (), cost: float = 0) -> None:
        """Let the words, in order, lead from one state to another."""
        *leading, last = [*words] or [""]
        for word in leading:
            following = self.new_state()
            self.add(source, following, Step(word, word, cost))
            source, cost = following, 0
        self.add(source, target, Step(last, last, cost))

    def merged(self) -> Iterator[tuple[bool, dict[Step, int]]]:
        """The same sentences, sharing their beginnings: each state's finality and its steps."""
        groups = [frozenset([self.START])]
        numbers = {groups[0]: 0}
        for group in groups:
            targets: dict[Step, set[int]] = defaultdict(set)
            for state in sorted(group):
                for step, target in self.steps[state]:
                    targets[step].add(target)
            for following in map(frozenset, targets.values()):
                if following not in numbers:
                    numbers[following] = len(groups)
                    groups.append(following)
            yield self.END in group, {step: numbers[frozenset(to)] for step, to in targets.items()}
