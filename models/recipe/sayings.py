"""Synthesises labelled table talk, in voices and with names that training never had.

python -m kortspill.models.recipe.sayings PURPOSE FOLDER LEXICON KOKORO_VOICES

PURPOSE is calibration, benchmark, suits or answers.
"""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from random import Random

import soundfile

from kortspill.lang.nb.parser import is_game_word
from kortspill.registry import GAMES

from . import voices
from .clips import RATE, Case, Clip
from .texts import HELD_OUT_NAMES, HERE, read_lexicon

PHRASES = HERE.parent / "phrases"
PHRASE_NAMES = ("Kari", "Petter", "Åse", "Ole Martin", "Bjørn")
TEMPLATES = json.loads((HERE / "sayings.json").read_bytes())
WITH_SUITS = "move with suits"


@dataclass(frozen=True)
class Purpose:
    names: tuple[str, ...]
    kokoro_voices: tuple[str, ...]
    #: Of each Kokoro clip's kind, this many more are said by Piper and espeak, which are quicker.
    others: int
    counts: dict[str, int]
    #: The files that the kinds without a template are drawn from.
    phrases: dict[str, str]


PURPOSES = {
    "calibration": Purpose(
        HELD_OUT_NAMES[:5],
        voices.CALIBRATION_VOICES,
        2,
        {"move": 90, WITH_SUITS: 45, "card alone": 25, "command": 35, "free wording": 35}
        | {"remark": 45, "chatter": 20, "broken off": 10, "other word": 50},
        {
            "free wording": "validation/batch-5",
            "remark": "remarks",
            "chatter": "validation/batch-5",
        },
    ),
    "benchmark": Purpose(
        HELD_OUT_NAMES[5:10],
        voices.BENCHMARK_VOICES,
        0,
        {"move": 334, "card alone": 30, "command": 40, "free wording": 40}
        | {"remark": 40, "broken off": 16},
        {"free wording": "validation/spoken", "remark": "validation/remarks"},
    ),
    "suits": Purpose(HELD_OUT_NAMES[5:10], voices.BENCHMARK_VOICES, 0, {WITH_SUITS: 100}, {}),
    "answers": Purpose(HELD_OUT_NAMES[5:10], voices.BENCHMARK_VOICES, 0, {"answer": 60}, {}),
}


def write_cases(purpose: str, folder: Path, lexicon: Path, kokoro_voices: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    clips = _said(PURPOSES[purpose], Random(purpose), lexicon, kokoro_voices)
    with (folder / "clips.jsonl").open("w", encoding="utf-8") as manifest:
        for number, (case, clip) in enumerate(clips):
            if clip and clip.samples.any():  # espeak is silent now and then.
                case["file"] = f"{number:04}.flac"
                soundfile.write(folder / case["file"], clip.samples, RATE)
                print(json.dumps(case, ensure_ascii=False), file=manifest, flush=True)


def _said(
    purpose: Purpose, rng: Random, lexicon_file: Path, kokoro_voices: Path
) -> Iterator[tuple[Case, Clip | None]]:
    lexicon = read_lexicon(lexicon_file)
    words = [word for word in lexicon if 3 <= len(word) <= 10 and not is_game_word(word)]
    kinds = [kind for kind, count in purpose.counts.items() for _ in range(count)]
    for kind in rng.sample(kinds, len(kinds)):
        case, voice = _case(kind, purpose, rng, words), rng.choice(purpose.kokoro_voices)
        clip = voices.say_with_kokoro(case["text"], rng, lexicon, kokoro_voices, voice)
        yield case | {"voice": voice}, clip
        for _ in range(purpose.others):
            case = _case(kind, purpose, rng, words)
            if rng.random() < 0.3:
                voice = voices.HELD_OUT_PIPER_VOICE
                clip = voices.say_with_piper(case["text"], rng, lexicon, voice)
            else:
                voice = rng.choice(voices.HELD_OUT_VARIANTS)
                clip = voices.say_with_espeak(case["text"], rng, voice)
            yield case | {"voice": voice}, clip


def _case(kind: str, purpose: Purpose, rng: Random, words: list[str]) -> Case:
    names = rng.sample(purpose.names, len(purpose.names))
    if kind in TEMPLATES:
        game, text, intent, slots = rng.choice(TEMPLATES[kind])
        rank, forms = rng.choice([*TEMPLATES["ranks"].items()])
        values = dict(zip(TEMPLATES["forms"], forms, strict=True), name=names[0], rank=rank)
        if kind == WITH_SUITS:
            suits = rng.choices([*TEMPLATES["suits"].items()], k=2)
            values |= zip(("suit", "colour", "new_suit", "new_colour"), chain(*suits), strict=True)
        text = text.format(**values)
        slots = {key: v.format(**values) if isinstance(v, str) else v for key, v in slots.items()}
    elif kind == "other word":
        game, text, intent, slots = rng.choice([*GAMES]), f"{rng.choice(words)}.", "none", {}
    else:
        phrase = rng.choice(_phrases(purpose.phrases[kind], commands=kind == "free wording"))
        game, intent, slots = phrase["game"], phrase["intent"], dict(phrase["slots"])
        seats = dict(zip(PHRASE_NAMES, names, strict=True))
        text = re.sub("|".join(seats), lambda name: seats[name[0]], phrase["text"])
        if "player" in slots:
            slots["player"] = seats[slots["player"]]
    table = {"game": game, "names": purpose.names}
    return {"kind": kind, "text": text, **table, "intent": intent, "slots": slots}


def _phrases(name: str, *, commands: bool) -> list[Case]:
    lines = (PHRASES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [
        phrase
        for phrase in map(json.loads, lines)
        if (phrase["intent"] != "none") == commands and re.fullmatch(r"\D{2,70}", phrase["text"])
    ]


if __name__ == "__main__":
    if len(sys.argv) != 5 or sys.argv[1] not in PURPOSES:
        sys.exit(__doc__)
    write_cases(sys.argv[1], *map(Path, sys.argv[2:]))
