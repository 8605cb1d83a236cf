"""Synthetic speakers. Each says a text either by our pronunciation rules or by espeak's."""

import json
import re
import tempfile
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
import onnxruntime
import soundfile
from huggingface_hub import hf_hub_download

from kortspill.lang.nb.speech.pronunciation import pronounce

from .clips import Clip, make_clip
from .phones import PHONES, VOWELS, espeak, fold, merge_doubles

PIPER_VOICES = ("en_US-ljspeech-medium", "en_US-john-medium")
HELD_OUT_PIPER_VOICE = "en_GB-cori-high"
HELD_OUT_VARIANTS = ("f4", "m6", "Annie", "linda", "paul", "steph2", "Michael", "klatt3")

# A vowel's long and short form in each alphabet; a consonant that differs from ours.
_IPA = {
    "i": ("iː", "ɪ"), "y": ("yː", "y"), "ʉ": ("ʉː", "ʉ"), "u": ("uː", "ʊ"), "e": ("eː", "e"),
    "ø": ("øː", "œ"), "o": ("oː", "ɔ"), "a": ("ɑː", "a"), "æ": ("æː", "æ"), "g": ("ɡ",),
}  # fmt: skip
# An English voice has never met some Norwegian sounds, and says its own nearest ones more clearly.
_ENGLISH_IPA = _IPA | {
    "y": ("iː", "ɪ"), "ʉ": ("uː", "uː"), "e": ("ɛː", "ɪ"), "ø": ("ɜː", "ɜ"), "o": ("ɔː", "ɔ"),
    "a": ("ɑː", "ʌ"), "r": ("ɾ", "ɹ"), "ç": ("hj", "ʃ"),
}  # fmt: skip
_ESPEAK = {
    "i": ("i:", "I"), "y": ("y:", "y"), "ʉ": ("u-:", "u-"), "u": ("u:", "U"), "e": ("e:", "e:"),
    "ɛ": ("E",), "æ": ("a:", "E"), "ə": ("@",), "ø": ("Y:", "W"), "o": ("o:", "O"),
    "a": ("A:", "A"), "ʃ": ("S",), "ç": ("C", "x"), "ŋ": ("N",), "r": ("R",),
}  # fmt: skip
_FROM_ESPEAK = {
    "a#": "ə", "@": "ə", "u-": "ʉ", "aI": "æj", "aU": "æʉ", "Yy": "øj", "AI": "aj", "OY": "oj",
    "s;": "ʃ", "I": "i", "U": "u", "E": "ɛ", "Y": "ø", "W": "ø", "O": "o", "A": "a", "S": "ʃ",
    "C": "ç", "x": "ç", "N": "ŋ", "R": "r", "w": "v", "z": "s",
}  # fmt: skip


def say_with_espeak(text: str, rng: Random, variant: str | None = None) -> Clip | None:
    """None if espeak crashed."""
    if variant is None:
        variant = "" if rng.random() < 0.12 else rng.choice(_variants())
    phones = None
    if rng.random() < 0.6:
        text, phones = _transcribe(text, rng, _ESPEAK, stress="'", word="[[{}]]", between="|")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "clip.wav")
        voice = ["-v", f"nb+{variant}", "-s", str(rng.randint(115, 215))]
        said = espeak(text, *voice, "-p", str(rng.randint(20, 95)), "-x", "-w", str(path))
        if not said or path.stat().st_size < 4000:
            return None
        samples, rate = soundfile.read(path, dtype="float32")
    if phones is None:
        symbols = re.findall("|".join([*map(re.escape, _FROM_ESPEAK), f"[{PHONES}]"]), said)
        phones = merge_doubles("".join(_FROM_ESPEAK.get(symbol, symbol) for symbol in symbols))
    return make_clip(samples, rate, phones)


def say_with_piper(text: str, rng: Random, voice: str | None = None) -> Clip:
    session, ids, rate = _piper(voice or rng.choice(PIPER_VOICES))
    style = rng.random()
    if style < 0.25:
        clauses = espeak(text, "-v", "nb", "-q", "--ipa").strip().splitlines()
        ipa = ", ".join(map(str.strip, clauses)) + text[-1]
        phones = fold(ipa)
    else:
        ipa, phones = _transcribe(text, rng, _IPA if style < 0.6 else _ENGLISH_IPA)
    symbols = [ids[symbol][0] for symbol in f"^{ipa}" if symbol in ids]
    padded = [*(each for symbol in symbols for each in (symbol, ids["_"][0])), ids["$"][0]]
    noise_length_rhythm = [rng.uniform(0.4, 0.9), rng.uniform(0.85, 1.35), rng.uniform(0.5, 1.1)]
    inputs = {
        "input": np.array([padded]),
        "input_lengths": np.array([len(padded)]),
        "scales": np.array(noise_length_rhythm, dtype=np.float32),
    }
    return make_clip(session.run(None, inputs)[0].ravel(), rate, phones)


def _transcribe(
    text: str,
    rng: Random,
    alphabet: dict[str, tuple[str, ...]],
    stress: str = "ˈ",
    word: str = "{}",
    between: str = "",
) -> tuple[str, str]:
    """One way to say the text: in the synthesiser's alphabet, and as our phones."""
    labels: list[str] = []

    def spell(match: re.Match[str]) -> str:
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


@cache
def _variants() -> list[str]:
    names = re.findall(r"!v/(\w+) *$", espeak("", "--voices=variant"), re.MULTILINE)
    odd = re.compile("robo|whisper|demonic|fast", re.IGNORECASE)
    return sorted(name for name in names if name not in HELD_OUT_VARIANTS and not odd.search(name))


@cache
def _piper(voice: str) -> tuple[onnxruntime.InferenceSession, dict[str, list[int]], int]:
    locale, name, quality = voice.split("-")
    path = f"{locale[:2]}/{locale}/{name}/{quality}/{voice}.onnx"
    config = json.loads(Path(hf_hub_download("rhasspy/piper-voices", f"{path}.json")).read_bytes())
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download("rhasspy/piper-voices", path), options)
    return session, config["phoneme_id_map"], config["audio"]["sample_rate"]
