"""The acoustic model's forward pass in NumPy, for what Vosk keeps to itself: the inner layers.

It reads the same final.mdl as Vosk does, as `models/recipe/export.py` writes it.
"""

import re
import struct
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from kortspill.voice.audio import RATE, Samples

#: A row for each frame.
Matrix: TypeAlias = NDArray[np.float32]

WINDOW, HOP, FFT_SIZE = 400, 160, 512
MEL_BINS, LOW_HZ, HIGH_HZ = 40, 60, 7600
POVEY = (np.hanning(WINDOW) ** 0.85).astype(np.float32)
STRIDE = 3
#: One residual layer each. The network sees 0.45 s either way: a word, not a sentence.
DILATIONS = (1, 1, 2, 2, 2, 3, 1)
CONTEXT = STRIDE * (3 + sum(DILATIONS))
#: Late enough to have lost the room, and early enough to have kept how a word was said.
HIDDEN_LAYER = 3

_AFFINE = re.compile(rb"<ComponentName> (\w+)\S* <FixedAffineComponent> <LinearParams> CM2 ")


class Network:
    def __init__(self, model: bytes) -> None:
        self._layers = {
            found[1].decode(): _read_affine(model, found.end()) for found in _AFFINE.finditer(model)
        }

    def __call__(self, pcm: Samples) -> tuple[Matrix, Matrix]:
        """Return the hidden layer and the log probabilities for each 30 ms of 16-bit values."""
        features = _log_mel(np.pad(pcm, (0, max(0, WINDOW - len(pcm)))))
        top = self._affine("norm", np.pad(features, ((CONTEXT, CONTEXT), (0, 0)), "edge"))
        top = self._rectified("spectral0", _spliced(top, 7)[::STRIDE])
        top = self._rectified("first", _spliced(self._rectified("spectral1", _spliced(top))))
        layers = []
        for number, step in enumerate(DILATIONS):
            top = top[step:-step] + self._rectified(f"layer{number}", _spliced(top, step=step))
            layers.append(top)
        scores, margin = self._affine("last", top), sum(DILATIONS[HIDDEN_LAYER + 1 :])
        log_probabilities = scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)
        return layers[HIDDEN_LAYER][margin:-margin], log_probabilities

    def _affine(self, name: str, rows: Matrix) -> Matrix:
        weight, bias = self._layers[name]
        return rows @ weight + bias

    def _rectified(self, name: str, rows: Matrix) -> Matrix:
        return np.maximum(self._affine(name, rows), 0)


def _log_mel(pcm: Samples) -> Matrix:
    """Compute Kaldi's filter bank features."""
    frames = np.lib.stride_tricks.sliding_window_view(pcm, WINDOW)[::HOP]
    frames = frames - frames.mean(axis=1, keepdims=True)
    emphasised = frames - 0.97 * np.hstack([frames[:, :1], frames[:, :-1]])
    power = np.square(np.abs(np.fft.rfft(emphasised * POVEY, FFT_SIZE)))
    return np.asarray(np.log(power @ _mel_filters() + 1e-7), np.float32)


@cache
def _mel_filters() -> Matrix:
    mel = np.log1p(np.fft.rfftfreq(FFT_SIZE, 1 / RATE) / 700)
    edges = np.linspace(np.log1p(LOW_HZ / 700), np.log1p(HIGH_HZ / 700), MEL_BINS + 2)
    distance = np.abs(mel[:, None] - edges[1:-1]) / (edges[1] - edges[0])
    return np.asarray(np.maximum(0, 1 - distance), np.float32)


def _spliced(rows: Matrix, count: int = 3, step: int = 1) -> Matrix:
    """Put each run of `count` rows, `step` apart, side by side."""
    length = len(rows) - (count - 1) * step
    return np.hstack([rows[first * step :][:length] for first in range(count)])


def _read_affine(model: bytes, at: int) -> tuple[Matrix, Matrix]:
    """Read a compressed matrix and the vector after it."""
    least, extent, rows, columns = struct.unpack_from("<ffii", model, at)
    packed = np.frombuffer(model, "<u2", rows * columns, at + 16).reshape(rows, columns)
    bias_at = model.index(b"FV ", at + 16 + packed.nbytes) + 8
    weight = np.float32(least) + np.float32(extent / 0xFFFF) * packed.T
    return np.ascontiguousarray(weight), np.frombuffer(model, "<f4", rows, bias_at).copy()
