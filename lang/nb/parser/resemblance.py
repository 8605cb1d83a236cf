"""A second opinion: which intent's labelled phrases a sentence resembles.

Each word, pair of words, run of letters and field of meaning counts for or against each intent, by
the weights in resemblance.json, which models/learn/resemblance.py fits to models/phrases/. It reads
what no cue foresaw, and catches talk that fits a cue by accident. It never picks a card or a name.
"""

import json
import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise
from math import exp

from kortspill.intents import Intent
from kortspill.lang.nb.parser.text.words import CUES, VOCABULARY, Clause, Word, WordKind
from kortspill.lang.nb.resources import has_suits, read_text, talks_like

#: A feature of every sentence, so its weights say how common each intent is.
ALWAYS = "*"
#: Marks a run of letters, which finds a stem in any dialect, compound or misspelling.
LETTERS = "~"
RUN_LENGTHS = (3, 4, 5)
TELLING_CLASSES = ("not_now", "repair", "question", "negation", "reporting", "third_person")


def features(clauses: Sequence[Clause], game: str | None) -> set[str]:
    """For «har du damer?»: `har`, `du`, `CARDS`, `har du`, `du CARDS`, `CARDS ?` and so on."""
    found = {ALWAYS, f"in {talks_like(game)}"}
    for clause in clauses:
        labels = [_label(word, game) for word in clause.words]
        found.update(labels)
        found.update(map(" ".join, pairwise(["^", *labels, "?" if clause.is_question else "."])))
    words = [word for clause in clauses for word in clause.words]
    foreign = [word for word in words if word.kind is WordKind.FOREIGN]
    found.update(word.lemma for word in foreign)
    for kind in {word.kind for word in words} - {WordKind.KNOWN}:
        is_its_own = kind is WordKind.SUIT and has_suits(game)
        found.add(f"{kind} in {game if is_its_own else talks_like(game)}")
    found.update(f"{count} or more FOREIGN" for count in (2, 3) if len(foreign) >= count)
    found.update(f"{count} or more words" for count in (3, 6, 9) if len(words) >= count)
    found.update(kind.upper() for kind in TELLING_CLASSES if any(w.is_a(kind) for w in words))
    text = " ".join(text for text, _ in groupby(word.text.lower() for word in words))
    company: list[str] = [kind for kind in ("du", "jeg", "ikke", "NAME") if kind in found] or [
        "alone"
    ]
    for field, pattern in CUES["fields"].items():
        if re.search(pattern, text):
            found.update((field.upper(), *(f"{field.upper()} with {each}" for each in company)))
    for word in words:
        if word.kind in (WordKind.KNOWN, WordKind.FOREIGN):
            found.update(_runs(f"<{word.text.lower() if word in foreign else word.lemma}>"))
    return found


def _runs(word: str) -> Iterator[str]:
    for length in RUN_LENGTHS:
        yield from (LETTERS + word[at : at + length] for at in range(len(word) - length + 1))


def likelihoods(clauses: Sequence[Clause], game: str | None) -> dict[Intent, float]:
    """Only the intents that the labelled phrases cover. They add up to 1."""
    weights = _weights()
    scores = dict.fromkeys(weights[ALWAYS], 0.0)
    for feature in sorted(features(clauses, game)):
        for intent, weight in weights.get(feature, {}).items():
            scores[intent] += weight
    odds = {Intent(intent): exp(score) for intent, score in scores.items()}
    total = sum(odds.values())
    return {intent: each / total for intent, each in odds.items()}


def _label(word: Word, game: str | None) -> str:
    if word.kind is WordKind.SUIT and has_suits(game):
        return "TELLING_SUIT"  # Where suits matter, people also talk of them.
    if word.kind is WordKind.CARD:
        is_everyday = word.value in VOCABULARY["cards"]["everyday"]
        return ("FACE" if is_everyday else "CARD") + "S" * word.plural
    if word.kind is WordKind.GAME and (like := talks_like(str(word.value))) != word.value:
        return str(like)
    return word.lemma if word.kind in (WordKind.KNOWN, WordKind.GAME) else word.kind


@cache
def _weights() -> dict[str, dict[str, float]]:
    weights: dict[str, dict[str, float]] = json.loads(read_text("parser/resemblance.json"))
    return weights
