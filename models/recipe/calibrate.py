"""Fits the weights of the decision to a model: python -m kortspill.models.recipe.calibrate

Real people's words, synthetic sentences and real talk go through the live loop, in several rooms.
Each command that comes out is a sample, right or wrong, of what its features are worth. Only the
tuning half of the real sound is used.
"""

import argparse
import hashlib
import json
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, groupby, product
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, special

from kortspill.commands.common import NOTHING
from kortspill.hearing.deciding import WEIGHTS_FILE, ConfirmThresholds
from kortspill.hearing.ear import EMBEDDED_MODEL, Ear
from kortspill.hearing.features import Context, Features
from kortspill.hearing.listener import Detection
from kortspill.hearing.meanings import is_half_a_move
from kortspill.models.nb import tuning
from kortspill.registry import GAMES
from kortspill.utterance import Situation
from kortspill.voice.audio import RATE, read_recording
from kortspill.voice.capture.frames import FRAME_S

from .clips import Case, read_cases
from .matches import Match, of_real_words
from .people import EXAMPLES, Half, Table, commands_in, heard_live, tables, talk_in
from .rooms import clatter
from .scenes import SCENES, Mixer, Scene, pitched

#: Each synthetic clip is heard in one of these.
ROOMS = (
    *[SCENES["quiet"], SCENES["kitchen"]] * 3,
    Scene(echo_s=0.7, crowd_db=11),
    Scene(radio_db=15),
    Scene(radio_db=11, echo_s=0.3),
    Scene(talk_s=1.8, gap_s=0.25, rest_s=0.8),
    Scene(talk_s=1.8, gap_s=0.45, rest_s=0.8, echo_s=0.3),
    Scene(talk_s=2, gap_s=0.9, rest_s=0.4),
)
#: One for each name at a table.
AMID_TALK = (
    Scene(radio_db=15),
    Scene(radio_db=11, echo_s=0.3),
    Scene(talk_s=2, gap_s=1.2, rest_s=0.4),
    Scene(talk_s=3, gap_s=2, rest_s=0.2, echo_s=0.3),
)
PITCHES = (0.92, 1, 1, 1.1, 1.2)
#: For each game: so long with a remark now and then, this far apart.
REMARKS_S, BETWEEN_REMARKS_S = 300, 6
#: Commands that are far less likely than anything worth asking about are samples too.
LEAST_CHANCE = 0.01
#: The model is surer of a synthesiser than of a person: of each sound, and in its leads.
PERSON_FITS_LESS, PERSON_LIKENESS, PERSON_LEADS = 0.4, 0.8, 0.85
#: An evening has more remarks for each command than these scenes have, and far more talk for
#: each lone word.
WEIGHT_OF_A_REMARK, WEIGHT_OF_A_WORD = 2, 4
#: A person's other words are in the learned voice too, and so are likelier to be taken for one.
WEIGHT_OF_ANOTHER_WORD = 3
#: So often a word is said by somebody else than the one whose voice is awaited.
ANOTHER_SPEAKS = 0.12
Bounds = Mapping[str, tuple[float | None, float | None]]
#: The weights whose sign is known, whatever a few samples may suggest.
BOUNDS: Bounds = {
    **dict.fromkeys([*vars(Context()), "cut_out"], (None, 0)),
    **dict.fromkeys(["likeness", "fit", "fit_a_sound", "familiarity", "lead_over_all"], (0, None)),
}
#: Here only a move is ever clear. Clear talk, as from a newsreader, must be doubted too.
SENTENCE_BOUNDS: Bounds = {**BOUNDS, "talkative": (None, -1.5)}


