"""The acoustic model: log-mel frames in, and every 30 ms a phone or CTC's blank out."""

from torch import Tensor, nn

from kortspill.voice.recognition.network import DILATIONS, MEL_BINS, STRIDE

from .phones import PHONES

WIDTH = 256


class Layer(nn.Module):
    def __init__(self, conv: nn.Conv1d | nn.Conv2d) -> None:
        super().__init__()
        self.conv = conv
        norm = nn.BatchNorm1d if isinstance(conv, nn.Conv1d) else nn.BatchNorm2d
        self.norm = norm(conv.out_channels)

    def forward(self, frames: Tensor) -> Tensor:
        normalised: Tensor = self.norm(self.conv(frames))
        return normalised.relu_()


class AcousticModel(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.norm = nn.BatchNorm1d(MEL_BINS, affine=False)
        # Sliding along frequency too, these find a formant wherever a speaker has it.
        self.spectral = nn.Sequential(
            Layer(nn.Conv2d(1, 32, (5, 7), (2, STRIDE), (2, 3), bias=False)),
            Layer(nn.Conv2d(32, 32, (5, 3), (2, 1), (2, 1), bias=False)),
        )
        self.first = Layer(nn.Conv1d(32 * MEL_BINS // 4, WIDTH, 3, padding=1, bias=False))
        self.layers = nn.ModuleList(
            Layer(nn.Conv1d(WIDTH, WIDTH, 3, padding=step, dilation=step, bias=False))
            for step in DILATIONS
        )
        self.last = nn.Conv1d(WIDTH, 1 + len(PHONES), 1)

    def forward(self, features: Tensor) -> Tensor:
        """Map (batch, mel bins, time) to log probabilities by (batch, output, time / 3)."""
        hidden = self.first(self.spectral(self.norm(features)[:, None]).flatten(1, 2))
        for layer in self.layers:
            hidden = hidden + layer(hidden)
        scores: Tensor = self.last(hidden)
        return scores.float().log_softmax(dim=1)
