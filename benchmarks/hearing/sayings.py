"""Labelled clips, one after another in a scene, and what came of each."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, product
from statistics import median

import numpy as np

from benchmarks.hearing.versions import Fields, Rows, Version, share
from kortspill.intents import YES_OR_NO, Intent, Reading
from kortspill.models.recipe.clips import Case, read_cases
from kortspill.models.recipe.scenes import SCENES, Scene, Stage, pitched
from kortspill.voice.audio import Samples, read_recording

#: Each move is said as it was made, by a larger throat, and by a child's.
PITCHES = (1, 0.9, 1.2)
CLIPS_A_RECORDING = 170


@dataclass(frozen=True)
class Outcome:
    case: Case
    ended: float
    #: All that was passed on from its first sound until the next clip's.
    commands: list[Fields]

    @property
    def right(self) -> list[Fields]:
        return [each for each in self.commands if _reading(each) == _reading(self.case)]

    @property
    def at_once(self) -> list[Fields]:
        return [each for each in self.right if each["sure"]]

    @property
    def has_wrong_move(self) -> bool:
        """A card or a player that nobody named, without asking back."""
        meant = _reading(self.case)
        moves = (_reading(each) for each in self.commands if each["sure"])
        return any(each.is_move and not each.slots.items() <= meant.slots.items() for each in moves)

    @property
    def has_wrong_answer(self) -> bool:
        taken = (each["intent"] for each in self.commands if each["sure"])
        return any(each in YES_OR_NO and each != self.case["intent"] for each in taken)


def moves(options: Namespace, versions: Sequence[Version]) -> Rows:
    said = _said(options, ["move", "move with suits"], PITCHES)
    for name in options.scenes:
        heard = [outcomes(each, stage_for(options), SCENES[name], said) for each in versions]
        yield f"Moves heard, {name}", [share([bool(o.right) for o in each]) for each in heard]
        yield "… without asking back", [share([bool(o.at_once) for o in each]) for each in heard]
        yield "… wrong moves", [share([o.has_wrong_move for o in each]) for each in heard]
        yield "… passed on after, median", [_delay(each) for each in heard]


def others(options: Namespace, versions: Sequence[Version]) -> Rows:
    wanted = {"card alone": "A card alone", "command": "Commands", "free wording": "Free wordings"}
    unwanted = {"remark": "Remarks about cards", "broken off": "Broken-off moves"}
    for name in ("quiet", "radio"):
        said = _said(options, [*wanted, *unwanted], PITCHES)
        heard = [outcomes(each, stage_for(options), SCENES[name], said) for each in versions]
        for kind, title in (wanted | unwanted).items():
            groups = [[o for o in each if o.case["kind"] == kind] for each in heard]
            if kind in wanted:
                yield f"{title} heard, {name}", [share([bool(o.right) for o in g]) for g in groups]
            else:
                cells = [share([o.has_wrong_move for o in g]) for g in groups]
                yield f"{title} that made a move, {name}", cells


def answers(options: Namespace, versions: Sequence[Version]) -> Rows:
    """To a question of the table's. One that is doubted must be said again, so it is not taken."""
    said = _said(options, ["answer"], PITCHES)
    for name in options.scenes:
        heard = [
            outcomes(each, stage_for(options), SCENES[name], said, YES_OR_NO) for each in versions
        ]
        yield f"Yes or no taken, {name}", [share([bool(o.at_once) for o in each]) for each in heard]
        yield "… for the opposite", [share([o.has_wrong_answer for o in each]) for each in heard]


def stage_for(options: Namespace) -> Stage:
    """The same for every version."""
    talk = [read_recording(file) for file in sorted(options.talk.iterdir())]
    return Stage(talk, read_recording(options.dishes), np.random.default_rng(0))


def outcomes(
    version: Version,
    stage: Stage,
    scene: Scene,
    said: Sequence[tuple[Case, Samples]],
    expected: Sequence[str] = (),
) -> list[Outcome]:
    def table(pair: tuple[Case, Samples]) -> tuple[str, list[str]]:
        return pair[0]["game"] or "", pair[0]["names"]

    found = []
    for (game, names), group in groupby(sorted(said, key=table), table):
        pairs = list(group)
        for first in range(0, len(pairs), CLIPS_A_RECORDING):
            cases, clips = zip(*pairs[first : first + CLIPS_A_RECORDING], strict=True)
            sound, places = stage.record(scene, clips)
            heard = version.listen(sound, game, names, expected=expected)
            commands = [each for each in heard if each.get("intent", "none") != "none"]
            limits = [0, *(start for start, _ in places[1:]), np.inf]
            for at, (case, (_, end)) in enumerate(zip(cases, places, strict=True)):
                own = [each for each in commands if limits[at] < each["at"] <= limits[at + 1]]
                found.append(Outcome(case, end, own))
    return found


def _said(
    options: Namespace, kinds: Sequence[str], pitches: Sequence[float]
) -> list[tuple[Case, Samples]]:
    cases = [case for case in read_cases(options.clips) if case["kind"] in kinds]
    takes = [*product(pitches, cases)][:: options.every]
    return [(case, pitched(read_recording(options.clips / case["file"]), p)) for p, case in takes]


def _reading(fields: Fields) -> Reading:
    return Reading(Intent(fields["intent"]), fields["slots"])


def _delay(found: Sequence[Outcome]) -> str:
    delays = [each.at_once[0]["at"] - each.ended for each in found if each.at_once]
    return f"{median(delays):.2f} s" if delays else ""
