"""CTC training on the CPU. It goes on from its checkpoint if there is one."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from .batches import SHARES, SYNTHETIC, Batches, ctc_losses
from .clips import Corpus
from .network import AcousticModel
from .phones import PHONES

WARM_UP = 100
#: The last part of the steps, over which the learning rate falls.
COOL_DOWN = 0.5
SAVE_EVERY = 200
#: It is surer of the voices that it trained on than it has reason to be of others.
CONFIDENCE = 0.8
#: How much of each phone's frequency in training is taken out of its score. All of it is too much.
FREQUENCY_REMOVED = 0.6


def train(work: Path, steps: int) -> AcousticModel:
    """Train the network, and return it averaged over its last steps."""
    torch.manual_seed(0)
    torch.set_num_threads(1)  # The synthesisers need a core too, and more threads gain little.
    network = AcousticModel()
    network.spectral.to(memory_format=torch.channels_last)
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.99), use_buffers=True)
    kernels = [
        weight for name, weight in network.named_parameters() if name.endswith("conv.weight")
    ]
    others = [weight for weight in network.parameters() if all(weight is not k for k in kernels)]
    muon, adam = Muon(kernels), torch.optim.Adam(others, betas=(0.9, 0.98))
    parts = {"network": network, "average": average, "muon": muon, "adam": adam}

    checkpoint, done = work / "checkpoint.pt", 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        done = saved["step"]
        for name, part in parts.items():
            part.load_state_dict(saved[name])

    batches = Batches(work, seed=done)
    losses = defaultdict(list)
    for step in range(done + 1, steps + 1):
        pace = min(step / WARM_UP, 1, 0.02 + (steps - step) / (COOL_DOWN * steps))
        muon.param_groups[0]["lr"], adam.param_groups[0]["lr"] = 0.01 * pace, 0.003 * pace
        features, placed = batches.draw()
        with _half_precision():
            outputs = network(features)
        clip_losses = ctc_losses(outputs, placed)
        network.zero_grad()
        (clip_losses.sum() / sum(len(clip.phones) for _, clip, _ in placed)).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2)
        with _half_precision():
            muon.step()
        adam.step()
        average.update_parameters(network)
        for (source, clip, _), loss in zip(placed, clip_losses.tolist(), strict=True):
            losses[source].append(loss / len(clip.phones))
        if step % SAVE_EVERY == 0 or step == steps:
            state = {name: part.state_dict() for name, part in parts.items()}
            torch.save(state | {"step": step}, checkpoint.with_suffix(".partial"))
            checkpoint.with_suffix(".partial").replace(checkpoint)
            print(step, {name: f"{np.mean(each):.2f}" for name, each in losses.items()}, flush=True)
            losses.clear()
    network.load_state_dict(average.module.state_dict())
    for weights in network.last.parameters():
        weights.data *= CONFIDENCE
    _favour_rare_phones(network, batches.speech)
    return network.eval()


def _half_precision() -> torch.autocast:
    """Use bfloat16 where the CPU has it: twice as fast, but far slower if emulated."""
    return torch.autocast("cpu", enabled=bool(torch.cpu.get_capabilities().get("avx512_bf16")))


@torch.no_grad()
def _favour_rare_phones(network: AcousticModel, corpus: Corpus) -> None:
    """Divide out part of the phones' prior, or it hardly hears a person say u, y or ø."""
    chances = torch.zeros(len(PHONES))
    for source, clips in corpus.items():
        counts = Counter("".join(clip.phones for clip in clips))
        weight = SHARES[source] * (0.25 if source in SYNTHETIC else 1) / counts.total()
        chances += weight * torch.tensor([counts[phone] + 1 for phone in PHONES])
    chances /= chances.sum()
    network.last.bias[1:] -= FREQUENCY_REMOVED * (chances.log() - chances @ chances.log())


class Muon(torch.optim.Optimizer):
    """The Muon optimiser: orthogonalised momentum. torch's own always works in bfloat16."""

    def __init__(self, weights: Iterable[Tensor]) -> None:
        super().__init__(weights, {"lr": 0.0})

    @torch.no_grad()
    def step(self) -> None:
        (group,) = self.param_groups
        for weight in group["params"]:
            momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
            momentum.lerp_(weight.grad, 0.08)
            update = weight.grad.lerp(momentum, 0.92).flatten(1)
            update /= update.norm() + 1e-7
            for _ in range(5):
                gram = update @ update.T
                update = 3.4445 * update + (-4.775 * gram + 2.0315 * gram @ gram) @ update
            weight.mul_(1 - 0.05 * group["lr"]).sub_(update.view(weight.shape), alpha=group["lr"])
