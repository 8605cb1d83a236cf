"""From hassil's templates to the words that may follow each other in them."""

import math
import re
from collections.abc import Iterable, Iterator
from itertools import permutations

from hassil import Intents
from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    Permutation,
    RuleReference,
    Sequence,
    TextChunk,
)
from hassil.intents import TextSlotList

from kortspill.lang.nb.resources import read_text

#: The states where every template begins and ends.
FIRST, LAST = 0, 1
#: Times the logarithm of their number. Else a template with many forms would win by their number.
ALTERNATIVE_COST = 0.6


def members(templates: Intents, name: str) -> list[str]:
    """Return the words of a list. One that takes any text is heard as a first name."""
    values = templates.slot_lists[name]
    if not isinstance(values, TextSlotList):
        return read_text("first_names.txt").lower().split()
    return [each.text_in.text for each in values.values if isinstance(each.text_in, TextChunk)]


class Spelling:
    """Templates as a graph of pieces of text, since a template may cut a word in two."""

    def __init__(self, templates: Intents) -> None:
        self._templates = templates
        self._pieces: list[list[tuple[str, int, float]]] = [[], []]

    def add(self, expression: Expression, cost: float) -> None:
        self._pieces[self._spell(expression, self._then(FIRST, "", cost))].append((" ", LAST, 0))

    def words(self) -> Iterator[tuple[int, int, str, float]]:
        """Yield each source, target, word and cost. The word is empty where a sentence may end."""
        waiting, seen = [FIRST], {FIRST, LAST}
        while waiting:
            source = waiting.pop()
            for target, word, cost in dict.fromkeys(self._next_words(source, "", 0)):
                yield source, target, word, cost
                if target not in seen:
                    seen.add(target)
                    waiting.append(target)

    def _next_words(self, state: int, word: str, cost: float) -> Iterator[tuple[int, str, float]]:
        for piece, target, more in self._pieces[state]:
            if piece != " ":
                yield from self._next_words(target, word + piece, cost + more)
            elif word or target == LAST:
                yield target, word, cost + more
            else:
                yield from self._next_words(target, "", cost + more)

    def _spell(self, expression: Expression, state: int) -> int:
        """Add the expression after `state`, and return the state where it ends."""
        match expression:
            case TextChunk():
                for piece in re.findall(r" |\S+", expression.text.lower()):
                    state = self._then(state, piece)
                return state
            case Alternative():
                cost = ALTERNATIVE_COST * math.log(len(expression.items))
                return self._either(expression.items, self._then(state, "", cost))
            case Permutation():
                orders = permutations(expression.items)
                return self._either([Sequence(list(order)) for order in orders], state)
            case Group():
                for item in expression.items:
                    state = self._spell(item, state)
                return state
            case RuleReference():
                rule = self._templates.expansion_rules[expression.rule_name]
                return self._spell(rule.expression, state)
            case ListReference():
                choices = [*map(TextChunk, members(self._templates, expression.list_name))]
                return self._either(choices, self._then(state, "", math.log(len(choices) or 1)))
        raise TypeError(f"unknown kind of template: {expression!r}")

    def _either(self, choices: Iterable[Expression], state: int) -> int:
        ends = [self._spell(choice, state) for choice in choices]
        self._pieces.append([])
        for end in ends:
            self._pieces[end].append(("", len(self._pieces) - 1, 0))
        return len(self._pieces) - 1

    def _then(self, state: int, piece: str, cost: float = 0) -> int:
        self._pieces[state].append((piece, len(self._pieces), cost))
        self._pieces.append([])
        return len(self._pieces) - 1
