"""Texts for the synthesisers: mostly random words, so that the model learns sounds."""

import re
from functools import cache
from pathlib import Path
from random import Random

from .transcription import Lexicon

HERE = Path(__file__).parent
#: Never said in training, so that the benchmark has names that the model has not heard.
HELD_OUT_NAMES = (
    "Ingrid", "Sindre", "Tuva", "Håkon", "Solveig", "Eskil", "Ragnhild", "Jostein", "Maja",
    "Vegard", "Synnøve", "Trygve", "Oda", "Kjetil", "Gunvor", "Mathias",
)  # fmt: skip
_IPA_VOWELS = "iɪyʏʉuʊeɛæəøœoɔaɑ"


def read_lexicon(path: Path) -> Lexicon:
    """Read lines of a word, a tab and /its IPA/, as in ipa-dict."""
    entries = re.findall(r"(?m)^([a-zæøå]+)\t/(.+?)/", path.read_text(encoding="utf-8"))
    if not entries:
        raise SystemExit(f"{path} is no lexicon: sought lines of a word, a tab and /its IPA/")
    # Synthesisers want the stress just before the vowel.
    return {word: re.sub(f"ˈ([^{_IPA_VOWELS}]*)", r"\1ˈ", ipa) for word, ipa in entries}


def sentence(rng: Random, dictionary: list[str]) -> str:
    """Draw a game sentence, a word alone, or a string of words."""
    words = _word_lists() | {"word": dictionary or _word_lists()["common"]}
    kind = rng.random()
    if kind < 0.4:
        template = rng.choice(_lines("sentences.txt"))
    elif kind < 0.65:
        template = (
            "{" + rng.choice(["number", "number", *["word"] * 6, *words]) + "}" + rng.choice("..?!")
        )
    else:
        weights = [{"word": 14, "common": 8, "name": 2}.get(name, 0.6) for name in words]
        slots = rng.choices(list(words), weights, k=rng.randint(2, 7))
        template = " ".join("{" + slot + "}" for slot in slots) + rng.choice("..?!")
    return re.sub(r"\{(\w+)\}", lambda slot: rng.choice(words[slot[1]]), template)


@cache
def _lines(name: str) -> list[str]:
    lines = (HERE / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


@cache
def _word_lists() -> dict[str, list[str]]:
    lists = {name: words for name, *words in map(str.split, _lines("words.txt"))}
    names = (HERE.parent.parent / "lang/nb/first_names.txt").read_text(encoding="utf-8").split()
    lists["name"] = [name for name in names if name not in HELD_OUT_NAMES]
    lists["common"] += re.findall(r"(?<![{\w])\w+", " ".join(_lines("sentences.txt")))
    return lists
