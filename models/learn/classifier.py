"""Fit the intent classifier to the labelled phrases. Needs the `learn` extra.

python -m kortspill.models.learn.classifier
"""

import json
from collections import Counter
from typing import Any

from kortspill.lang.nb.parser.classifier import BIAS, NGRAM, features
from kortspill.lang.nb.parser.text.normalisation import normalise
from kortspill.lang.nb.templates import bare_words
from kortspill.models.learn import stamps
from kortspill.models.learn.phrases import NAMES, labelled_phrases
from kortspill.utterance import Situation

WEIGHTS = stamps.ROOT / "lang" / "nb" / "parser" / "classifier.json"
#: scikit-learn's `C`: the larger, the weaker the L2 penalty.
INVERSE_REGULARISATION = 5.0
#: A word has a dozen letter n-grams, so each counts for less than the word.
NGRAM_SCALE = 0.5
#: Smaller weights and rarer features are pruned, so that the file loads quickly.
SMALLEST_WEIGHT, FEWEST_USES = 0.08, 2
#: How many phrases an intent has says little of how often it is meant, so this evens them out.
CLASS_SIZE, BALANCE = 500, 0.5
SETTINGS = [CLASS_SIZE, BALANCE, INVERSE_REGULARISATION, NGRAM_SCALE, SMALLEST_WEIGHT, FEWEST_USES]

Example = tuple[list[str], str]


def training_phrases() -> list[dict[str, Any]]:
    return labelled_phrases() + labelled_phrases("parser-only/*")


def examples(phrases: list[dict[str, Any]]) -> list[Example]:
    """Return the features and the intent of each phrase."""
    # Speech comes without capitals and punctuation.
    spoken = [
        phrase | {"text": bare_words(phrase["text"])}
        for phrase in phrases
        if "," in phrase["text"] or "?" in phrase["text"]
    ]
    found = []
    for phrase in phrases + spoken:
        sentence = normalise(phrase["text"], Situation(phrase["game"], NAMES))
        found.append((sorted(features(sentence)), phrase["intent"]))
    return found


def is_current() -> bool:
    return stamps.is_current(WEIGHTS, [SETTINGS, examples(training_phrases())])


def fit(rows: list[Example]) -> dict[str, dict[str, float]]:
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    uses = Counter(feature for seen, _ in rows for feature in seen)
    scale = {
        feature: NGRAM_SCALE if feature.startswith(NGRAM) else 1
        for feature, count in uses.items()
        if count >= FEWEST_USES
    }
    vectoriser = DictVectorizer()
    matrix = vectoriser.fit_transform({f: scale[f] for f in seen if f in scale} for seen, _ in rows)
    model = LogisticRegression(C=INVERSE_REGULARISATION, fit_intercept=False, solver="newton-cg")
    intents = [intent for _, intent in rows]
    counts = Counter(intents)
    model.fit(matrix, intents, [(CLASS_SIZE / counts[intent]) ** BALANCE for intent in intents])

    weights = {}
    for feature, column in zip(vectoriser.feature_names_, model.coef_.T, strict=True):
        kept = {
            str(intent): round(float(weight), 2)
            for intent, weight in zip(model.classes_, column * scale[feature], strict=True)
            if abs(weight) >= SMALLEST_WEIGHT or feature == BIAS
        }
        if kept:
            weights[feature] = kept
    return weights


def main() -> None:
    rows = examples(training_phrases())
    entries = [
        json.dumps({feature: kept}, ensure_ascii=False, separators=(",", ":"))[1:-1]
        for feature, kept in fit(rows).items()
    ]
    WEIGHTS.write_text("{\n" + ",\n".join(entries) + "\n}\n", encoding="utf-8")
    stamps.stamp(WEIGHTS, [SETTINGS, rows])
    print(f"{len(entries)} features from {len(rows)} examples")


if __name__ == "__main__":
    main()
