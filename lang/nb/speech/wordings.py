"""Lets the ear follow wordings that no template has, and talk that is not for the game.

Any words of wordings.txt may follow each other, and the more they sound like its sentences, the
less they cost. The parser decides what they mean.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache

from kortspill.lang.nb.resources import read_text, talks_like
from kortspill.models.nb import tuning
from kortspill.voice.recognition.grammar import Grammar
from kortspill.voice.recognition.ngram import BEGINNING, FULL_STOP, History, Transition, transitions

ANY_GAME = "any"
#: Moves and answers come far more often at a table than among the phrases.
WEIGHT_OF_A_MOVE = 2


def add_wordings(
    grammar: Grammar, start: int, game: str | None, members: Callable[[str], list[str]]
) -> None:
    """`members` gives what a list, such as {ranks}, stands for."""
    states: dict[History, int] = defaultdict(grammar.new_state, {BEGINNING: start})
    lists: dict[tuple[str, History], int] = {}
    for source, word, cost, target in _ngram_model(game):
        if word == FULL_STOP:
            grammar.link(states[source], Grammar.END, cost=tuning.NGRAM_WEIGHT * cost)
        elif not word.startswith("{"):
            grammar.link(states[source], states[target], word.split(), tuning.NGRAM_WEIGHT * cost)
        else:
            if (word, target) not in lists:
                lists[word, target] = before = grammar.new_state()
                choices = members(word.strip("{}"))
                for choice in choices:
                    grammar.link(before, states[target], choice.split(), math.log(len(choices)))
            grammar.link(states[source], lists[word, target], cost=tuning.NGRAM_WEIGHT * cost)


@lru_cache(maxsize=4)
def _ngram_model(game: str | None) -> tuple[Transition, ...]:
    """It is the same whoever plays."""
    return tuple(transitions(_sentences(game)))


def _sentences(game: str | None) -> Iterator[list[str]]:
    for line in read_text("speech/wordings.txt").splitlines():
        where, times, *words = line.split()
        if where in (ANY_GAME, game, talks_like(game)):
            yield from [words] * int(times) * (1 if where == ANY_GAME else WEIGHT_OF_A_MOVE)
