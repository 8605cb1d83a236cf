"""Fits the weights of the decision to a model: python -m kortspill.models.recipe.calibrate

Clips in voices that the model has not heard go through the live loop, in rooms with other talk.
Each command that comes out is an example, right or wrong, of what its features are worth.
"""

import argparse
import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, product
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from kortspill.commands.common import NOTHING
from kortspill.hearing.deciding import WEIGHTS_FILE, ConfirmThresholds
from kortspill.hearing.ear import EMBEDDED_MODEL, Ear
from kortspill.hearing.features import Features
from kortspill.hearing.listener import Detection, Listener
from kortspill.hearing.meanings import is_half_a_move
from kortspill.models.nb import tuning
from kortspill.registry import GAMES
from kortspill.utterance import Situation
from kortspill.voice.audio import RATE, Samples, read_recording
from kortspill.voice.capture.frames import FRAME_S, recorded_frames

from .clips import Case, read_cases
from .rooms import clatter
from .scenes import SCENES, Mixer, Scene, pitched, trimmed

#: Every clip is heard in one of the easy rooms, and in one of the hard.
EASY = (SCENES["quiet"], SCENES["kitchen"])
HARD = (
    Scene(echo_s=0.7, crowd_db=11),
    Scene(radio_db=15),
    Scene(radio_db=11, echo_s=0.3),
    Scene(talk_s=1.8, gap_s=0.25, rest_s=0.8),
    Scene(talk_s=1.8, gap_s=0.45, rest_s=0.8, echo_s=0.3),
    Scene(talk_s=2, gap_s=0.9, rest_s=0.4),
)
PITCHES = (0.92, 1, 1, 1.1, 1.2)
#: Of talk alone, for each game and each usual pause: a conversation, and a remark now and then.
TALK_S, PAUSES_S = 420, (0.5, 6)
#: Common Voice languages that the model was not trained on. Swedish is kept for measuring.
LANGUAGES = ("br", "cv", "fy-NL", "ga-IE", "hsb", "ky", "mt", "rm-sursilv", "rm-vallader", "sah")
#: Commands that are far less likely than anything worth asking about are examples too.
LEAST_CHANCE = 0.04
#: The model is surer of a synthesiser than of a person: of each sound, and in its leads.
PERSON_FITS_LESS, PERSON_LIKENESS, PERSON_LEADS = 0.4, 0.8, 0.85
#: An evening has far more talk for each command than these scenes have, and more remarks still.
WEIGHT_OF_TALK, WEIGHT_OF_A_REMARK = 3, 12


@dataclass(frozen=True)
class Example:
    features: Features
    #: The true answers to the decision's two questions, as far as they arise.
    answers: Mapping[str, bool]
    #: Whether it came from one of the clips, and not from the talk round them.
    is_a_clip: bool = True

    @property
    def is_amid_talk(self) -> bool:
        return self.features["a_command"]["talkative"] > 0.4

    @property
    def weight(self) -> float:
        if self.is_a_clip:
            return 1
        return WEIGHT_OF_TALK if self.is_amid_talk else WEIGHT_OF_A_REMARK

    def as_said_by_a_person(self) -> "Example":
        first, second = dict(self.features["a_command"]), dict(self.features["this_one"])
        first["likeness"] = second["likeness"] = PERSON_LIKENESS * first["likeness"]
        first["lead_over_talk"] *= PERSON_LEADS
        second["lead_over_rival"] *= PERSON_LEADS
        second["fit_a_sound"] -= PERSON_FITS_LESS
        brevity = first["brevity"]
        sounds = tuning.FEW_SOUNDS / brevity if brevity < 1 else tuning.FEW_SOUNDS - 1
        first["fit"] = min(first["fit"], second["fit_a_sound"] * sounds)
        return replace(self, features={"a_command": first, "this_one": second})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clips", type=Path, help="made by sayings.py, for calibration")
    parser.add_argument("common_voice", type=Path, help="with one Common Voice folder a language")
    parser.add_argument("--model", type=Path, default=EMBEDDED_MODEL)
    options = parser.parse_args()

    ear = Ear("vosk", str(options.model), tables=len(GAMES) + 1)
    ear.decide = replace(ear.decide, confirm_from=ConfirmThresholds(*[LEAST_CHANCE] * 3))
    cases = read_cases(options.clips)
    mixer = mixer_for(options.common_voice, options.clips, cases)
    examples = [*from_clips(ear, mixer, options.clips, cases), *from_talk(ear, mixer, cases)]
    write_weights(options.model, examples)


