"""Words and clauses, with the scope of each negation."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from kortspill.commands.base import Value
from kortspill.lang.nb.resources import read_yaml

VOCABULARY = read_yaml("parser/vocabulary.yaml")
CLASSES = {name: frozenset(words.split()) for name, words in VOCABULARY["classes"].items()}
#: In a cue, after at least so many letters.
ANY_ENDING, SHORTEST_STEM = "*", 2


class WordKind(StrEnum):
    """The values are the placeholders of the cue files."""

    CARD = "CARD"
    SUIT = "SUIT"
    PICK = "PICK"
    NUMBER = "NUMBER"
    GAME = "GAME"
    NAME = "NAME"
    #: A first name that is not at the table.
    STRANGER = "STRANGER"
    PEOPLE = "PEOPLE"
    KNOWN = "KNOWN"
    #: Not in the vocabulary, so a sign of talk about something else.
    FOREIGN = "FOREIGN"


MENTIONS = (WordKind.CARD, WordKind.PICK, WordKind.NUMBER, WordKind.NAME, WordKind.GAME)


@dataclass(frozen=True)
class Word:
    #: The one form that stands for all its inflections and spellings.
    lemma: str
    kind: WordKind = WordKind.KNOWN
    value: Value = ""
    plural: bool = False
    #: Corrected from another spelling, so less to be trusted.
    guessed: bool = False
    #: A number whose `value` is not all that was said: «2,5», «minus fem».
    inexact: bool = False
    #: A card that is named by its animal.
    is_animal: bool = False
    #: As it was written.
    text: str = ""

    @property
    def is_everyday(self) -> bool:
        """Whether a card's name is also said of other things: «konge», «hund»."""
        return self.is_animal or self.value in VOCABULARY["cards"]["everyday"]

    def is_a(self, word_class: str) -> bool:
        return self.kind is WordKind.KNOWN and self.lemma in CLASSES[word_class]


EDGE = Word("")


@dataclass(frozen=True)
class Clause:
    words: tuple[Word, ...]
    is_question: bool = False

    @classmethod
    def joined(cls, clauses: Iterable["Clause"]) -> "Clause":
        return cls(tuple(word for clause in clauses for word in clause.words))

    def at(self, index: int) -> Word:
        return self.words[index] if 0 <= index < len(self.words) else EDGE

    @property
    def opener(self) -> int:
        """The index of the first word that is more than a lead-in, such as «eh» or «så»."""
        return next((i for i, word in enumerate(self.words) if not word.is_a("lead_in")), 0)

    def before_phrase(self, index: int) -> int:
        """Return the index of the word before a card, past its determiners and suit."""
        index -= 1
        while self.at(index).is_a("determiner") or self.at(index).kind is WordKind.SUIT:
            index -= 1
        return index

    def has(self, word_class: str) -> bool:
        return any(word.is_a(word_class) for word in self.words)

    def of_kind(self, *kinds: WordKind) -> list[Word]:
        return [word for word in self.words if word.kind in kinds]

    @cached_property
    def labels(self) -> frozenset[str]:
        """Everything that a cue can find here."""
        return frozenset(label for word in self.words for label in (word.lemma, word.kind))

    @cached_property
    def clues(self) -> frozenset[str]:
        """The labels, and how each word begins."""
        return self.labels | {word.text[:SHORTEST_STEM].lower() + ANY_ENDING for word in self.words}

    def holds_any(self, pairs: Iterable[str]) -> bool:
        lemmas = [word.lemma for word in self.words]
        text = f" {' '.join(lemmas)} "
        return any(f" {pair} " in text for pair in pairs)

    @cached_property
    def denials(self) -> list[int]:
        """The indexes of its negations, leaving out the polite one in «har du ikke …?»."""
        return [
            index
            for index, word in enumerate(self.words)
            if word.is_a("negation") and not (word.lemma == "ikke" and self._is_polite(index))
        ]

    @property
    def is_denied(self) -> bool:
        """Whether a negation covers the whole clause: «jeg skal ikke legge kongen»."""
        return any(self._scope(denial) is None for denial in self.denials)

    def denies(self, index: int) -> bool:
        """Return whether a word is ruled out: «ikke kongen», «noe høyere enn kongen»."""
        before = self.before_phrase(index)
        is_comparative = self.at(before - 1).lemma.endswith(("re", "mer"))
        is_compared_with = is_comparative and self.at(before).lemma == "enn"
        return is_compared_with or any(self._scope(at) in (index, None) for at in self.denials)

    def _scope(self, denial: int) -> int | None:
        """Return the index of the one mention that a negation covers, or None for the clause."""
        before, index = self.at(denial - 1), denial + 1
        if before.is_a("move_verb") or before.lemma == "jeg":
            return None
        while self.at(index).is_a("article") or self.at(index).kind is WordKind.SUIT:
            index += 1
        return index if self.at(index).kind in MENTIONS else None

    def _is_polite(self, index: int) -> bool:
        lead_in = Clause(self.words[max(index - 3, 0) : index])
        names_a_card = bool(lead_in.of_kind(WordKind.CARD))
        if self.at(index + 1).lemma in ("du", "jeg", "vi") and self.at(index - 1).is_a("neutral"):
            return True
        if lead_in.holds_any(["du skal"]) and not self.holds_any(["ikke har"]):
            return False  # «Du skal ikke angre» forbids; «du skal ikke ha en konge?» asks.
        return lead_in.holds_any(VOCABULARY["polite_negation"]) and not names_a_card
