"""Writes the network as a Vosk model, in Kaldi's binary format."""

import math
import struct
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from kortspill.voice.recognition.graph import ANY_PHONE, BLANK
from kortspill.voice.recognition.network import (
    CONTEXT,
    DILATIONS,
    HIGH_HZ,
    LOW_HZ,
    MEL_BINS,
    STRIDE,
)

from .network import WIDTH, AcousticModel, Layer
from .phones import PHONES

OUTPUTS = (BLANK, *PHONES, ANY_PHONE)
SETTINGS = {
    "fbank.conf": {
        "num-mel-bins": MEL_BINS,
        "low-freq": LOW_HZ,
        "high-freq": HIGH_HZ,
        "dither": 0,
    },
    "model.conf": {
        "acoustic-scale": 1.0,
        "frame-subsampling-factor": STRIDE,
        "frames-per-chunk": 60,
        "beam": 12,
        "lattice-beam": 5,
        "max-active": 400,
        "determinize-max-delay": 10_000,  # Once, at the end of the utterance.
        "endpoint.silence-phones": 1,
    },
}


def export(network: AcousticModel, folder: Path) -> None:
    for part in ("am", "conf"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    context = _pack("<LeftContext>", CONTEXT, "<RightContext>", CONTEXT, "<Priors>", torch.zeros(0))
    with torch.no_grad():
        (folder / "am/final.mdl").write_bytes(b"\0B" + _transitions() + _nnet3(network) + context)
    (folder / "outputs.txt").write_text("".join(f"{name}\n" for name in OUTPUTS), encoding="utf-8")
    for name, settings in SETTINGS.items():
        lines = (f"--{key}={value}\n" for key, value in settings.items())
        (folder / "conf" / name).write_text("".join(lines))


def _transitions() -> bytes:
    """Pack the transition model: one state an output, with 2i + 1 as output i's self-loop."""
    count = len(OUTPUTS)
    phones, entry_of_phone = list(range(1, count + 1)), [-1] + [0] * count
    emitting_state, final_state = (0, 2, 0, 0.5, 1, 0.5), (-1, 0)
    triples = (number for phone in phones for number in (phone, 0, phone - 1))
    return _pack(
        *("<TransitionModel>", "<Topology>", phones, entry_of_phone, 1, 2),
        *(*emitting_state, *final_state, "</Topology>"),
        *("<Triples>", count, *triples, "</Triples>"),
        *(
            "<LogProbs>",
            torch.full([2 * count + 1], 0.5).log(),
            "</LogProbs>",
            "</TransitionModel>",
        ),
    )


def _nnet3(network: AcousticModel) -> bytes:
    lines = [f"input-node name=input dim={MEL_BINS}"]
    components = []

    def add(name: str, source: str, kind: str, fields: bytes) -> str:
        lines.append(f"component-node name={name} component={name} input={source}")
        components.append(_pack("<ComponentName>", name, f"<{kind}>", fields, f"</{kind}>"))
        return name

    def affine(name: str, source: str, weight: Tensor, bias: Tensor) -> str:
        fields = _pack("<LinearParams>", weight, "<BiasParams>", bias)
        return add(name, source, "FixedAffineComponent", fields)

    def nonlinear(name: str, source: str, kind: str, size: int) -> str:
        none = torch.zeros(0)
        fields = _pack("<Dim>", size, "<ValueAvg>", none, "<DerivAvg>", none, "<Count>", 0.0)
        return add(name, source, kind, fields)

    def layer(name: str, source: str, module: Layer, bins: int = 1, step: int = 1) -> str:
        reach = module.conv.kernel_size[-1] // 2 * step
        offsets = (f"Offset({source}, {offset})" for offset in range(-reach, reach + 1, step))
        weight, bias = _as_matrix(module, bins)
        linear = affine(f"{name}.affine", f"Append({', '.join(offsets)})", weight, bias)
        return nonlinear(f"{name}.relu", linear, "RectifiedLinearComponent", len(bias))

    scale, shift = _scale_and_shift(network.norm)
    top = affine("norm", "input", scale.diag(), shift)
    for number, module in enumerate(network.spectral):
        top = layer(f"spectral{number}", top, module, MEL_BINS >> number, STRIDE**number)
    top = layer("first", top, network.first, step=STRIDE)
    for number, (module, dilation) in enumerate(zip(network.layers, DILATIONS, strict=True)):
        branch = layer(f"layer{number}", top, module, step=STRIDE * dilation)
        fields = _pack("<Dim>", WIDTH, "<BackpropScale>", 1.0)
        top = add(f"layer{number}.sum", f"Sum({top}, {branch})", "NoOpComponent", fields)
    top = affine("last", top, network.last.weight.flatten(1), network.last.bias)
    top = nonlinear("softmax", top, "LogSoftmaxComponent", 1 + len(PHONES))

    # The likeliest phone's score is an output of its own, so that one arc can match any speech.
    lines.append(f"dim-range-node name=phones input-node={top} dim-offset=1 dim={len(PHONES)}")
    shape = (
        field
        for key in ("<Input{}Dim>", "<Pool{}Size>", "<Pool{}Step>")
        for axis, size in zip("XYZ", (len(PHONES), 1, 1), strict=True)
        for field in (key.format(axis), size)
    )
    best = add("best", "phones", "MaxpoolingComponent", _pack(*shape))
    lines.append(f"output-node name=output input=Append({top}, {best}) objective=linear")

    config = "\n".join(["", *lines, "", ""]).encode()
    return _pack("<Nnet3>", config, "<NumComponents>", len(components), *components, "</Nnet3>")


def _as_matrix(module: Layer, bins: int) -> tuple[Tensor, Tensor]:
    """Return a layer as a weight matrix and a bias for its input frames, side by side."""
    conv = module.conv
    if isinstance(conv, torch.nn.Conv1d):
        weight = conv.weight.transpose(1, 2).flatten(1)
    else:  # Its answer to each single input is a column.
        shape = (conv.kernel_size[1], conv.in_channels, bins)
        inputs = torch.eye(math.prod(shape)).reshape(-1, *shape).permute(0, 2, 3, 1)
        columns = torch.conv2d(inputs, conv.weight, None, conv.stride, (conv.padding[0], 0))
        weight = columns.flatten(1).T
    bins_out = len(weight) // conv.out_channels
    scale, shift = (each.repeat_interleave(bins_out) for each in _scale_and_shift(module.norm))
    return weight * scale[:, None], shift


def _scale_and_shift(norm: torch.nn.BatchNorm1d | torch.nn.BatchNorm2d) -> tuple[Tensor, Tensor]:
    scale = (norm.running_var + norm.eps).rsqrt() * (norm.weight if norm.affine else 1)
    return scale, (norm.bias if norm.affine else 0) - norm.running_mean * scale


def _pack(*fields: str | bytes | int | float | list[int] | Tensor) -> bytes:
    return b"".join(map(_field, fields))


def _field(field: str | bytes | int | float | list[int] | Tensor) -> bytes:
    match field:
        case bytes():
            return field
        case str():
            return f"{field} ".encode()
        case int():
            return struct.pack("<bi", 4, field)
        case float():
            return struct.pack("<bf", 4, field)
        case list():
            return struct.pack(f"<bi{len(field)}i", 4, len(field), *field)
    numbers = np.asarray(field.detach(), dtype="<f4")
    if numbers.ndim == 1:
        return _pack("FV", len(numbers), numbers.tobytes())
    # Two bytes a weight, since every model stays in git. Zero is exact: 0x8000.
    step = np.abs(numbers).max() / 0x7FFF
    header = struct.pack("<ffii", -0x8000 * step, 0xFFFF * step, *numbers.shape)
    return _pack("CM2", header, (np.rint(numbers / step) + 0x8000).astype("<u2").tobytes())