@dataclass(frozen=True)
class Sample:
    features: Features
    #: The true answers to the decision's two questions, as far as they arise.
    answers: Mapping[str, bool]
    source: Literal["synthesiser", "person", "talk"]

    @property
    def is_a_word(self) -> bool:
        return "familiarity" in self.features["a_command"]

    @property
    def is_amid_talk(self) -> bool:
        return self.features["a_command"]["talkative"] > 0.4

    @property
    def weight(self) -> float:
        if self.source != "talk":
            is_learned = self.features["a_command"].get("is_learned")
            return WEIGHT_OF_ANOTHER_WORD if is_learned and not self.answers["a_command"] else 1
        return (1 if self.is_amid_talk else WEIGHT_OF_A_REMARK) * WEIGHT_OF_A_WORD**self.is_a_word

    def as_said_by_a_person(self) -> "Sample":
        """Return a sentence with a person's poorer fit, since no person's has been recorded."""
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
    add = parser.add_argument
    add("clips", type=Path, help="made by sayings.py, for calibration")
    add("--words", type=Path, required=True, help="single Norwegian words: see people.py")
    add("--speakers", type=Path, nargs="+", required=True, help="words said again and again")
    add("--talk", type=Path, nargs="+", required=True, help="a folder for each kind of talk")
    add("--model", type=Path, default=EMBEDDED_MODEL)
    options = parser.parse_args()

    ear = Ear("vosk", str(options.model), tables=len(GAMES) + 1)
    cases, rng = read_cases(options.clips), np.random.default_rng(0)
    talk = [sound for folder in options.talk for sound in talk_in(folder, Half.TUNING)]
    mixer = Mixer(talk, clatter(60 * RATE, rng), rng)
    speakers = [table for each in options.speakers for table in tables(each, Half.TUNING)]

    matches = [*of_real_words(ear, mixer, speakers)]
    lenient = ConfirmThresholds(*[LEAST_CHANCE] * 3)
    ear.decide = replace(ear.decide, voice=voice_weights(matches), confirm_from=lenient)
    samples = [
        *from_clips(ear, mixer, options.clips, cases),
        *from_people(ear, mixer, [*tables(options.words, Half.TUNING), *speakers]),
        *from_talk(ear, mixer, tuple(cases[0]["names"])),
    ]
    write_weights(options.model, samples, ear.decide.voice)


def from_clips(ear: Ear, mixer: Mixer, folder: Path, cases: Sequence[Case]) -> Iterator[Sample]:
    takes = [(case["game"] or "", ROOMS[mixer.rng.integers(len(ROOMS))], case) for case in cases]
    takes.sort(key=lambda take: (take[0], repr(take[1])))
    for (game, scene), group in groupby(takes, lambda take: take[:2]):
        said = [case for _, _, case in group]
        clips = [read_recording(folder / case["file"]) for case in said]
        sound, places = mixer.record(scene, [pitched(c, mixer.rng.choice(PITCHES)) for c in clips])
        for utterance in commands_in(ear, sound, Situation(game or None, tuple(said[0]["names"]))):
            middle = (utterance.span.start + utterance.span.end) / 2 * FRAME_S
            placed = zip(said, places, strict=True)
            case = next((each for each, (start, end) in placed if start < middle < end), None)
            if sample := _labelled(utterance, case):
                yield sample


def from_people(ear: Ear, mixer: Mixer, seated: Sequence[Table]) -> Iterator[Sample]:
    """Say each word in an unknown voice or after examples, and half the names amid talk too."""
    quiet, kitchen, rng = SCENES["quiet"], SCENES["kitchen"], mixer.rng
    for number, table in enumerate(seated):
        takes = int(rng.choice([1, EXAMPLES, EXAMPLES, EXAMPLES])) if table.speaker else 0
        teacher = table.of_another(seated) if takes and rng.random() < ANOTHER_SPEAKS else table
        situation = teacher.learned(ear, mixer, (quiet, kitchen)[rng.integers(2)], takes)
        trials = [*product(table.said(), [kitchen] if takes else [quiet, kitchen])]
        names = [(name, each[-1]) for name, each in table.names.items()]
        trials += zip(names, AMID_TALK, strict=True) if number % 2 else ()
        for (name, recording), scene in trials:
            said = heard_live(ear, mixer, scene, recording, situation)
            for each in said.in_the_word:
                is_right = each.heard.command.slots == {"player": name}
                # A sentence that is heard in a lone word was no more said than one heard in talk.
                is_a_command = is_right or (bool(name) and " " not in each.heard.text)
                answers = {"this_one": is_right} if is_a_command else {}
                yield Sample(each.verdict.features, answers | {"a_command": is_a_command}, "person")
            for each in said.in_the_noise:
                yield Sample(each.verdict.features, {"a_command": False}, "person")


