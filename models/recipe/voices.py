"""Synthetic speakers. Each says a text by a lexicon, by our rules or by espeak's."""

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
from numpy.typing import NDArray

from .clips import Clip, make_clip
from .phones import PHONES, espeak, merge_doubles
from .transcription import ENGLISH_IPA, ESPEAK, IPA, Lexicon, by_espeak, transcribe

PIPER_VOICES = ("en_US-ljspeech-medium", "en_US-john-medium")
HELD_OUT_PIPER_VOICE = "en_GB-cori-high"
HELD_OUT_VARIANTS = ("f4", "m6", "Annie", "linda", "paul", "steph2", "Michael", "klatt3")

KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX"
BENCHMARK_VOICES = ("af_kore", "am_puck", "bf_alice", "bm_lewis", "hf_beta", "am_liam")
CALIBRATION_VOICES = ("af_nova", "am_eric", "bf_lily", "bm_daniel")
#: Used for nothing, so that others can test with them.
UNTOUCHED_VOICES = (
    "af_sarah", "am_michael", "bf_emma", "bm_george", "ef_dora", "em_alex", "ff_siwis", "hf_alpha",
    "hm_omega", "im_nicola", "pf_dora", "pm_alex",
)  # fmt: skip

_FROM_ESPEAK = {
    "a#": "ə", "@": "ə", "u-": "ʉ", "aI": "æj", "aU": "æʉ", "Yy": "øj", "AI": "aj", "OY": "oj",
    "s;": "ʃ", "I": "i", "U": "u", "E": "ɛ", "Y": "ø", "W": "ø", "O": "o", "A": "a", "S": "ʃ",
    "C": "ç", "x": "ç", "N": "ŋ", "R": "r", "w": "v", "z": "s",
}  # fmt: skip


def say_with_espeak(text: str, rng: Random, variant: str | None = None) -> Clip | None:
    """Synthesise a text with eSpeak, or return None if it crashed."""
    if variant is None:
        variant = "" if rng.random() < 0.12 else rng.choice(_variants())
    phones = None
    if rng.random() < 0.6:
        text, phones = transcribe(text, rng, ESPEAK, stress="'", word="[[{}]]", between="|")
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


def say_with_piper(text: str, rng: Random, lexicon: Lexicon, voice: str | None = None) -> Clip:
    session, ids, rate = _piper(voice or rng.choice(PIPER_VOICES))
    ipa, phones = _in_ipa(text, rng, lexicon, english=0.35)
    symbols = [ids[symbol][0] for symbol in f"^{ipa}" if symbol in ids]
    padded = [*(each for symbol in symbols for each in (symbol, ids["_"][0])), ids["$"][0]]
    noise_length_rhythm = [rng.uniform(0.4, 0.9), rng.uniform(0.85, 1.35), rng.uniform(0.5, 1.1)]
    inputs = {
        "input": np.array([padded]),
        "input_lengths": np.array([len(padded)]),
        "scales": np.array(noise_length_rhythm, dtype=np.float32),
    }
    return make_clip(session.run(None, inputs)[0].ravel(), rate, phones)


def say_with_kokoro(
    text: str, rng: Random, lexicon: Lexicon, folder: Path, voice: str | None = None
) -> Clip:
    """Synthesise a text with a voice in `folder`: `voice`, or a random blend of two."""
    session, ids = _kokoro()
    ipa, phones = _in_ipa(text, rng, lexicon, english=0)
    ipa = ipa.replace("ʉ", rng.choice("uuyɨ")).replace("ʏ", "y").replace("ɭ", "l")
    symbols = [ids[symbol] for symbol in ipa.replace("g", "ɡ") if symbol in ids]

    def style(name: str) -> NDArray[np.float32]:
        return np.fromfile(folder / f"{name}.bin", np.float32).reshape(-1, 1, 256)[len(symbols)]

    one, other = (voice, voice) if voice else rng.sample(_training_voices(folder), 2)
    blend = rng.choice((0, rng.uniform(-0.2, 0.5)))
    # Training slows clips down anyway, and quick speech takes less time to make.
    speed = rng.uniform(0.9, 1.15) if voice else rng.uniform(1, 1.25)
    inputs = {
        "input_ids": np.array([[0, *symbols, 0]]),
        "style": (1 - blend) * style(one) + blend * style(other),
        "speed": np.array([speed], np.float32),
    }
    return make_clip(session.run(None, inputs)[0].ravel(), 24_000, phones)


def _in_ipa(text: str, rng: Random, lexicon: Lexicon, english: float) -> tuple[str, str]:
    """Transcribe a text. `english` is the chance of an accent that suits an English voice."""
    if (style := rng.random()) < 0.2:
        return by_espeak(text)
    if style < 0.2 + english:
        return transcribe(text, rng, ENGLISH_IPA)
    return transcribe(text, rng, IPA, lexicon)


@cache
def _training_voices(folder: Path) -> list[str]:
    held_out = {*BENCHMARK_VOICES, *CALIBRATION_VOICES, *UNTOUCHED_VOICES}
    names = sorted({path.stem for path in folder.glob("*.bin")} - held_out)
    # The Japanese and Chinese voices stumble over clusters of consonants.
    return names + 2 * [name for name in names if name[0] not in "jz"]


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
    session = _session(hf_hub_download("rhasspy/piper-voices", path))
    return session, config["phoneme_id_map"], config["audio"]["sample_rate"]


@cache
def _kokoro() -> tuple[onnxruntime.InferenceSession, dict[str, int]]:
    ids = json.loads(Path(hf_hub_download(KOKORO, "tokenizer.json")).read_bytes())["model"]["vocab"]
    return _session(hf_hub_download(KOKORO, "onnx/model_quantized.onnx")), ids


def _session(path: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(path, options)
