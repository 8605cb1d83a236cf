"""Write the sentences for the ear's n-gram model, from the labelled phrases.

    python -m kortspill.models.learn.wordings

A line is a count and a sentence. A game's moves go to its own folder, and the rest to speech/.
"""

import re
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from typing import Any

from kortspill.binding import COMMON
from kortspill.lang.nb.resources import game_file
from kortspill.lang.nb.templates import bare_words, word_lists
from kortspill.models.learn.phrases import NAMES, labelled_phrases
from kortspill.models.learn.stamps import ROOT
from kortspill.voice.recognition.grammar import UNKNOWN

WORDINGS = ROOT / "lang" / "nb" / "speech" / "wordings.txt"
#: A word that is in two of these lists, such as «knekt», goes to the first.
LISTS = ("ranks", "a_rank", "the_rank", "the_ranks", "rank_name", "suit")
MISSPELLED = ("typo", "asr")
#: In talk, a rarer word stands for all that the ear does not know.
FEWEST_USES_IN_TALK = 3
#: In words. Shorter small talk is found in any noise, and longer is seldom said twice alike.
LENGTHS_OF_TALK = range(3, 7)


def files() -> dict[Path, str]:
    """Return the text that each file should have."""
    phrases = [
        phrase
        for phrase in labelled_phrases("[!t]*") + _talk_worth_hearing()
        if phrase["kind"] not in MISSPELLED and not re.search(r"\d", phrase["text"])
    ]
    sentences = [with_lists(phrase["text"]) for phrase in phrases]
    uses = Counter(word for sentence in sentences for word in sentence)
    rows: dict[Path, Counter[str]] = defaultdict(Counter)
    for phrase, words in zip(phrases, sentences, strict=True):
        if phrase["intent"] == "none":
            words = [word if uses[word] >= FEWEST_USES_IN_TALK else UNKNOWN for word in words]
        elif phrase["kind"] == "dialect" and any(uses[word] == 1 for word in words):
            continue  # Dialect has many spellings of one sound, and each would grow the graph.
        is_shared = phrase["intent"] in COMMON or not phrase["game"]
        file = WORDINGS if is_shared else Path(game_file(phrase["game"], WORDINGS.name))
        rows[file][" ".join(words)] += 1
    return {
        file: "".join(f"{counts[text]} {text}\n" for text in sorted(counts))
        for file, counts in rows.items()
    }


def _talk_worth_hearing() -> list[dict[str, Any]]:
    """Return only the short, everyday small talk, since each new word grows the graph."""
    talk = labelled_phrases("talk-*")
    uses = Counter(word for phrase in labelled_phrases() for word in with_lists(phrase["text"]))
    return [
        phrase
        for phrase in talk
        if phrase["intent"] not in ("yes", "no")
        and len(words := with_lists(phrase["text"])) in LENGTHS_OF_TALK
        and all(uses[word] >= FEWEST_USES_IN_TALK for word in words)
    ]


def is_current() -> bool:
    return all(file.read_text(encoding="utf-8") == text for file, text in files().items())


def with_lists(text: str) -> list[str]:
    """Put lists for names and cards: «Åse, har du niere?» is `{player} har du {ranks}`."""
    names = "|".join(map(bare_words, NAMES))
    words = re.sub(rf"\b({names})s?\b", "{player}", bare_words(text)).split()
    return [_list_of().get(word, word) for word in words]


@cache
def _list_of() -> dict[str, str]:
    lists = word_lists()
    return {word: f"{{{name}}}" for name in reversed(LISTS) for word, _ in lists[name]}


if __name__ == "__main__":
    for path, content in files().items():
        path.write_text(content, encoding="utf-8")
