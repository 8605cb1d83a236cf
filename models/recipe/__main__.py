"""Rebuilds the embedded model: python -m kortspill.models.recipe WORK_FOLDER"""

import argparse
from pathlib import Path

from . import corpus, voices
from .export import export
from .train import train

ESPEAK_SHARDS, PIPER_SHARDS, STEPS = 30, 30, 12_200


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m kortspill.models.recipe", description=__doc__)
    add = parser.add_argument
    add("work", type=Path, help="for speech and checkpoints; a stopped run goes on from here")
    add("--common-voice", type=Path, help="a folder with one Common Voice folder a language")
    add("--speechocean", type=Path, help="the folder of speechocean762, which has children")
    add("--norwegian", type=Path, help="a folder of recordings, each with a .txt transcript")
    add("--steps", type=int, default=STEPS, help="training steps, of 90 seconds of speech each")
    add("--out", type=Path, default=Path(__file__).parent.parent / "nb", help="the model's folder")
    options = parser.parse_args()

    options.work.mkdir(parents=True, exist_ok=True)
    if options.common_voice:
        corpus.add_common_voice(options.work, options.common_voice)
    if options.speechocean:
        corpus.add_speechocean(options.work, options.speechocean)
    if options.norwegian:
        corpus.add_norwegian(options.work, options.norwegian)
    corpus.synthesise(options.work, "espeak", voices.say_with_espeak, ESPEAK_SHARDS)
    corpus.synthesise(options.work, "piper", voices.say_with_piper, PIPER_SHARDS)
    export(train(options.work, options.steps), options.out)
    print(f"Wrote {options.out}")


if __name__ == "__main__":
    main()
