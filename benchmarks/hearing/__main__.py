"""Measures how well the table hears, through the live loop.

    python -m benchmarks.hearing PART...

docs/figures.md says what each part measures, and what sound it needs.
"""

import argparse
from pathlib import Path

from benchmarks.hearing import decks, people, sayings, stock_whisper, talk
from kortspill.hearing.ear import ENGINES
from kortspill.models.recipe.people import Half
from kortspill.models.recipe.scenes import SCENES

#: Each part, and the options that it needs.
PARTS = {
    "moves": (sayings.moves, ["clips", "talk", "dishes"]),
    "others": (sayings.others, ["clips", "talk", "dishes"]),
    "answers": (sayings.answers, ["clips", "talk", "dishes"]),
    "decks": (decks.animals_and_ranks, ["talk", "dishes"]),
    "ranks": (people.ranks, ["recordings", "talk", "dishes"]),
    "words": (people.words, ["words", "talk", "dishes"]),
    "whisper": (stock_whisper.words, ["whisper", "words", "talk", "dishes"]),
    "learned": (people.learned, ["speakers", "talk", "dishes"]),
    "talk": (talk.beside_a_game, ["talk"]),
    "remarks": (talk.remarks, ["talk", "dishes"]),
    "endless": (talk.endless, ["speakers", "talk", "dishes"]),
}


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    add = parser.add_argument
    add("parts", nargs="+", choices=PARTS)
    add("--clips", type=Path, help="made by models/recipe/sayings.py, for the benchmark")
    add("--talk", type=Path, nargs="+", help="a folder for each kind of talk; scenes use the first")
    add("--dishes", type=Path, help="a recording of a kitchen")
    add("--words", type=Path, help="a folder of single words, with a manifest.tsv of file and text")
    add("--speakers", type=Path, nargs="+", help="other such, with a speaker, and many takes")
    add("--variants", action="store_true", help="learn from fewer or poorer examples too")
    add("--half", type=Half.__getitem__, default=Half.MEASURING, help="TUNING, for development")
    add("--recordings", type=Path, help="another such, where some of the words are ranks")
    add("--whisper", type=Path, help="a model folder for faster-whisper, which must be installed")
    add("--engine", choices=ENGINES, default="vosk")
    add("--scenes", nargs="+", choices=SCENES, default=SCENES, help="for moves and answers")
    add("--every", type=int, default=1, help="hear only every Nth clip")
    add("--hours", type=float, default=10, help="of endless talk")
    options = parser.parse_args()

    for part in options.parts:
        if missing := [name for name in PARTS[part][1] if not getattr(options, name)]:
            parser.error(f"{part} needs --{missing[0]}")
    for part in options.parts:
        for title, figure in PARTS[part][0](options):
            print(f"{title:64}{figure}", flush=True)


if __name__ == "__main__":
    main()
