"""Rebuilds the embedded model: python -m kortspill.models.recipe WORK_FOLDER"""

import argparse
import multiprocessing
import time
from pathlib import Path

from . import corpus
from .export import export
from .texts import read_lexicon
from .train import train

STEPS = 6800


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m kortspill.models.recipe", description=__doc__)
    add = parser.add_argument
    add("work", type=Path, help="for speech and checkpoints; a stopped run goes on from here")
    add("--lexicon", type=Path, help="Norwegian words with their IPA")
    add("--kokoro-voices", type=Path, help="the folder of Kokoro's .bin files")
    add("--noise", type=Path, nargs="+", default=[], help="recordings without words, or folders")
    add("--common-voice", type=Path, help="a folder with one Common Voice folder a language")
    add("--speechocean", type=Path, help="the folder of speechocean762, which has children")
    add("--norwegian", type=Path, help="a folder of recordings, each with a .txt transcript")
    add("--steps", type=int, default=STEPS, help="training steps, of 90 seconds of speech each")
    add("--out", type=Path, default=Path(__file__).parent.parent / "nb", help="the model's folder")
    options = parser.parse_args()

    options.work.mkdir(parents=True, exist_ok=True)
    lexicon = read_lexicon(options.lexicon) if options.lexicon else {}
    sources = options.work, lexicon, options.kokoro_voices
    synthesis = multiprocessing.get_context("spawn").Process(
        target=corpus.synthesise, args=sources, daemon=True
    )
    synthesis.start()
    if options.common_voice:
        corpus.add_common_voice(options.work, options.common_voice)
    if options.speechocean:
        corpus.add_speechocean(options.work, options.speechocean)
    if options.norwegian:
        corpus.add_norwegian(options.work, options.norwegian)
    if options.noise:
        corpus.add_noise(options.work, options.noise)
    while synthesis.is_alive() and not any(options.work.glob("piper-*.shard")):
        time.sleep(1)
    if synthesis.exitcode:
        raise SystemExit("The synthesisers failed: see above.")
    export(train(options.work, options.steps), options.out)
    print(f"Wrote {options.out}")


if __name__ == "__main__":
    main()
