"""Fits the projection in which voices are compared: python -m kortspill.models.recipe.projection

Synthetic clips are heard clean and in a noisy room. Discriminant analysis of the hidden layer then
keeps the directions in which frames differ much from each other, and little from their noisy twins.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy import linalg

from kortspill.hearing.ear import EMBEDDED_MODEL
from kortspill.voice.audio import RATE, Samples, read_recording
from kortspill.voice.recognition.acoustics import PROJECTION_FILE, Acoustics
from kortspill.voice.recognition.network import Matrix
from kortspill.voice.recognition.vosk_recogniser import VoskModel

from .clips import read_cases
from .rooms import clatter
from .scenes import Mixer, Scene, pitched, trimmed

DIMENSIONS = 96
REGULARISATION = 0.1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clips", type=Path, help="made by sayings.py, for calibration")
    parser.add_argument("--model", type=Path, default=EMBEDDED_MODEL)
    options = parser.parse_args()

    clips = [read_recording(options.clips / case["file"]) for case in read_cases(options.clips)]
    twins = _clean_and_noisy(Acoustics(VoskModel(options.model)), [*map(trimmed, clips)])
    np.save(options.model / PROJECTION_FILE, _fitted(*twins).astype(np.float16))
    print(f"Wrote {options.model / PROJECTION_FILE}")


def _clean_and_noisy(acoustics: Acoustics, clips: Sequence[Samples]) -> tuple[Matrix, Matrix]:
    rng = np.random.default_rng(0)
    mixer, quiet = Mixer(clips, clatter(60 * RATE, rng), rng), Scene(rest_s=0.1)
    clean: list[Matrix] = []
    noisy: list[Matrix] = []
    for clip in clips:
        room = replace(quiet, echo_s=rng.uniform(0.3, 0.6), crowd_db=rng.uniform(11, 17))
        said = [pitched(clip, rng.uniform(0.92, 1.2))]
        for frames, scene in (clean, quiet), (noisy, room):
            frames.append(acoustics.analyse(mixer.record(scene, said)[0]).hidden)
    return np.vstack(clean), np.vstack(noisy)


def _fitted(clean: Matrix, noisy: Matrix) -> Matrix:
    """Return the weights, with the bias as a last row."""
    scale = noisy.std(axis=0)
    shared, disturbed = (clean + noisy) / 2 / scale, (clean - noisy) / scale
    within = disturbed.T @ disturbed / (2 * len(clean)) + REGULARISATION * np.eye(len(scale))
    ratios, directions = linalg.eigh(np.cov(shared.T), within)
    weight = directions[:, -DIMENSIONS:] / np.sqrt(ratios[-DIMENSIONS:])  # All count alike.
    return np.vstack([weight / scale[:, None], -shared.mean(axis=0) @ weight])


if __name__ == "__main__":
    main()
