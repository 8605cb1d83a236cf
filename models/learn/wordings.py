"""Write the sentences that the ear learns its word order from, out of the labelled phrases.

    python -m kortspill.models.learn.wordings

A line is a game or `any`, a count, and the sentence.
"""

import re
from collections import Counter
from functools import cache
from typing import Any

from kortspill.intents import YES_OR_NO, Intent, Trait
from kortspill.lang.nb.speech.wordings import ANY_GAME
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


def table() -> str:
    phrases = [
        phrase
        for phrase in labelled_phrases("[!t]*") + _talk_worth_hearing()
        if phrase["kind"] not in MISSPELLED and not re.search(r"\d", phrase["text"])
    ]
    sentences = [with_lists(phrase["text"]) for phrase in phrases]
    uses = Counter(word for sentence in sentences for word in sentence)
    rows: Counter[tuple[str, str]] = Counter()
    for phrase, words in zip(phrases, sentences, strict=True):
        if phrase["intent"] == Intent.NONE:
            words = [word if uses[word] >= FEWEST_USES_IN_TALK else UNKNOWN for word in words]
        elif phrase["kind"] == "dialect" and any(uses[word] == 1 for word in words):
            continue  # Dialect has many spellings of one sound, and each would grow the graph.
        game = phrase["game"] if Intent(phrase["intent"]).has(Trait.MOVE) else None
        rows[game or ANY_GAME, " ".join(words)] += 1
    return "".join(f"{game} {count} {text}\n" for (game, text), count in sorted(rows.items()))


def _talk_worth_hearing() -> list[dict[str, Any]]:
    """Each new word grows the graph, and gives other talk one more way to sound like a request."""
    talk = labelled_phrases("talk-*")
    uses = Counter(word for phrase in labelled_phrases() for word in with_lists(phrase["text"]))
    return [
        phrase
        for phrase in talk
        if phrase["intent"] not in YES_OR_NO
        and len(words := with_lists(phrase["text"])) in LENGTHS_OF_TALK
        and all(uses[word] >= FEWEST_USES_IN_TALK for word in words)
    ]


def is_current() -> bool:
    return WORDINGS.read_text(encoding="utf-8") == table()


def with_lists(text: str) -> list[str]:
    """«Åse, har du niere?» is `{player} har du {ranks}`."""
    names = "|".join(map(bare_words, NAMES))
    words = re.sub(rf"\b({names})s?\b", "{player}", bare_words(text)).split()
    return [_list_of().get(word, word) for word in words]


@cache
def _list_of() -> dict[str, str]:
    lists = word_lists()
    return {word: f"{{{name}}}" for name in reversed(LISTS) for word, _ in lists[name]}


if __name__ == "__main__":
    WORDINGS.write_text(table(), encoding="utf-8")
