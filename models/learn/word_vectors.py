"""Shrink the word vectors of spaCy's nb_core_news_md for the tagger. Needs spaCy and that model.

python -m kortspill.models.learn.word_vectors nb_core_news_md
"""

import sys

import numpy as np

from kortspill.lang.nb.parser.tagger.network import VECTORS
from kortspill.models.learn import arrays
from kortspill.models.learn.stamps import TAGGER

#: The commonest words are kept. The rarer of them share a near neighbour's vector.
WORDS, DIMENSIONS = 60_000, 96


def main(model: str) -> None:
    import spacy

    vocabulary = spacy.load(model).vocab
    rows = {vocabulary.strings[key]: row for key, row in vocabulary.vectors.key2row.items()}
    words = sorted([word for word in rows if word.isalpha() and word.islower()][:WORDS])
    used, places = np.unique([rows[word] for word in words], return_inverse=True)
    vectors = vocabulary.vectors.data[used]
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    vectors -= vectors.mean(axis=0)
    # Principal components, with the strongest damped so that they do not drown the rest.
    left, strengths, _ = np.linalg.svd(vectors, full_matrices=False)
    vectors = left[:, :DIMENSIONS] * np.sqrt(strengths[:DIMENSIONS])
    vectors = np.vstack([np.zeros(DIMENSIONS), vectors / vectors.std()])
    stored = {"words": words, "rows": (places + 1).astype(np.uint16), "vectors": vectors}
    arrays.save(TAGGER / VECTORS, stored)


if __name__ == "__main__":
    main(*sys.argv[1:])
