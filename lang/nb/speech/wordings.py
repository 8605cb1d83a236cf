"""An n-gram model in the ear's grammar, for wordings that no template has and for other talk.

It is estimated from the sentences of wordings.txt, the shared one and the game's. Their words may
come in any order, at a cost. The parser decides what they mean.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache

from kortspill.lang.nb.resources import of_each_game, read_text
from kortspill.models.nb import tuning
from kortspill.registry import definition_of
from kortspill.voice.recognition.grammar import Grammar
from kortspill.voice.recognition.ngram import BEGINNING, FULL_STOP, History, Transition, transitions

#: Moves and answers come far more often at a table than among the phrases.
WEIGHT_OF_A_MOVE = 2


def add_wordings(
    grammar: Grammar, start: int, game: str | None, members: Callable[[str], list[str]]
) -> None:
    """Add the model after `start`. `members` gives the words of a list, such as {ranks}."""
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
    """Estimate the model, which is the same whoever plays."""
    return tuple(transitions(_sentences(game)))


def _sentences(game: str | None) -> Iterator[list[str]]:
    """Yield the shared sentences, and the moves of each game whose verbs this one also has."""
    games = of_each_game("wordings.txt").items()
    texts = [
        (own, WEIGHT_OF_A_MOVE) for each, own in games if game and _verbs(each) <= _verbs(game)
    ]
    for text, weight in [(read_text("speech/wordings.txt"), 1), *texts]:
        for times, *words in map(str.split, text.splitlines()):
            yield from [words] * int(times) * weight


def _verbs(game: str) -> set[tuple[str, str]]:
    """Return each of the game's intents, alone and with each of its slots."""
    verbs = definition_of(game).verbs
    return {(verb.intent, slot) for verb in verbs for slot in ("", *verb.slot_names())}
