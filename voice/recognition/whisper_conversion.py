"""Converts Whisper's published safetensors to CTranslate2's format, in 8 bits, without torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import SafetensorError, safe_open

from kortspill.voice.errors import VoiceError


def convert(source: Path, target: Path) -> None:
    """Convert the model in `source`, or copy it if it is converted already."""
    for needed in ("config.json", "tokenizer.json"):
        if not (source / needed).is_file():
            raise VoiceError(f"No Whisper model at {source}: sought {needed} there.")
    if (source / "model.bin").is_file():
        shutil.copytree(source, target)
        return
    try:
        with safe_open(source / "model.safetensors", "numpy") as file:
            spec = _spec(_read(source / "config.json"), _Weights(file, "model"))
        spec.register_vocabulary(_vocabulary(_read(source / "tokenizer.json"), spec))
        spec.validate()
    except (SafetensorError, KeyError, TypeError, ValueError) as error:
        raise VoiceError(f"{source} is not a whole Whisper model ({error}).") from error
    spec.optimize("int8")
    target.mkdir()
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


class _Weights:
    """The tensors under one name, such as `model.encoder.layers.0`."""

    def __init__(self, file: Any, name: str) -> None:
        self._file, self._name = file, name

    def __truediv__(self, part: str) -> "_Weights":
        return _Weights(self._file, f"{self._name}.{part}")

    @property
    def weight(self) -> Any:
        return self._file.get_tensor(f"{self._name}.weight").astype(np.float32)

    @property
    def bias(self) -> Any:
        if self._name.endswith("k_proj"):  # Keys have none.
            return np.zeros(len(self.weight), np.float32)
        return self._file.get_tensor(f"{self._name}.bias").astype(np.float32)


def _spec(config: dict[str, Any], model: _Weights) -> Any:
    depth = config["decoder_layers"]
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        depth,
        config["decoder_attention_heads"],
    )
    encoder, decoder = model / "encoder", model / "decoder"
    _linear(spec.encoder.conv1, encoder / "conv1")
    _linear(spec.encoder.conv2, encoder / "conv2")
    spec.decoder.embeddings.weight = (decoder / "embed_tokens").weight
    spec.decoder.projection.weight = spec.decoder.embeddings.weight
    for half, weights in ((spec.encoder, encoder), (spec.decoder, decoder)):
        half.position_encodings.encodings = (weights / "embed_positions").weight
        _norm(half.layer_norm, weights / "layer_norm")
        for number, layer in enumerate(half.layer):
            _layer(layer, weights / f"layers.{number}")
    spec.config.suppress_ids = config.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = config.get("begin_suppress_tokens") or []
    spec.config.lang_ids = []
    # Scoring a sentence aligns it too. The times are not used, so one head is enough.
    spec.config.alignment_heads = [(depth - 1, 0)]
    return spec


def _layer(layer: Any, weights: _Weights) -> None:
    query, key, value, out = (weights / f"self_attn.{p}_proj" for p in ("q", "k", "v", "out"))
    _norm(layer.self_attention.layer_norm, weights / "self_attn_layer_norm")
    _linear(layer.self_attention.linear[0], query, key, value)
    _linear(layer.self_attention.linear[1], out)
    if hasattr(layer, "attention"):
        query, key, value, out = (
            weights / f"encoder_attn.{p}_proj" for p in ("q", "k", "v", "out")
        )
        _norm(layer.attention.layer_norm, weights / "encoder_attn_layer_norm")
        _linear(layer.attention.linear[0], query)
        _linear(layer.attention.linear[1], key, value)
        _linear(layer.attention.linear[2], out)
    _norm(layer.ffn.layer_norm, weights / "final_layer_norm")
    _linear(layer.ffn.linear_0, weights / "fc1")
    _linear(layer.ffn.linear_1, weights / "fc2")


def _linear(spec: Any, *fused: _Weights) -> None:
    spec.weight = np.concatenate([part.weight for part in fused])
    spec.bias = np.concatenate([part.bias for part in fused])


def _norm(spec: Any, weights: _Weights) -> None:
    spec.gamma, spec.beta = weights.weight, weights.bias


def _vocabulary(tokenizer: dict[str, Any], spec: Any) -> list[str]:
    ids = tokenizer["model"]["vocab"] | {t["content"]: t["id"] for t in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.__getitem__)
    timestamps = range(spec.get_vocabulary_size() - len(tokens))
    return tokens + [f"<|{step * 0.02:.2f}|>" for step in timestamps]


def _read(path: Path) -> Any:
    return json.loads(path.read_bytes())
