"""An n-gram language model: trigrams, with Kneser-Ney smoothing."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

History = tuple[str, ...]

BEGINNING: History = ("<s>",)
#: Follows the last word of a sentence.
FULL_STOP = "</s>"

ORDER = 3
DISCOUNT = 0.75
#: By the length of the history. Rarer sequences are left to shorter ones, for a small graph.
FEWEST_KEPT = (1, 1, 4)


class Transition(NamedTuple):
    source: History
    #: Empty for a back-off, which forgets the oldest word of the history.
    word: str
    #: A negative natural logarithm.
    cost: float
    target: History


def transitions(sentences: Iterable[Sequence[str]]) -> Iterator[Transition]:
    """Estimate the model, and yield its arcs. Back-off lets any word follow any other.

    >>> steps = transitions([["a", "b"], ["a", "b"], ["a", "c"]])
    >>> cost = {step.word: step.cost for step in steps if step.source == ("a",)}
    >>> cost["b"] <= cost["c"]
    True
    """
    model: dict[History, dict[str, float]] = {}
    backoff: dict[History, float] = {}
    for history, counts in sorted(_count_ngrams(sentences).items(), key=lambda item: len(item[0])):
        kept = {word: n for word, n in counts.items() if n >= FEWEST_KEPT[len(history)]}
        if not kept:
            continue
        total, discount = sum(counts.values()), DISCOUNT if history else 0
        own = {word: (count - discount) / total for word, count in kept.items()}
        backoff[history] = 1 - sum(own.values())
        shorter = model.get(history[1:], {})
        model[history] = {
            word: chance + backoff[history] * shorter.get(word, 0) for word, chance in own.items()
        }
    for history, following in model.items():
        if history:
            yield Transition(history, "", -math.log(backoff[history]), _suffix(history[1:], model))
        for word, chance in following.items():
            yield Transition(history, word, -math.log(chance), _suffix((*history, word), model))


def _count_ngrams(sentences: Iterable[Sequence[str]]) -> dict[History, dict[str, int]]:
    """Count the words after each history.

    After a shortened history, a word counts once for each longer one that it has followed.
    """
    runs: Counter[History] = Counter()
    for sentence, times in Counter(map(tuple, sentences)).items():
        words = (*BEGINNING, *sentence, FULL_STOP)
        runs.update([words[:end][-ORDER:] for end in range(2, len(words) + 1)] * times)
    followers: dict[History, dict[str, int]] = defaultdict(dict)
    for run, count in runs.items():
        word = run[-1]
        followers[run[:-1]][word] = count
        for start in range(1, len(run)):
            counts = followers[run[start:-1]]
            counts[word] = counts.get(word, 0) + 1
            if counts[word] > 1:
                break
    return followers


def _suffix(history: History, known: dict[History, dict[str, float]]) -> History:
    """Return the longest end of a history that the model knows."""
    while history not in known:
        history = history[1:]
    return history
