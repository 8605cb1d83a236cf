"""Measures what comes of labelled clips, played one after another in a scene."""

from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby, product
from pathlib import Path
from statistics import median

import numpy as np

from benchmarks.hearing.live import load_ear
from kortspill.commands.base import Command
from kortspill.commands.common import No, Yes
from kortspill.engine.cards import Deck
from kortspill.hearing.listener import Detection
from kortspill.models.recipe.clips import Case, read_cases
from kortspill.models.recipe.people import Half, commands_in, talk_in
from kortspill.models.recipe.scenes import SCENES, Mixer, pitched
from kortspill.utterance import Example, Situation
from kortspill.voice.audio import Samples, read_recording

#: Each move is said as it was made, by a larger throat, and by a child's.
PITCHES = (1, 0.9, 1.2)
CLIPS_A_RECORDING = 170

#: Titles and their figures.
Rows = Iterator[tuple[str, str]]


@dataclass(frozen=True)
class Outcome:
    case: Case
    ended: float
    #: All that was emitted from its first sound until the next clip's.
    commands: list[Detection]

    def is_meant(self, command: Command) -> bool:
        return (command.intent, command.slots) == (self.case["intent"], self.case["slots"])

    @property
    def right(self) -> list[Detection]:
        return [each for each in self.commands if self.is_meant(each.heard.command)]

    @property
    def at_once(self) -> list[Detection]:
        return [each for each in self.right if each.heard.sure]

    @property
    def acted_on(self) -> list[Command]:
        return [each.heard.command for each in self.commands if each.heard.sure]

    @property
    def has_wrong_move(self) -> bool:
        """Whether a card or a player that nobody named was acted on."""
        named = self.case["slots"].items()
        return any(each.names_a_card and not each.slots.items() <= named for each in self.acted_on)

    @property
    def has_wrong_answer(self) -> bool:
        return any(isinstance(each, Yes | No) and not self.is_meant(each) for each in self.acted_on)


def moves(options: Namespace) -> Rows:
    said = _said(options, ["move", "move with suits"])
    for scene in options.scenes:
        heard = outcomes(options, scene, said)
        yield f"Moves heard, {scene}", share(each.right for each in heard)
        yield "… without asking back", share(each.at_once for each in heard)
        yield "… wrong moves", share(each.has_wrong_move for each in heard)
        if delays := [each.at_once[0].at - each.ended for each in heard if each.at_once]:
            yield "… passed on after, median", f"{median(delays):.2f} s"


def others(options: Namespace) -> Rows:
    wanted = {"card alone": "A card alone", "command": "Commands", "free wording": "Free wordings"}
    unwanted = {"remark": "Remarks about cards", "broken off": "Broken-off moves"}
    said = _said(options, [*wanted, *unwanted])
    for scene in ("quiet", "radio"):
        heard = outcomes(options, scene, said)
        for kind, title in (wanted | unwanted).items():
            group = [each for each in heard if each.case["kind"] == kind]
            if kind in wanted:
                yield f"{title} heard, {scene}", share(each.right for each in group)
            else:
                yield f"{title} that made a move, {scene}", share(e.has_wrong_move for e in group)


def answers(options: Namespace) -> Rows:
    """Answer an open question. An answer that is doubted must be said again, so it is not taken."""
    said = _said(options, ["answer"])
    for scene in options.scenes:
        heard = outcomes(options, scene, said, (Yes(), No()))
        yield f"Yes or no taken, {scene}", share(each.at_once for each in heard)
        yield "… for the opposite", share(each.has_wrong_answer for each in heard)


def mixer_for(options: Namespace) -> Mixer:
    return Mixer(*_noise(options.talk[0], options.half, options.dishes), np.random.default_rng(0))


@cache
def _noise(talk: Path, half: Half, dishes: Path) -> tuple[list[Samples], Samples]:
    return talk_in(talk, half), read_recording(dishes)


def outcomes(
    options: Namespace,
    scene: str,
    said: Sequence[tuple[Case, Samples]],
    expected: tuple[Command, ...] = (),
    deck: Deck = Deck.USUAL,
    voice: tuple[Example, ...] = (),
) -> list[Outcome]:
    def table(pair: tuple[Case, Samples]) -> tuple[str, tuple[str, ...]]:
        return pair[0]["game"] or "", tuple(pair[0]["names"])

    mixer, found = mixer_for(options), []
    for (game, names), group in groupby(sorted(said, key=table), table):
        pairs = list(group)
        situation = Situation(game or None, names, expected=expected, deck=deck, voice=voice)
        for first in range(0, len(pairs), CLIPS_A_RECORDING):
            cases, clips = zip(*pairs[first : first + CLIPS_A_RECORDING], strict=True)
            sound, places = mixer.record(SCENES[scene], clips)
            commands = commands_in(load_ear(options.engine), sound, situation)
            limits = [0, *(start for start, _ in places[1:]), np.inf]
            for at, (case, (_, end)) in enumerate(zip(cases, places, strict=True)):
                own = [each for each in commands if limits[at] < each.at <= limits[at + 1]]
                found.append(Outcome(case, end, own))
    return found


def share(results: Iterable[object]) -> str:
    """Format the share of the results that are true."""
    hits = [bool(each) for each in results]
    return f"{sum(hits) / len(hits):.1%} ({sum(hits)}/{len(hits)})" if hits else ""


def _said(options: Namespace, kinds: Sequence[str]) -> list[tuple[Case, Samples]]:
    cases = [case for case in read_cases(options.clips) if case["kind"] in kinds]
    takes = [*product(PITCHES, cases)][:: options.every]
    return [(case, pitched(read_recording(options.clips / case["file"]), p)) for p, case in takes]
