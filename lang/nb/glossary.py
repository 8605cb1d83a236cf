"""Finding the word that «hva betyr det?» is about. The terms are in glossary.yaml."""

import re
from collections.abc import Iterable

from kortspill.lang.nb.resources import read_yaml


def term_in(lines: Iterable[str]) -> str | None:
    """Return the least familiar term in these lines.

    >>> term_in(["Åse tar siste stikk.", "Agurk! Åse er ute."])
    'agurk'
    """
    text, terms = " ".join(lines), read_yaml("glossary.yaml")
    return next((term for term, words in terms.items() if re.search(words, text, re.I)), None)