def from_talk(ear: Ear, mixer: Mixer, names: tuple[str, ...]) -> Iterator[Sample]:
    remarks = [mixer.chat(REMARKS_S, BETWEEN_REMARKS_S) for _ in GAMES]
    for game, sound in zip(cycle(GAMES), [*remarks, *mixer.talk]):
        for utterance in commands_in(ear, sound, Situation(game, names)):
            yield Sample(utterance.verdict.features, {"a_command": False}, "talk")


def voice_weights(matches: Sequence[Match]) -> dict[str, float]:
    """Fit the log odds of a match, less those of any word's being the one said."""
    features, answers = zip(*matches, strict=True)
    weights = _fitted(features, answers, [1] * len(answers), {}, penalty=0.003)
    prior = math.log(sum(answers) / (len(answers) - sum(answers)))
    return weights | {"bias": round(weights["bias"] - prior, 3)}


def write_weights(model: Path, samples: Sequence[Sample], voice: Mapping[str, float]) -> None:
    words = [each for each in samples if each.is_a_word]
    sentences = [each for each in samples if not each.is_a_word]
    # Amid talk, a person's command cannot be told from a chance likeness, and is better lost.
    alone = [each for each in sentences if each.source == "synthesiser" and not each.is_amid_talk]
    sentences += [each.as_said_by_a_person() for each in alone]
    content = {
        "model": hashlib.sha256((model / "am/final.mdl").read_bytes()).hexdigest(),
        "samples": {"sentence": len(sentences), "word": len(words)},
        "weights": {
            "sentence": _for_each(sentences, SENTENCE_BOUNDS),
            "word": _for_each(words),
            "voice": voice,
        },
    }
    (model / WEIGHTS_FILE).write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")
    print(f"Wrote {model / WEIGHTS_FILE}")


def _labelled(utterance: Detection, case: Case | None) -> Sample | None:
    """Label an utterance by `case`, the clip that was playing."""
    command, found = utterance.heard.command, utterance.verdict.features
    if case and case["kind"] == "broken off" and is_half_a_move(command):
        return Sample(found, {"a_command": True, "this_one": True}, "synthesiser")
    if case is None or case["intent"] == NOTHING.intent:
        return Sample(found, {"a_command": False}, "synthesiser" if case else "talk")
    is_same_intent = command.intent == case["intent"]
    if is_same_intent and command.slots.items() < case["slots"].items():
        return None  # Neither right nor wrong, since the table asks for the rest.
    is_right = is_same_intent and command.slots == case["slots"]
    return Sample(found, {"a_command": True, "this_one": is_right}, "synthesiser")


def _for_each(samples: Sequence[Sample], bounds: Bounds = BOUNDS) -> dict[str, dict[str, float]]:
    """Fit the weights for each of the two questions."""
    weights = {}
    for question in samples[0].features:
        asked = [each for each in samples if question in each.answers]
        features = [each.features[question] for each in asked]
        answers = [each.answers[question] for each in asked]
        weights[question] = _fitted(features, answers, [each.weight for each in asked], bounds)
    return weights


def _fitted(
    features: Sequence[Mapping[str, float]],
    answers: Sequence[bool],
    weights: Sequence[float],
    bounds: Bounds,
    penalty: float = 0.3,
) -> dict[str, float]:
    """Fit a logistic regression, with some of its weights within bounds."""
    names = [*features[0]]
    signed = np.array([[each[name] for name in names] for each in features], float)
    signed *= np.where(answers, 1, -1)[:, None]

    def loss(fitted: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        margins = signed @ fitted
        slope = penalty * fitted - (special.expit(-margins) * weights) @ signed
        return np.logaddexp(0, -margins) @ weights + penalty * fitted @ fitted / 2, slope

    limits = [bounds.get(name, (None, None)) for name in names]
    best = optimize.minimize(loss, np.zeros(len(names)), jac=True, bounds=limits, tol=1e-12)
    return dict(zip(names, best.x.round(3).tolist(), strict=True))


if __name__ == "__main__":
    main()
