"""Voice activity detection, by Silero's network in NumPy.

The packages that run it need AVX2, lack wheels for some systems, or spin their threads for minutes
on a busy machine. It is small enough to need none of them.
"""

import io
import struct
from functools import cache
from importlib import resources
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from kortspill.models.nb import tuning
from kortspill.voice.audio import Samples

Tensor: TypeAlias = NDArray[np.float32]

_WEIGHTS, _HEADER_BYTES = "silero/ggml-silero-v6.2.0.bin", 106
#: A frame's four overlapping windows, mirrored at its ends.
_WINDOWS = np.pad(np.arange(512), 64, "reflect")[np.arange(256) + 128 * np.arange(4)[:, None]]
_STRIDES = (1, 2, 2, 1)


class SpeechDetector:
    """Takes one stream's frames in order, and returns the probability that each is speech."""

    def __init__(self) -> None:
        self._silero = Silero()
        self._quiet = 0

    def __call__(self, frame: Samples) -> float:
        chance = self._silero(frame)
        self._quiet = self._quiet + 1 if chance < tuning.SPEECH_OFFSET else 0
        if self._quiet and self._quiet % tuning.DETECTOR_RESET == 0:
            self._silero.reset()
        return chance


class Silero:
    """The network: spectra, four convolutions and an LSTM, whose state lasts until `reset`."""

    def __init__(self) -> None:
        self._weights = _read_weights()
        self.reset()

    def reset(self) -> None:
        self._hidden = self._cell = np.zeros(128, np.float32)

    def __call__(self, frame: Samples) -> float:
        """Return the probability of speech in 512 samples."""
        weights = self._weights
        waves = weights["stft.forward_basis_buffer"][:, 0] @ frame.clip(-1, 1)[_WINDOWS].T
        features = np.hypot(*waves.reshape(2, -1, len(_WINDOWS)))
        for number, stride in enumerate(_STRIDES):
            features = self._convolve(f"encoder.{number}.reparam_conv", features, stride)
        gates = weights["decoder.rnn.weight_ih"] @ features[:, 0] + weights["decoder.rnn.bias_ih"]
        gates += weights["decoder.rnn.weight_hh"] @ self._hidden + weights["decoder.rnn.bias_hh"]
        let_in, keep, _, let_out = _sigmoid(gates).reshape(4, -1)
        self._cell = keep * self._cell + let_in * np.tanh(gates.reshape(4, -1)[2])
        self._hidden = let_out * np.tanh(self._cell)
        score = weights["decoder.decoder.2.weight"] @ np.maximum(self._hidden, 0)
        return float(_sigmoid(score + weights["decoder.decoder.2.bias"]))

    def _convolve(self, layer: str, features: Tensor, stride: int) -> Tensor:
        kernel, bias = self._weights[f"{layer}.weight"], self._weights[f"{layer}.bias"]
        channels, steps = features.shape
        padded = np.zeros((channels, steps + 2), np.float32)
        padded[:, 1:-1] = features
        patches = padded[:, np.arange(3)[:, None] + np.arange(0, steps, stride)]
        sums = kernel.reshape(len(kernel), -1) @ patches.reshape(3 * channels, -1)
        outputs: Tensor = np.maximum(sums + bias[:, None], 0)
        return outputs


def _sigmoid(values: Tensor) -> Tensor:
    return np.asarray(np.tanh(values / 2) / 2 + 0.5, np.float32)


@cache
def _read_weights() -> dict[str, Tensor]:
    file = io.BytesIO((resources.files("kortspill.models") / _WEIGHTS).read_bytes()[_HEADER_BYTES:])
    weights = {}
    while head := file.read(12):
        rank, name_length, is_half = struct.unpack("<3i", head)
        shape = struct.unpack(f"<{rank}i", file.read(4 * rank))[::-1]
        name = file.read(name_length).decode().removeprefix("_model.")
        kind = np.dtype("<f2" if is_half else "<f4")
        values = np.frombuffer(file.read(int(np.prod(shape)) * kind.itemsize), kind)
        weights[name] = values.astype(np.float32).reshape(shape)
    return weights
