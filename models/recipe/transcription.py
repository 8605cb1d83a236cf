"""Grapheme-to-phoneme conversion of Norwegian, for a synthesiser and as the model's labels."""

import re
from collections.abc import Mapping
from random import Random

from kortspill.lang.nb.speech.pronunciation import pronounce

from .phones import VOWELS, espeak, fold, merge_doubles

#: Words and their IPA, as people say them.
Lexicon = Mapping[str, str]

# A vowel's long and short form in each alphabet; a consonant that differs from ours.
IPA = {
    "i": ("iː", "ɪ"), "y": ("yː", "y"), "ʉ": ("ʉː", "ʉ"), "u": ("uː", "ʊ"), "e": ("eː", "e"),
    "ø": ("øː", "œ"), "o": ("oː", "ɔ"), "a": ("ɑː", "a"), "æ": ("æː", "æ"), "g": ("ɡ",),
}  # fmt: skip
# An English voice has never met some Norwegian sounds, and says its own nearest ones more clearly.
ENGLISH_IPA = IPA | {
    "y": ("iː", "ɪ"), "ʉ": ("uː", "uː"), "e": ("ɛː", "ɪ"), "ø": ("ɜː", "ɜ"), "o": ("ɔː", "ɔ"),
    "a": ("ɑː", "ʌ"), "r": ("ɾ", "ɹ"), "ç": ("hj", "ʃ"),
}  # fmt: skip
ESPEAK = {
    "i": ("i:", "I"), "y": ("y:", "y"), "ʉ": ("u-:", "u-"), "u": ("u:", "U"), "e": ("e:", "e:"),
    "ɛ": ("E",), "æ": ("a:", "E"), "ə": ("@",), "ø": ("Y:", "W"), "o": ("o:", "O"),
    "a": ("A:", "A"), "ʃ": ("S",), "ç": ("C", "x"), "ŋ": ("N",), "r": ("R",),
}  # fmt: skip


def by_espeak(text: str) -> tuple[str, str]:
    clauses = espeak(text, "-v", "nb", "-q", "--ipa").strip().splitlines()
    ipa = ", ".join(map(str.strip, clauses)) + text[-1]
    return ipa, fold(ipa)


def transcribe(
    text: str,
    rng: Random,
    alphabet: dict[str, tuple[str, ...]],
    lexicon: Lexicon | None = None,
    stress: str = "ˈ",
    word: str = "{}",
    between: str = "",
) -> tuple[str, str]:
    """Draw one pronunciation of a text, in the synthesiser's alphabet and as our phones."""
    labels: list[str] = []

    def spell(match: re.Match[str]) -> str:
        if lexicon and (ipa := lexicon.get(match[0].lower())):
            labels.append(fold(ipa))
            return ipa
        choices = pronounce(match[0])
        phones = "".join(each[0] if rng.random() < 0.85 else rng.choice(each) for each in choices)
        labels.append(phones)
        vowels = [at for at, phone in enumerate(phones) if phone in VOWELS and phone != "ə"]
        stressed = None
        if vowels and (len(phones) > 3 or len(text) < 8 or rng.random() < 0.6):
            stressed = vowels[0] if rng.random() < 0.85 else rng.choice(vowels)
        symbols = []
        for at, phone in enumerate(phones):
            forms = alphabet.get(phone, (phone,))
            if phone not in VOWELS:
                symbols.append(rng.choice(forms))
                continue
            closed = re.match(f"[jŋ]|[^{VOWELS}]{{2}}", phones[at + 1 :])
            short = closed or re.match(r"[^aeiouyæøå]*.(.)\1", match[0].lower())
            long = not short and (at == stressed or rng.random() < 0.3)
            symbols.append(stress * (at == stressed) + forms[0 if long else -1])
        return word.format(between.join(symbols))

    return re.sub(r"\w+", spell, text), merge_doubles("".join(labels))
