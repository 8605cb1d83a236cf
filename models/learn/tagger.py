"""Train the tagger. Needs the `recipe` extra, and takes ten minutes on one core.

python -m kortspill.models.learn.tagger
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from kortspill.lang.nb.parser.tagger import network, tokens
from kortspill.lang.nb.parser.tagger.network import CONTINUES, NO_ROLE
from kortspill.models.learn import arrays, stamps
from kortspill.models.learn.tagged import Line, evidence, training_lines
from kortspill.models.learn.variation import asides_in, vary

EPOCHS, VARIANTS, BATCH, LEARNING_RATE = 16, 7, 64, 4e-3
FEATURE_SIZE, INPUT_SIZE, STATE_SIZE, HIDDEN_SIZE = 64, 128, 128, 192
DROPOUT, WORD_DROPOUT, SMOOTHING, FEWEST_USES = 0.2, 0.1, 0.03, 4
#: The share of the phrases without spans that each epoch has. They are many, and alike.
SHARE_OF_PHRASES = 0.5
#: The role of a token that is not to be learned from.
UNKNOWN = -100


class Example(NamedTuple):
    features: list[tokens.Features]
    context: tuple[str, ...]
    roles: list[str | None]
    #: The index of each token's segment, and the patterns for each segment's act.
    segments: list[int]
    acts: list[tuple[str, ...]]


def example_of(line: Line) -> Example:
    at_letter: list[tuple[int, int, str | None]] = []
    for segment, part in enumerate(line.parts):
        for index, (text, role) in enumerate(part.pieces):
            at_letter += [(segment, index, role)] * len(text)
        at_letter.append((segment, -1, NO_ROLE))
    found = tokens.tokenise(line.text)
    places = [max(at_letter[each.start : each.end], key=lambda at: bool(at[2])) for each in found]
    roles = [
        f"{role}{CONTINUES}" if role and place == before else role
        for place, before in zip(places, [None, *places], strict=False)
        for role in place[2:]
    ]
    return Example(
        tokens.features(found, line.situation),
        tokens.context(line.situation),
        roles,
        [segment for segment, _, _ in places],
        [part.acts for part in line.parts],
    )


class Tagger(nn.Module):
    """The network of `network.predict`, for a batch of utterances of one length."""

    def __init__(self, examples: Sequence[Example]) -> None:
        super().__init__()
        uses = Counter(label for each in examples for f in each.features for label in f.labels)
        uses.update(label for each in examples for label in each.context)
        self.labels = ["", *sorted(label for label, n in uses.items() if n >= FEWEST_USES)]
        self.roles = sorted({role for each in examples for role in each.roles if role is not None})
        patterns = {act for each in examples for acts in each.acts for act in acts}
        self.acts = sorted(act for act in patterns if "*" not in act)
        seen = {
            (each.acts[segment][0], role.removesuffix(CONTINUES))
            for each in examples
            for segment, role in zip(each.segments, each.roles, strict=True)
            if role
        } | {(act, NO_ROLE) for act in self.acts}
        self.takes_role = torch.tensor(
            [[float((a, r.removesuffix(CONTINUES)) in seen) for r in self.roles] for a in self.acts]
        )
        # «whether rule ace=low» shares what is learned of «whether», «rule», «ace» and «ace=low».
        parts = [{f"all of {act}", *act.split(), *re.split("[ =]", act)[:3]} for act in self.acts]
        known = sorted(set().union(*parts))
        self.has_part = torch.tensor([[float(each in own) for each in known] for own in parts])

        self.vectors = torch.from_numpy(network.word_vectors()[1])
        self.features = nn.EmbeddingBag(len(self.labels), FEATURE_SIZE, mode="sum", padding_idx=0)
        nn.init.normal_(self.features.weight[1:], std=0.1)
        self.input = nn.Linear(FEATURE_SIZE + self.vectors.shape[1], INPUT_SIZE)
        self.lstm = nn.LSTM(INPUT_SIZE, STATE_SIZE, batch_first=True, bidirectional=True)
        width = 2 * STATE_SIZE + INPUT_SIZE
        self.token, self.sentence = nn.Linear(width, STATE_SIZE), nn.Linear(width, STATE_SIZE)
        self.role, self.boundary = nn.Linear(STATE_SIZE, len(self.roles)), nn.Linear(STATE_SIZE, 1)
        self.segment = nn.Linear(2 * width, HIDDEN_SIZE)
        self.act_part = nn.Linear(HIDDEN_SIZE, len(known))

    def loss(self, batch: "Batch") -> Tensor:
        size, length = batch.roles.shape
        is_kept = torch.rand(size, length, 1) > WORD_DROPOUT
        # A dropped word keeps its vector, as a word does that no utterance has had.
        own = self.features(batch.labels, batch.offsets, batch.shares).view(size, length, -1)
        own = (
            own * (is_kept | (batch.words == 0)[..., None]) + self.features(batch.context)[:, None]
        )
        inputs = self.input(_dropout(torch.cat([own, self.vectors[batch.words]], dim=2)))
        states = _dropout(torch.cat([self.lstm(inputs)[0], inputs], dim=2))
        hidden = (self.token(states) + self.sentence(states.amax(dim=1, keepdim=True))).relu()
        roles = cross_entropy(self.role(hidden).transpose(1, 2), batch.roles, reduction="sum")
        cuts = self.boundary(hidden)[:, 1:, 0]
        begins = batch.segments.diff().float()
        boundaries = binary_cross_entropy_with_logits(cuts, begins, reduction="sum")

        rows, inside = states[batch.owners], batch.inside[..., None]
        highest, mean = (rows - 100 * (1 - inside)).amax(1), (rows * inside).sum(1) / inside.sum(1)
        scores = self.act_part(self.segment(torch.cat([highest, mean], dim=1)).tanh())
        chances = (scores @ self.has_part.T).log_softmax(dim=1)
        fitting = (chances - 100 * (1 - batch.acts)).logsumexp(dim=1)
        acts = -((1 - SMOOTHING) * fitting + SMOOTHING * chances.mean(dim=1)).sum()
        return (acts + roles + boundaries) / BATCH

    def arrays(self) -> dict[str, object]:
        names = ("input", "token", "sentence", "role", "boundary", "segment")
        weights = {k: v for k, v in self.state_dict().items() if k.split(".")[0] in names}
        weights |= {"features": self.features.weight, "takes_role": self.takes_role}
        weights["act.weight"] = self.has_part @ self.act_part.weight
        weights["act.bias"] = self.has_part @ self.act_part.bias
        for name, own in zip(("forward", "backward"), self.lstm.all_weights, strict=True):
            weights[f"{name}.weight"], weights[f"{name}.recurrent"] = own[:2]
            weights[f"{name}.bias"] = own[2] + own[3]
        lists = {"labels": self.labels, "roles": self.roles, "acts": self.acts}
        return lists | {name: tensor.detach().numpy() for name, tensor in weights.items()}


class Batch(NamedTuple):
    #: For each token.
    labels: Tensor
    offsets: Tensor
    shares: Tensor
    words: Tensor
    roles: Tensor
    segments: Tensor
    #: For each utterance.
    context: Tensor
    #: For each segment: its utterance, which tokens it has, and which acts it may be.
    owners: Tensor
    inside: Tensor
    acts: Tensor


def batches(examples: Sequence[Example], model: Tagger) -> Iterator[Batch]:
    rows, words = {each: row for row, each in enumerate(model.labels)}, network.word_vectors()[0]

    @cache
    def encoded(labels: tuple[str, ...]) -> tuple[Tensor, Tensor]:
        known = torch.tensor([rows.get(label, 0) for label in labels])
        return known, torch.tensor(network.share_of(labels))

    @cache
    def allowed(patterns: tuple[str, ...]) -> Tensor:
        pattern = re.compile("|".join(patterns))
        return torch.tensor([float(bool(pattern.fullmatch(act))) for act in model.acts])

    def role(name: str | None) -> int:
        return model.roles.index(name) if name in model.roles else UNKNOWN

    for length in {len(each.features) for each in examples} - {0}:
        alike = [each for each in examples if len(each.features) == length]
        for start in range(0, len(alike), BATCH):
            group = alike[start : start + BATCH]
            labels = [encoded(token.labels) for each in group for token in each.features]
            segments = torch.tensor([each.segments for each in group])
            places = [(i, at) for i, each in enumerate(group) for at in set(each.segments)]
            yield Batch(
                torch.cat([known for known, _ in labels]),
                torch.tensor([0, *(len(known) for known, _ in labels[:-1])]).cumsum(0),
                torch.cat([shares for _, shares in labels]),
                torch.tensor([[words.get(f.word or "", 0) for f in e.features] for e in group]),
                torch.tensor([[*map(role, each.roles)] for each in group]),
                segments,
                torch.stack([encoded(each.context)[0] for each in group]),
                torch.tensor([owner for owner, _ in places]),
                torch.stack([(segments[owner] == at).float() for owner, at in places]),
                torch.stack([allowed(group[owner].acts[at]) for owner, at in places]),
            )


def train(lines: list[Line]) -> Tagger:
    chance = Random(0)
    torch.manual_seed(0)
    model = Tagger([example_of(line) for line in lines])
    tagged = [line for line in lines if line.parts[0].pieces[0].role is not None]
    phrases = [line for line in lines if line.parts[0].pieces[0].role is None]
    variants, asides = [], asides_in(tagged)
    for _ in range(VARIANTS):
        chosen = tagged + chance.sample(phrases, int(SHARE_OF_PHRASES * len(phrases)))
        chance.shuffle(chosen)
        variants.append(
            [*batches([example_of(vary(e, tagged, asides, chance)) for e in chosen], model)]
        )
    schedule = [variants[epoch % VARIANTS] for epoch in range(EPOCHS)]
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    steps = sum(map(len, schedule))
    rate = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, steps, pct_start=0.1)
    for epoch, variant in enumerate(schedule, 1):
        total = 0.0
        for batch in chance.sample(variant, len(variant)):
            optimiser.zero_grad()
            (loss := model.loss(batch)).backward()
            nn.utils.clip_grad_norm_(model.parameters(), 3.0)
            optimiser.step()
            rate.step()
            total += loss.item()
        print(f"Epoch {epoch}: loss {total / len(variant):.3f}", flush=True)
    return model


def _dropout(values: Tensor) -> Tensor:
    """Drop the same units all through an utterance, which is also quicker."""
    is_kept = torch.rand(len(values), 1, values.shape[2]) > DROPOUT
    return values * (is_kept / (1 - DROPOUT))


if __name__ == "__main__":
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    arrays.save(file := stamps.TAGGER / network.WEIGHTS, train(training_lines()).arrays())
    stamps.stamp(file, evidence())
