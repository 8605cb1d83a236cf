"""Matching a clause against cues. The header of intent_cues.yaml explains their notation."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from kortspill.commands.base import Value
from kortspill.lang.nb.parser.cue_files import CUES, GAME_CUES
from kortspill.lang.nb.parser.text.vocabulary import lemmas
from kortspill.lang.nb.parser.text.words import (
    ANY_ENDING,
    CLASSES,
    SHORTEST_STEM,
    Clause,
    Word,
    WordKind,
)
from kortspill.lang.nb.templates import applies, circumstance
from kortspill.utterance import Situation

QUESTION = "QUESTION"


@dataclass(frozen=True)
class Run:
    """Lemmas or kinds that must stand side by side."""

    labels: tuple[str, ...]
    opens_clause: bool

    @cached_property
    def whole_words(self) -> tuple[str, ...]:
        return tuple(label for label in self.labels if not label.endswith(ANY_ENDING))

    @cached_property
    def clue(self) -> str:
        """What `Clause.clues` must hold for it to fit: a quick first test."""
        label = max(self.labels, key=len)
        return label[:SHORTEST_STEM] + ANY_ENDING if label.endswith(ANY_ENDING) else label

    def places(self, clause: Clause) -> set[int] | None:
        """Return the indexes of its words, wherever it occurs."""
        if self.labels == (QUESTION,):
            return set() if clause.is_question else None
        if not clause.labels.issuperset(self.whole_words):
            return None
        starts = [clause.opener] if self.opens_clause else range(len(clause.words))
        found = {
            start + offset
            for start in starts
            if all(_fits(clause.at(start + i), label) for i, label in enumerate(self.labels))
            for offset in range(len(self.labels))
        }
        return found or None


Term = tuple[Run, ...]


@dataclass(frozen=True)
class Cue:
    required: tuple[Term, ...]
    optional: tuple[Term, ...]
    forbidden: tuple[Term, ...]
    foreign_words_allowed: int

    @classmethod
    @cache
    def parse(cls, text: str) -> "Cue":
        terms = text.removeprefix("~").split()
        return cls(
            required=tuple(_term(t) for t in terms if t[0] != "!" and t[-1] != "?"),
            optional=tuple(_term(t[:-1]) for t in terms if t[-1] == "?"),
            forbidden=tuple(_term(t[1:]) for t in terms if t[0] == "!"),
            foreign_words_allowed=int(text.startswith("~")),
        )

    @cached_property
    def _clues(self) -> list[frozenset[str]]:
        clues = (frozenset(run.clue for run in term) for term in self.required)
        return sorted((each for each in clues if QUESTION not in each), key=len)

    def find(self, clause: Clause) -> set[int] | None:
        """Return the indexes of the words that it accounts for, or None if it does not fit."""
        for clues in self._clues:
            if clues.isdisjoint(clause.clues):
                return None  # As nearly always, and this is the quick way to tell.
        found: set[int] = set()
        for term in self.required:
            places = _places(term, clause)
            if places is None:
                return None
            found |= places
        if any(_places(term, clause) is not None for term in self.forbidden):
            return None
        return found.union(*(_places(term, clause) or () for term in self.optional))


@dataclass(frozen=True)
class Block:
    cues: tuple[Cue, ...]
    intent: str = ""
    values: Mapping[str, Value] = field(default_factory=dict)
    weak: bool = False
    lenient: bool = False
    lends_its_card: bool = False


@dataclass(frozen=True)
class Match:
    block: Block
    clause: Clause
    covered: frozenset[int]


def best_match(clause: Clause, blocks: Iterable[Block]) -> Match | None:
    matches = (
        Match(block, clause, frozenset(covered))
        for block in blocks
        for cue in block.cues
        if (covered := cue.find(clause)) and _explains(cue, covered, clause)
    )
    return max(matches, key=lambda match: (not match.block.weak, len(match.covered)), default=None)


def find_any(cues: Iterable[Cue], clause: Clause) -> set[int]:
    return {index for cue in cues for index in cue.find(clause) or ()}


def strays(clause: Clause, covered: Iterable[int] = ()) -> list[int]:
    """Return the indexes of the words that are neither covered nor neutral."""
    covered = set(covered)
    return [i for i, word in enumerate(clause.words) if i not in covered and not is_neutral(word)]


def is_neutral(word: Word) -> bool:
    is_named = word.kind in (WordKind.NAME, WordKind.SUIT)
    return is_named or word.is_a("neutral") or word.is_a("negation")


def is_elsewhere(clause: Clause, indexes: Iterable[int]) -> bool:
    """Return whether stray words put the clause elsewhere: «i går», «til sentrum»."""
    for index in indexes:
        before = clause.at(index - 1)
        if before.is_a("determiner"):
            before = clause.at(index - 2)
        word = clause.at(index)
        is_definite = word.lemma.endswith(tuple(CLASSES["definite_ending"]))
        is_a_thing = word.kind is WordKind.FOREIGN and is_definite
        if word.is_a("not_now") or before.is_a("preposition") or is_a_thing:
            return True
    return False


def blocks_of(situation: Situation, *sections: str) -> tuple[Block, ...]:
    """Return the blocks of those sections that apply at the table."""
    return _blocks(circumstance(situation), sections)


@cache
def slot_cues(intent: str, game: str | None) -> list[tuple[str, Value, tuple[Cue, ...]]]:
    """Return each slot, value and cues under `slots` for an intent: the shared, then the game's."""
    files = [CUES, *(own for each, own in GAME_CUES.items() if game in (None, each))]
    return [
        (slot, value, parse_cues(texts))
        for file in files
        for slot, values in file.get("slots", {}).get(intent, {}).items()
        for value, texts in values.items()
    ]


def find_named(name: str, clause: Clause) -> set[int]:
    """Return the indexes of the words that a named list of cues accounts for."""
    return find_any(map(Cue.parse, CUES[name]), clause)


def parse_cues(texts: Sequence[str]) -> tuple[Cue, ...]:
    return tuple(map(Cue.parse, texts))


def _explains(cue: Cue, covered: set[int], clause: Clause) -> bool:
    if not covered.issuperset(clause.denials):
        return False
    unexplained = strays(clause, covered)
    if any(clause.words[index].kind in (WordKind.CARD, WordKind.PICK) for index in unexplained):
        return False
    is_guess = any(clause.words[index].guessed for index in covered)
    allowed = 0 if is_guess else cue.foreign_words_allowed
    return len(unexplained) <= allowed and not is_elsewhere(clause, unexplained)


@cache
def _blocks(now: str, sections: tuple[str, ...]) -> tuple[Block, ...]:
    def block(cues: list[str], when: object = None, **settings: Any) -> Block:
        return Block(parse_cues(cues), **settings)

    return tuple(block(**each) for key in sections for each in CUES[key] if applies(each, now))


@cache
def _term(text: str) -> Term:
    return tuple(
        Run(lemmas(run.removeprefix("^").replace("_", " ")), run.startswith("^"))
        for run in text.split("|")
    )


def _places(term: Term, clause: Clause) -> set[int] | None:
    runs = (run for run in term if run.clue in clause.clues or run.clue == QUESTION)
    found = [places for run in runs if (places := run.places(clause)) is not None]
    return set().union(*found) if found else None


def _fits(word: Word, label: str) -> bool:
    if label.endswith(ANY_ENDING):
        return word.text.lower().startswith(label[:-1])
    return label in (word.lemma, word.kind)
