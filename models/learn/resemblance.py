"""Fit the parser's second opinion to the labelled phrases. Needs the `learn` extra.

    python scripts/learn_resemblance.py

Run it after changing the phrases or the parser's vocabulary.
"""

import json
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from kortspill.intents import Situation
from kortspill.lang.nb.parser.resemblance import ALWAYS, features
from kortspill.lang.nb.parser.sentence import read_words, split_clauses
from kortspill.lang.nb.templates import bare_words

ROOT = Path(__file__).resolve().parents[2]
PHRASES = ROOT / "models" / "phrases"
WEIGHTS = ROOT / "lang" / "nb" / "parser" / "resemblance.json"
NAMES = ("Kari", "Petter", "Åse", "Ole Martin", "Bjørn")
FREEDOM = 5.0
SMALLEST_WEIGHT_KEPT = 0.15


def main() -> None:
    lines = [
        line for file in sorted(PHRASES.glob("*.jsonl")) for line in file.open(encoding="utf-8")
    ]
    phrases = [json.loads(line) for line in lines]
    # Speech comes without capitals and punctuation.
    phrases += [
        phrase | {"text": bare_words(phrase["text"])}
        for phrase in phrases
        if "," in phrase["text"] or "?" in phrase["text"]
    ]
    rows = []
    for phrase in phrases:
        words = read_words(phrase["text"], Situation(phrase["game"], NAMES))
        rows.append(dict.fromkeys(features(split_clauses(words), phrase["game"]), 1))
    vectoriser = DictVectorizer()
    matrix = vectoriser.fit_transform(rows)
    model = LogisticRegression(C=FREEDOM, fit_intercept=False, max_iter=500)
    model.fit(matrix, [phrase["intent"] for phrase in phrases])

    entries = []
    for feature, column in zip(vectoriser.feature_names_, model.coef_.T, strict=True):
        kept = {
            str(intent): round(float(weight), 1)
            for intent, weight in zip(model.classes_, column, strict=True)
            if abs(weight) >= SMALLEST_WEIGHT_KEPT or feature == ALWAYS
        }
        if kept:
            entries.append(json.dumps({feature: kept}, ensure_ascii=False)[1:-1])
    WEIGHTS.write_text("{\n" + ",\n".join(entries) + "\n}\n", encoding="utf-8")
    print(f"{len(entries)} features from {len(lines)} phrases")


if __name__ == "__main__":
    main()
