"""Write the sentences that the ear learns its word order from, out of the labelled phrases.

    python scripts/learn_wordings.py

Run it after changing the phrases. A line is a game or `any`, a count, and the sentence.
"""

import json
import re
from collections import Counter
from functools import cache
from pathlib import Path

from kortspill.intents import Intent
from kortspill.lang.nb.speech.wordings import ANY_GAME
from kortspill.lang.nb.templates import bare_words, word_lists
from kortspill.voice.recognition.grammar import UNKNOWN

ROOT = Path(__file__).resolve().parents[2]
PHRASES = ROOT / "models" / "phrases"
WORDINGS = ROOT / "lang" / "nb" / "speech" / "wordings.txt"
NAMES = ("Kari", "Petter", "Åse", "Ole Martin", "Bjørn")
#: A word that is in two of these lists, such as «knekt», goes to the first.
LISTS = ("ranks", "a_rank", "the_rank", "the_ranks", "rank_name", "suit")
MISSPELLED = ("typo", "asr")
ONLY_IN_ITS_GAME = (Intent.ASK, Intent.PLAY, Intent.GIVE, Intent.GO_FISH, Intent.DRAW)
#: In talk, a rarer word stands for all that the ear does not know.
FEWEST_USES_IN_TALK = 3


def main() -> None:
    lines = [
        line for file in sorted(PHRASES.glob("*.jsonl")) for line in file.open(encoding="utf-8")
    ]
    phrases = [
        phrase
        for phrase in map(json.loads, lines)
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
        game = phrase["game"] if phrase["intent"] in ONLY_IN_ITS_GAME else None
        rows[game or ANY_GAME, " ".join(words)] += 1
    table = "".join(f"{game} {count} {text}\n" for (game, text), count in sorted(rows.items()))
    WORDINGS.write_text(table, encoding="utf-8")
    print(f"{len(rows)} wordings from {len(phrases)} phrases")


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
    main()
