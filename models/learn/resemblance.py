"""Fit the parser's second opinion to the labelled phrases. Needs the `learn` extra.

python -m kortspill.models.learn.resemblance
"""

import json

from kortspill.intents import Situation
from kortspill.lang.nb.parser.resemblance import ALWAYS, features
from kortspill.lang.nb.parser.sentence import read_words, split_clauses
from kortspill.lang.nb.templates import bare_words
from kortspill.models.learn import stamps
from kortspill.models.learn.phrases import NAMES, labelled_phrases

WEIGHTS = stamps.ROOT / "lang" / "nb" / "parser" / "resemblance.json"
FREEDOM = 5.0
SMALLEST_WEIGHT_KEPT = 0.15


def examples() -> list[tuple[list[str], str]]:
    """Each phrase as the parser sees it, and its intent."""
    phrases = labelled_phrases()
    # Speech comes without capitals and punctuation.
    phrases += [
        phrase | {"text": bare_words(phrase["text"])}
        for phrase in phrases
        if "," in phrase["text"] or "?" in phrase["text"]
    ]
    found = []
    for phrase in phrases:
        words = read_words(phrase["text"], Situation(phrase["game"], NAMES))
        found.append((sorted(features(split_clauses(words), phrase["game"])), phrase["intent"]))
    return found


def is_current() -> bool:
    return stamps.is_current(WEIGHTS, [FREEDOM, SMALLEST_WEIGHT_KEPT, examples()])


def main() -> None:
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    rows = examples()
    vectoriser = DictVectorizer()
    matrix = vectoriser.fit_transform([dict.fromkeys(seen, 1) for seen, _ in rows])
    model = LogisticRegression(C=FREEDOM, fit_intercept=False, max_iter=500)
    model.fit(matrix, [intent for _, intent in rows])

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
    stamps.stamp(WEIGHTS, [FREEDOM, SMALLEST_WEIGHT_KEPT, rows])
    print(f"{len(entries)} features from {len(rows)} examples")


if __name__ == "__main__":
    main()
