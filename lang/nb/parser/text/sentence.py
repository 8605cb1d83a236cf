"""A normalised sentence, and its mentions: the cards, names and numbers that it does not deny."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from kortspill.commands.base import Value
from kortspill.lang.nb.parser.text.words import MENTIONS, Clause, Word, WordKind
from kortspill.utterance import Situation


@dataclass(frozen=True)
class Mention:
    value: Value
    clause: Clause
    index: int
    #: Counted through the whole sentence.
    position: int

    @property
    def word(self) -> Word:
        return self.clause.words[self.index]


@dataclass(frozen=True)
class Sentence:
    situation: Situation
    #: The words, with `STOP` and `QUESTION_MARK` for punctuation.
    tokens: Sequence[Word]
    clauses: Sequence[Clause]

    @cached_property
    def whole(self) -> Clause:
        return Clause.joined(self.clauses)

    @property
    def words(self) -> tuple[Word, ...]:
        return self.whole.words

    def only(self, clauses: Sequence[Clause]) -> "Sentence":
        """Return the sentence with only these clauses."""
        return replace(self, clauses=clauses)

    def mentions(self, value_at: Callable[[Clause, int], Value | None]) -> list[Mention]:
        """Return the words to which `value_at` gives a value, and which are not denied."""
        places = ((clause, index) for clause in self.clauses for index in range(len(clause.words)))
        return [
            Mention(value, clause, index, position)
            for position, (clause, index) in enumerate(places)
            if (value := value_at(clause, index)) is not None and not clause.denies(index)
        ]

    def between(self, first: Mention, second: Mention) -> tuple[Word, ...]:
        return self.words[first.position + 1 : second.position]

    def repairs(self, first: Mention, second: Mention) -> bool:
        """Return whether the second replaces the first: «damer, nei konger»."""
        after = self.whole.at(second.position + 1)
        return any(word.is_a("repair") for word in (*self.between(first, second), after))

    def retracts(self, mention: Mention, replacements: Sequence[WordKind] = MENTIONS) -> bool:
        """Return whether it is taken back with nothing in its place: «kongen, nei vent»."""
        for word in reversed(self.words[mention.position + 1 :]):
            if word.kind in replacements:
                return False
            if word.is_a("retraction") and not word.guessed:
                return True
        return False


def count_at(clause: Clause, index: int) -> Value | None:
    word = clause.words[index]
    if word.kind is WordKind.NUMBER:
        return word.value
    return 1 if word.lemma == "en" else None


def value_of(kind: WordKind) -> Callable[[Clause, int], Value | None]:
    return lambda clause, index: clause.at(index).value if clause.at(index).kind is kind else None
