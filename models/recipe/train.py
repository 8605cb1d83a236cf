"""CTC training on the CPU. It goes on from its checkpoint if there is one."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from .augment import Floats, augmented
from .clips import Clip, Corpus, read_shards
from .network import MEL_BINS, STRIDE, Network
from .phones import PHONES

#: How much of the training time each source gets.
SHARES = {"near": 0.23, "far": 0.2, "children": 0.1, "piper": 0.39, "espeak": 0.08, "norwegian": 2}
SYNTHETIC = ("piper", "espeak")
BATCH_FRAMES = 9000
WARM_UP = 100
SAVE_EVERY = 200
#: It is surer of the voices that it trained on than it has reason to be of others.
CONFIDENCE = 0.8
#: How much of each phone's frequency in training is taken out of its score. All of it is too much.
FREQUENCY_REMOVED = 0.6


def train(work: Path, steps: int) -> Network:
    """The network, averaged over its last steps."""
    torch.manual_seed(0)
    network = Network()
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

    corpus = read_shards(work)
    batches = _batches(corpus, np.random.default_rng(done))
    losses = defaultdict(list)
    for step in range(done + 1, steps + 1):
        pace = min(step / WARM_UP, 1, 0.02 + (steps - step) / (0.7 * steps))
        muon.param_groups[0]["lr"], adam.param_groups[0]["lr"] = 0.01 * pace, 0.003 * pace
        features, placed = next(batches)
        clip_losses = _ctc_losses(network(features), placed)
        network.zero_grad()
        (clip_losses.sum() / sum(len(clip.phones) for _, clip, _ in placed)).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2)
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
    _favour_rare_phones(network, corpus)
    return network.eval()


@torch.no_grad()
def _favour_rare_phones(network: Network, corpus: Corpus) -> None:
    """Else it hardly ever hears a person say u, y or ø, which other languages seldom have."""
    chances = torch.zeros(len(PHONES))
    for source, clips in corpus.items():
        counts = Counter("".join(clip.phones for clip in clips))
        weight = SHARES[source] * (0.25 if source in SYNTHETIC else 1) / counts.total()
        chances += weight * torch.tensor([counts[phone] + 1 for phone in PHONES])
    chances /= chances.sum()
    network.last.bias[1:] -= FREQUENCY_REMOVED * (chances.log() - chances @ chances.log())


class Muon(torch.optim.Optimizer):
    """Momentum, orthogonalised. torch's own works in bfloat16, which most CPUs only emulate."""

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
            weight.mul_(1 - 0.05 * group["lr"]).sub_(update.view_as(weight), alpha=group["lr"])


#: A clip's source, the clip, and how many outputs of the batch are its.
Placed = tuple[str, Clip, int]


def _batches(corpus: Corpus, rng: np.random.Generator) -> Iterator[tuple[Tensor, list[Placed]]]:
    """Clips end to end, so that no time goes on padding."""
    crowd = corpus.get("far") or corpus["piper"]
    while True:
        frames = dict.fromkeys(corpus, 0.0)
        pieces: list[Floats] = []
        placed: list[Placed] = []
        at = 0
        while at * STRIDE < BATCH_FRAMES:
            source = min(frames, key=lambda name: frames[name] / SHARES[name])
            clip = corpus[source][rng.integers(len(corpus[source]))]
            features = augmented(clip, crowd, rng)
            length = len(features) // STRIDE
            pieces.append(features[: length * STRIDE])
            placed.append((source, clip, length))
            frames[source] += length
            at += length
        yield torch.from_numpy(np.concatenate(pieces).T.reshape(1, MEL_BINS, -1)), placed


def _ctc_losses(outputs: Tensor, placed: list[Placed]) -> Tensor:
    lengths = [length for _, _, length in placed]
    labels = [1 + PHONES.index(phone) for _, clip, _ in placed for phone in clip.phones]
    return nn.functional.ctc_loss(
        nn.utils.rnn.pad_sequence(list(outputs[0].T.split(lengths))),
        torch.tensor(labels),
        torch.tensor(lengths),
        torch.tensor([len(clip.phones) for _, clip, _ in placed]),
        reduction="none",
        zero_infinity=True,
    )
