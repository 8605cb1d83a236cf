"""Which of the cards, names or numbers in a sentence the speaker ended up meaning."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kortspill.intents import Value
from kortspill.lang.nb.parser.text.words import Clause, Word, WordKind

MENTIONS = (WordKind.CARD, WordKind.PICK, WordKind.NUMBER, WordKind.NAME, WordKind.GAME)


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


class Sentence:
    """Clauses in order, with their words counted through."""

    def __init__(self, clauses: Sequence[Clause]) -> None:
        self.clauses = clauses
        self.words = [word for clause in clauses for word in clause.words]

    def mentions(self, value_at: Callable[[Clause, int], Value | None]) -> list[Mention]:
        """Those to which `value_at` gives a value, and which are not denied."""
        places = ((clause, index) for clause in self.clauses for index in range(len(clause.words)))
        return [
            Mention(value, clause, index, position)
            for position, (clause, index) in enumerate(places)
            if (value := value_at(clause, index)) is not None and not is_denied(clause, index)
        ]

    def between(self, first: Mention, second: Mention) -> list[Word]:
        return self.words[first.position + 1 : second.position]

    def repairs(self, first: Mention, second: Mention) -> bool:
        """«damer, nei konger», or «damer … konger, mener jeg»."""
        after = self.words[second.position + 1 : second.position + 2]
        return any(word.is_a("repair") for word in self.between(first, second) + after)

    def is_retracted(self, mention: Mention, *, by_suit: bool = False) -> bool:
        """«kongen, nei vent», with nothing in its place. `by_suit`, a suit is something."""
        rest = self.words[mention.position + 1 :]
        for index in reversed(range(len(rest))):
            if rest[index].kind in MENTIONS or (by_suit and rest[index].kind is WordKind.SUIT):
                return False
            if rest[index].is_a("retraction") and not rest[index].guessed:
                return True
        return False


def is_denied(clause: Clause, index: int) -> bool:
    """«ikke kongen» denies one card; «jeg skal ikke legge kongen» denies the whole clause."""
    is_negated = any(_denied_word(clause, denial) in (index, None) for denial in clause.denials)
    return is_negated or _is_compared_with(clause, index)


def _is_compared_with(clause: Clause, index: int) -> bool:
    """«noe høyere enn kongen», unlike «enn konger?»"""
    before = index - 1
    while clause.at(before).is_a("determiner") or clause.at(before).kind is WordKind.SUIT:
        before -= 1
    return clause.at(before).lemma == "enn" and clause.at(before - 1).lemma.endswith(("re", "mer"))


def lies_elsewhere(clause: Clause, index: int) -> bool:
    """«oppå knekten», «jeg slår nieren din»: a card, but not the one that is played."""
    before = index - 1
    while clause.at(before).is_a("determiner") or clause.at(before).kind is WordKind.SUIT:
        before -= 1
    is_theirs = clause.at(index + 1).is_a("yours") or (
        clause.at(index + 1).lemma == "til" and clause.at(index + 2).kind is WordKind.NAME
    )
    is_beneath = clause.at(before).lemma == "på" and clause.at(before - 1).kind is WordKind.CARD
    return clause.at(before).is_a("not_played") or is_theirs or is_beneath


def is_denied_whole(clause: Clause) -> bool:
    return any(_denied_word(clause, denial) is None for denial in clause.denials)


def _denied_word(clause: Clause, denial: int) -> int | None:
    before = clause.at(denial - 1)
    if before.is_a("move_verb") or before.lemma == "jeg":
        return None
    index = denial + 1
    while clause.at(index).is_a("article") or clause.at(index).kind is WordKind.SUIT:
        index += 1
    return index if clause.at(index).kind in MENTIONS else None


def count_at(clause: Clause, index: int) -> Value | None:
    word = clause.words[index]
    if word.kind is WordKind.NUMBER:
        return word.value
    return 1 if word.lemma == "en" else None


def value_of(kind: WordKind) -> Callable[[Clause, int], Value | None]:
    return lambda clause, index: clause.at(index).value if clause.at(index).kind is kind else None
