"""What the parser knows about a word and about a clause."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any

from kortspill.intents import Value
from kortspill.lang.nb.resources import of_each_game, read_yaml


def _read_cues() -> dict[str, Any]:
    """A game's block goes first if it narrows an intent that all games have, and else last."""
    cues: dict[str, Any] = {}
    for kind in ("referee", "intent", "move", "set_up", "talk"):
        cues |= read_yaml(f"parser/{kind}_cues.yaml")
    games = of_each_game("cues.yaml")
    for section in ("referee", "intents", "set_up"):
        shared = {block.get("intent") for block in cues[section]}
        own = [block for game in games.values() for block in game.get(section, ())]
        first = [block for block in own if block.get("intent") in shared]
        cues[section] = [*first, *cues[section], *(block for block in own if block not in first)]
    return cues | {
        "games": {game: own.get("also_called", ()) for game, own in games.items()},
        "own_moves": {game: own.get("moves", {}) for game, own in games.items()},
        "hints": {word: game for game, own in games.items() for word in own.get("hinted_by", ())},
        "calls": {game: own.get("calls") for game, own in games.items()},
    }


VOCABULARY = read_yaml("parser/vocabulary.yaml")
CUES = _read_cues()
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
    FOREIGN = "FOREIGN"


@dataclass(frozen=True)
class Word:
    #: The one form that stands for all its inflections and spellings.
    lemma: str
    kind: WordKind = WordKind.KNOWN
    value: Value = ""
    plural: bool = False
    #: Mended from something else, so less to be trusted.
    guessed: bool = False
    #: A number whose `value` is not all that was said: «2,5», «minus fem».
    inexact: bool = False
    #: As it was written.
    text: str = ""

    def is_a(self, word_class: str) -> bool:
        return self.kind is WordKind.KNOWN and self.lemma in CLASSES[word_class]


EDGE = Word("")


@dataclass(frozen=True)
class Clause:
    words: tuple[Word, ...]
    is_question: bool = False

    def at(self, index: int) -> Word:
        return self.words[index] if 0 <= index < len(self.words) else EDGE

    @property
    def opener(self) -> int:
        """The index of the first word that is more than a lead-in, such as «eh» or «så»."""
        return next((i for i, word in enumerate(self.words) if not word.is_a("lead_in")), 0)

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
        """Where it says «ikke» and means it."""
        return [
            index
            for index, word in enumerate(self.words)
            if word.is_a("negation") and not (word.lemma == "ikke" and self._is_polite(index))
        ]

    def _is_polite(self, index: int) -> bool:
        lead_in = Clause(self.words[max(index - 3, 0) : index])
        names_a_card = bool(lead_in.of_kind(WordKind.CARD))
        if (
            self.at(index + 1).lemma in ("du", "jeg", "vi")
            and index > 0
            and self.at(index - 1).is_a("neutral")
        ):
            return True
        if lead_in.holds_any(["du skal"]) and not self.holds_any(["ikke har"]):
            return False  # «Du skal ikke angre» forbids; «du skal ikke ha en konge?» asks.
        return lead_in.holds_any(VOCABULARY["polite_negation"]) and not names_a_card
