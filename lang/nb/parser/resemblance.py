"""A second opinion: which intent's labelled phrases a sentence resembles.

Each word and pair of words counts for or against each intent, by the weights in resemblance.json,
which models/learn/resemblance.py fits to models/phrases/. It catches wordings that no cue foresaw,
and talk that fits a cue by accident. It never picks the card or the name.
"""

import json
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import exp

from kortspill.intents import Intent
from kortspill.lang.nb.parser.words import VOCABULARY, Clause, Word, WordKind
from kortspill.lang.nb.resources import read_text

#: A feature of every sentence, so its weights say how common each intent is.
ALWAYS = "*"


def features(clauses: Sequence[Clause], game: str | None) -> set[str]:
    """For «har du damer?»: `har`, `du`, `CARDS`, `har du`, `du CARDS`, `CARDS ?` and so on."""
    found = {ALWAYS, f"in {game}"}
    for clause in clauses:
        labels = [_label(word) for word in clause.words]
        found.update(labels)
        found.update(map(" ".join, pairwise(["^", *labels, "?" if clause.is_question else "."])))
    words = [word for clause in clauses for word in clause.words]
    foreign = [word for word in words if word.kind is WordKind.FOREIGN]
    found.update(word.lemma for word in foreign)
    found.update(f"{kind} in {game}" for word in words if (kind := word.kind) is not WordKind.KNOWN)
    found.update(f"{count} or more FOREIGN" for count in (2, 3) if len(foreign) >= count)
    found.update(f"{count} or more words" for count in (3, 6, 9) if len(words) >= count)
    found.update(
        kind for kind in ("not_now", "repair", "question") if any(w.is_a(kind) for w in words)
    )
    return found


def likelihoods(clauses: Sequence[Clause], game: str | None) -> dict[Intent, float]:
    """Only the intents that the labelled phrases cover. They add up to 1."""
    weights = _weights()
    scores: Counter[str] = Counter(dict.fromkeys(weights[ALWAYS], 0))
    for feature in sorted(features(clauses, game)):
        scores.update(weights.get(feature, {}))
    odds = {Intent(intent): exp(score) for intent, score in scores.items()}
    total = sum(odds.values())
    return {intent: each / total for intent, each in odds.items()}


def _label(word: Word) -> str:
    if word.kind is WordKind.CARD:
        is_everyday = word.value in VOCABULARY["cards"]["everyday"]
        return ("FACE" if is_everyday else "CARD") + "S" * word.plural
    return word.lemma if word.kind in (WordKind.KNOWN, WordKind.GAME) else word.kind


@cache
def _weights() -> dict[str, dict[str, float]]:
    weights: dict[str, dict[str, float]] = json.loads(read_text("parser/resemblance.json"))
    return weights
