"""Whisper on CTranslate2: transcribe an utterance, or score a sentence against it."""

import math
import os
import re
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from kortspill.voice.audio import RATE, Samples, silence
from kortspill.voice.errors import VoiceError

_FFT, _HOP = 400, 160
#: Whisper was made for 30 s. Shorter windows lose little, and cost in proportion.
WINDOWS_S = (5, 10)
_TOKENS_A_SECOND = 7
#: A model may spell a control token out as text, as NB-Whisper does `<|nocaptions|>` for silence.
#: The limit on length can cut it off anywhere.
_CONTROL_TOKEN = re.compile(r"<\|[^\s<>]*>?|<$")


@dataclass(frozen=True)
class Encoded:
    """The encoder's output for an utterance, shared by transcribing and scoring."""

    features: Any
    seconds: float
    window_s: int


class Whisper:
    def __init__(self, folder: Path, language: str) -> None:
        try:
            threads = min(4, max(1, (os.cpu_count() or 1) - 1))
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", intra_threads=threads
            )
            tokenizer: Any = Tokenizer.from_str((folder / "tokenizer.json").read_text("utf-8"))
        except Exception as error:  # The tokenizer raises nothing narrower.
            raise _unusable(folder, error) from error
        # From version 1 on, a tokenizer must be compiled.
        self._tokenizer = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer
        names = ("startoftranscript", language, "transcribe", "notimestamps")
        self._start = [self._tokenizer.token_to_id(f"<|{name}|>") for name in names]
        if None in self._start:
            raise VoiceError(f"The Whisper model in {folder} lacks the language {language!r}.")
        try:
            self._silence = self.encode(silence(1))
        except (RuntimeError, ValueError, MemoryError) as error:
            raise _unusable(folder, error) from error
        self.score_in_silence = lru_cache(4096)(partial(self.score, self._silence))

    def encode(self, samples: Samples) -> Encoded:
        """Run the encoder. Audio beyond the longest window is left out."""
        seconds = min(len(samples) / RATE, WINDOWS_S[-1])
        window_s = next(window for window in WINDOWS_S if window >= seconds)
        samples = samples[: window_s * RATE]
        levelled = samples * (0.5 / np.abs(samples).max(initial=1e-3))
        mel = log_mel(levelled, window_s, self._model.n_mels)[None]
        features = self._model.encode(ctranslate2.StorageView.from_array(mel))
        return Encoded(features, seconds, window_s)

    def transcribe(self, speech: Encoded) -> str:
        """Decode greedily, no further than one can say in the time: Whisper tends to loop."""
        longest = 4 + round(_TOKENS_A_SECOND * speech.seconds)
        # CTranslate2 writes at most half of `max_length`.
        (result,) = self._model.generate(
            speech.features, [self._start], beam_size=1, max_length=2 * longest
        )
        return without_repeats(
            without_control_tokens(self._tokenizer.decode(result.sequences_ids[0]))
        )

    def score(self, speech: Encoded, sentence: str) -> float:
        """Return the log probability that the transcript begins with this sentence."""
        (result,) = self._model.align(
            speech.features,
            self._start[:-1],
            [self._tokens(sentence)],
            speech.window_s * RATE // _HOP,
            median_filter_width=1,
        )
        return float(np.log(np.maximum(result.text_token_probs, 1e-12)).sum())

    def confidence(self, speech: Encoded, sentence: str) -> float:
        """Return the geometric mean of the probabilities of the sentence's tokens."""
        return math.exp(self.score(speech, sentence) / len(self._tokens(sentence)))

    def _tokens(self, text: str) -> list[int]:
        # Without its bar, nothing in a name can be taken for one of Whisper's <|commands|>.
        plain = text.replace("|", " ")
        return list(self._tokenizer.encode(f" {plain}", add_special_tokens=False).ids)


def _unusable(folder: Path, cause: Exception) -> VoiceError:
    return VoiceError(f"Cannot load Whisper from {folder} ({cause}). Remove it and fetch it again.")


def without_control_tokens(text: str) -> str:
    return " ".join(_CONTROL_TOKEN.sub(" ", text).split())


def without_repeats(text: str) -> str:
    """Drop each sentence that repeats the start of an earlier one.

    >>> without_repeats(" One, two. One, two. One")
    'One, two.'
    """
    kept: list[str] = []
    for sentence in re.split(r"(?<=[.!?])\s+", text.strip()):
        if not any(earlier.startswith(sentence) for earlier in kept):
            kept.append(sentence)
    return " ".join(kept)


def log_mel(samples: Samples, seconds: float, bands: int) -> NDArray[np.float32]:
    """Compute Whisper's input: 100 log-mel frames a second, padded to `seconds`."""
    padded = np.pad(samples, (0, round(seconds * RATE) - len(samples)))
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(padded, _FFT // 2, "reflect"), _FFT)
    spectrum = np.fft.rfft(windows[::_HOP][:-1] * np.hanning(_FFT + 1)[:-1])
    mel = np.log10(np.maximum(_mel_filters(bands) @ np.square(np.abs(spectrum)).T, 1e-10))
    return np.ascontiguousarray((np.maximum(mel, mel.max() - 8) + 4) / 4, np.float32)


@cache
def _mel_filters(bands: int) -> NDArray[np.float64]:
    """Build triangular filters of equal area on Slaney's scale, linear up to 1 kHz (15 mel)."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * step))
    hertz = np.fft.rfftfreq(_FFT, 1 / RATE)
    corners = zip(edges, edges[1:], edges[2:], strict=False)
    return np.array([np.interp(hertz, c, [0, 2 / (c[2] - c[0]), 0]) for c in corners])
