"""The model's phones, and how other alphabets fold into them."""

import re
import subprocess
import unicodedata

VOWELS = "iyʉueɛæəøoa"
PHONES = VOWELS + "pbtdkgfvsʃçhmnŋlrj"

# Each of our phones, and the IPA letters of other languages that are nearest to it.
_NEAREST = {
    "i": "ɪɨᵻ", "y": "ʏ", "ʉ": "ɯɵ", "u": "ʊw", "ə": "ɜɚɐɘ", "ø": "œ", "o": "ɔɒ", "a": "ɑʌ",
    "t": "ʈ", "d": "ðɖɟ", "k": "qc", "g": "ɡɣ", "f": "θɸ", "v": "ʋβ", "s": "z", "ʃ": "ʒʂʐʑɧ",
    "ç": "ɕx", "h": "ɦχ", "n": "ɲɳ", "l": "ɫɭʎɬ", "r": "ɾɹʁʀɽ", "j": "ʝ",
}  # fmt: skip
_FOLD = str.maketrans({other: ours for ours, others in _NEAREST.items() for other in others})


def fold(ipa: str) -> str:
    """Convert IPA to a string of our phones, without stress, length or word breaks."""
    ipa = re.sub(r"(?<=[aɑæɛeɔoø])ː?[ɪiy]", "j", unicodedata.normalize("NFC", ipa))
    return merge_doubles("".join(phone for phone in ipa.translate(_FOLD) if phone in PHONES))


def merge_doubles(phones: str) -> str:
    """Merge repeated phones: a long consonant is one, also across a word break."""
    return re.sub(r"(.)\1+", r"\1", phones)


def espeak(text: str, *options: str) -> str:
    """Run espeak-ng on a text. It gets a process of its own, since it crashes now and then."""
    command = ["espeak-ng", *options, "--stdin"]
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8").stdout
