"""Fit the parser's second opinion to the labelled phrases. Needs the `learn` extra.

python -m kortspill.models.learn.resemblance
"""

import json
from collections import Counter
from typing import Any

from kortspill.intents import Situation
from kortspill.lang.nb.parser.resemblance import ALWAYS, LETTERS, features
from kortspill.lang.nb.parser.text.sentence import read_words, split_clauses
from kortspill.lang.nb.templates import bare_words
from kortspill.models.learn import stamps
from kortspill.models.learn.phrases import NAMES, labelled_phrases

WEIGHTS = stamps.ROOT / "lang" / "nb" / "parser" / "resemblance.json"
FREEDOM = 5.0
#: A word has a dozen runs of letters, so each counts for less than the word.
WORTH_OF_LETTERS = 0.5
SMALLEST_WEIGHT_KEPT = 0.08
FEWEST_USES = 2
FAIR_SHARE, EVENNESS = 500, 0.5
SETTINGS = [FAIR_SHARE, EVENNESS, FREEDOM, WORTH_OF_LETTERS, SMALLEST_WEIGHT_KEPT, FEWEST_USES]

Example = tuple[list[str], str]


def lessons() -> list[dict[str, Any]]:
    return labelled_phrases() + labelled_phrases("parser-only/*")


def examples(phrases: list[dict[str, Any]]) -> list[Example]:
    """Each phrase as the parser sees it, and its intent."""
    # Speech comes without capitals and punctuation.
    spoken = [
        phrase | {"text": bare_words(phrase["text"])}
        for phrase in phrases
        if "," in phrase["text"] or "?" in phrase["text"]
    ]
    found = []
    for phrase in phrases + spoken:
        words = read_words(phrase["text"], Situation(phrase["game"], NAMES))
        found.append((sorted(features(split_clauses(words), phrase["game"])), phrase["intent"]))
    return found


def is_current() -> bool:
    return stamps.is_current(WEIGHTS, [SETTINGS, examples(lessons())])


def fit(rows: list[Example]) -> dict[str, dict[str, float]]:
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    uses = Counter(feature for seen, _ in rows for feature in seen)
    worth = {
        feature: WORTH_OF_LETTERS if feature.startswith(LETTERS) else 1
        for feature, count in uses.items()
        if count >= FEWEST_USES
    }
    vectoriser = DictVectorizer()
    matrix = vectoriser.fit_transform({f: worth[f] for f in seen if f in worth} for seen, _ in rows)
    model = LogisticRegression(C=FREEDOM, fit_intercept=False, solver="newton-cg")
    intents = [intent for _, intent in rows]
    counts = Counter(intents)
    # How many phrases an intent has says little about how often it is meant.
    model.fit(matrix, intents, [(FAIR_SHARE / counts[intent]) ** EVENNESS for intent in intents])

    weights = {}
    for feature, column in zip(vectoriser.feature_names_, model.coef_.T, strict=True):
        kept = {
            str(intent): round(float(weight), 2)
            for intent, weight in zip(model.classes_, column * worth[feature], strict=True)
            if abs(weight) >= SMALLEST_WEIGHT_KEPT or feature == ALWAYS
        }
        if kept:
            weights[feature] = kept
    return weights


def main() -> None:
    rows = examples(lessons())
    entries = [
        json.dumps({feature: kept}, ensure_ascii=False, separators=(",", ":"))[1:-1]
        for feature, kept in fit(rows).items()
    ]
    WEIGHTS.write_text("{\n" + ",\n".join(entries) + "\n}\n", encoding="utf-8")
    stamps.stamp(WEIGHTS, [SETTINGS, rows])
    print(f"{len(entries)} features from {len(rows)} examples")


if __name__ == "__main__":
    main()
