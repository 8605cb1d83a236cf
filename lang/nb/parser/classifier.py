"""The intent classifier: logistic regression on words, word pairs and letter n-grams.

models/learn/classifier.py fits the weights in classifier.json to the labelled phrases. It finds
what no cue foresaw, and catches talk that fits a cue by accident. It never picks a card or a name.
"""

import json
import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby, pairwise
from math import exp

from kortspill.lang.nb.parser.cue_files import CUES
from kortspill.lang.nb.parser.move_clauses import verbs_in
from kortspill.lang.nb.parser.text.sentence import Sentence
from kortspill.lang.nb.parser.text.words import Word, WordKind
from kortspill.lang.nb.resources import read_text

#: A feature of every sentence, so its weights say how common each intent is.
BIAS = "*"
#: Marks a letter n-gram, which finds a stem in any dialect, compound or misspelling.
NGRAM = "~"
NGRAM_LENGTHS = (3, 4, 5)
TELLING_CLASSES = ("not_now", "repair", "question", "negation", "reporting", "third_person")


def probabilities(sentence: Sentence) -> dict[str, float]:
    """Return the probability of each intent that has labelled phrases."""
    weights = _weights()
    scores = dict.fromkeys(weights[BIAS], 0.0)
    for feature in sorted(features(sentence)):
        for intent, weight in weights.get(feature, {}).items():
            scores[intent] += weight
    total = sum(map(exp, scores.values()))
    return {intent: exp(score) / total for intent, score in scores.items()}


def features(sentence: Sentence) -> set[str]:
    """Return the features: for «har du damer?», `har`, `du`, `FACES`, `har du` and so on."""
    verb, has_suits = _card_verb(sentence.situation.game)
    found, words = {BIAS, f"in {verb}"}, sentence.words
    for clause in sentence.clauses:
        labels = [_label(word, has_suits=has_suits) for word in clause.words]
        found.update(labels)
        found.update(map(" ".join, pairwise(["^", *labels, "?" if clause.is_question else "."])))
    foreign = [word for word in words if word.kind is WordKind.FOREIGN]
    found.update(word.lemma for word in foreign)
    for kind in {word.kind for word in words} - {WordKind.KNOWN}:
        found.add(f"{kind} in {verb}" + " with suits" * (kind is WordKind.SUIT and has_suits))
    found.update(f"{count} or more FOREIGN" for count in (2, 3) if len(foreign) >= count)
    found.update(f"{count} or more words" for count in (3, 6, 9) if len(words) >= count)
    found.update(kind.upper() for kind in TELLING_CLASSES if sentence.whole.has(kind))
    text = " ".join(text for text, _ in groupby(word.text.lower() for word in words))
    company: list[str] = [each for each in ("du", "jeg", "ikke", "NAME") if each in found]
    for field, pattern in CUES["fields"].items():
        if re.search(pattern, text):
            found.add(field.upper())
            found.update(f"{field.upper()} with {each}" for each in company or ["alone"])
    for word in words:
        if word.kind in (WordKind.KNOWN, WordKind.FOREIGN):
            found.update(_ngrams(f"<{word.text.lower() if word in foreign else word.lemma}>"))
    return found


def _card_verb(game: str | None) -> tuple[str | None, bool]:
    """Return the intent that names a card in the game, and whether it has a slot for a suit.

    The classifier knows a game by these alone, so games with the same verb share what is learned.
    """
    kind = next((verb.kind for verb in verbs_in(game) if game and verb.names_a_card), None)
    return (kind.intent, "suit" in kind.slot_names()) if kind else (None, False)


def _ngrams(word: str) -> Iterator[str]:
    for length in NGRAM_LENGTHS:
        yield from (NGRAM + word[at : at + length] for at in range(len(word) - length + 1))


def _label(word: Word, *, has_suits: bool) -> str:
    if word.kind is WordKind.SUIT and has_suits:
        return "TELLING_SUIT"  # Where a move can name a suit, people also talk of them.
    if word.kind is WordKind.CARD:
        return ("FACE" if word.is_everyday else "CARD") + "S" * word.plural
    return word.lemma if word.kind in (WordKind.KNOWN, WordKind.GAME) else word.kind


@cache
def _weights() -> dict[str, dict[str, float]]:
    weights: dict[str, dict[str, float]] = json.loads(read_text("parser/classifier.json"))
    return weights