def mixer_for(common_voice: Path, folder: Path, cases: Sequence[Case]) -> Mixer:
    """Gather background talk: real but foreign, or Norwegian but synthetic."""
    files = [
        path for each in LANGUAGES for path in sorted(common_voice.glob(f"{each}/clips/*"))[:40]
    ]
    if not files:
        raise SystemExit(f"{common_voice} holds no Common Voice: sought {LANGUAGES[0]}/clips/")
    files += [folder / case["file"] for case in cases if case["kind"] in ("chatter", "remark")]
    rng = np.random.default_rng(0)
    return Mixer([trimmed(read_recording(file)) for file in files], clatter(60 * RATE, rng), rng)


def from_clips(ear: Ear, mixer: Mixer, folder: Path, cases: Sequence[Case]) -> Iterator[Example]:
    takes = [
        (case["game"] or "", rooms[mixer.rng.integers(len(rooms))], case)
        for case in cases
        for rooms in (EASY, HARD)
    ]
    takes.sort(key=lambda take: (take[0], repr(take[1])))
    for (game, scene), group in groupby(takes, lambda take: take[:2]):
        said = [case for _, _, case in group]
        clips = [read_recording(folder / case["file"]) for case in said]
        sound, places = mixer.record(scene, [pitched(c, mixer.rng.choice(PITCHES)) for c in clips])
        for utterance in _commands(ear, sound, Situation(game or None, tuple(said[0]["names"]))):
            middle = (utterance.span.start + utterance.span.end) / 2 * FRAME_S
            placed = zip(said, places, strict=True)
            case = next((each for each, (start, end) in placed if start < middle < end), None)
            if example := _example(utterance, case):
                yield example


def from_talk(ear: Ear, mixer: Mixer, cases: Sequence[Case]) -> Iterator[Example]:
    for game, pause_s in product(GAMES, PAUSES_S):
        table = Situation(game, tuple(cases[0]["names"]))
        for utterance in _commands(ear, mixer.chat(TALK_S, pause_s), table):
            yield Example(utterance.verdict.features, {"a_command": False}, is_a_clip=False)


def write_weights(model: Path, examples: Sequence[Example]) -> None:
    # Amid talk, a person's command cannot be told from a chance likeness, and is better lost.
    alone = [each for each in examples if each.is_a_clip and not each.is_amid_talk]
    examples = [*examples, *(each.as_said_by_a_person() for each in alone)]
    content = {
        "model": hashlib.sha256((model / "am/final.mdl").read_bytes()).hexdigest(),
        "examples": len(examples),
        "weights": {question: _fitted(question, examples) for question in examples[0].features},
    }
    (model / WEIGHTS_FILE).write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")
    print(f"Wrote {model / WEIGHTS_FILE}")


def _commands(ear: Ear, sound: Samples, situation: Situation) -> Iterator[Detection]:
    heard = Listener(ear, lambda: situation).listen(recorded_frames(sound))
    return (each for each in heard if each.verdict.is_command)


def _example(utterance: Detection, case: Case | None) -> Example | None:
    """Label an utterance by `case`, the clip that was playing."""
    command, found = utterance.heard.command, utterance.verdict.features
    if case and case["kind"] == "broken off" and is_half_a_move(command):
        return Example(found, {"a_command": True, "this_one": True})
    if case is None or case["intent"] == NOTHING.intent:
        return Example(found, {"a_command": False}, is_a_clip=case is not None)
    is_same_intent = command.intent == case["intent"]
    if is_same_intent and command.slots.items() < case["slots"].items():
        return None  # Neither right nor wrong, since the table asks for the rest.
    return Example(
        found, {"a_command": True, "this_one": is_same_intent and command.slots == case["slots"]}
    )


def _fitted(question: str, examples: Sequence[Example]) -> dict[str, float]:
    asked = [each for each in examples if question in each.answers]
    rows = np.array([[*each.features[question].values()] for each in asked], float)
    model = LogisticRegression(C=3, fit_intercept=False, max_iter=5000)
    answers = [each.answers[question] for each in asked]
    (weights,) = model.fit(rows, answers, [each.weight for each in asked]).coef_
    return dict(zip(asked[0].features[question], weights.round(3).tolist(), strict=True))


if __name__ == "__main__":
    main()
