"""Makes the clips for benchmarks/hearing.py, in voices and with names that the model never met.

python benchmarks/hearing_clips.py DATA CLIPS [SEED]

DATA holds recordings/manifest.tsv, with a `file` and a `text` for each recording of a person.
It needs what the model's recipe needs. A third of the clips get noise at 10 dB.
"""

import csv
import json
import re
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import soundfile
from scipy import signal

from kortspill.models.recipe import voices
from kortspill.models.recipe.texts import HELD_OUT_NAMES
from kortspill.voice.audio import RATE, Samples, read_recording, resample

Case = dict[str, Any]

GO_FISH, AGURK = "hopp-i-havet", "agurk"
PHRASE_NAMES = ("Kari", "Petter", "Åse", "Ole Martin", "Bjørn")
TABLES = (HELD_OUT_NAMES[:5], HELD_OUT_NAMES[5:10], HELD_OUT_NAMES[10:15])
SENTENCES = json.loads(Path(__file__).with_name("hearing_sentences.json").read_bytes())
UNSEEN = Path(__file__).parent.parent / "tests" / "phrases" / "unseen"
COUNTS = {"command": 112, "free wording": 60, "chatter": 24, "remark": 20, "broken off": 20}
#: Where the other texts come from: files that neither the parser nor the ear has learned from.
PHRASES = {"free wording": "spoken", "chatter": "batch-6", "remark": "remarks"}


def main(data: Path, folder: Path, seed: int) -> None:
    rng = Random(seed)
    folder.mkdir(parents=True, exist_ok=True)
    clips = chain(_synthetic(rng), _people(data / "recordings", rng))
    clips = (clip for clip in clips if clip[1].any())  # espeak is silent now and then.
    with (folder / "clips.jsonl").open("w", encoding="utf-8") as manifest:
        for number, (case, samples) in enumerate(clips):
            case = case | {"file": f"{number:04}.flac", "noisy": rng.random() < 1 / 3}
            samples = np.pad(samples, RATE // 5)
            samples = _in_a_noisy_room(samples, rng) if case["noisy"] else samples
            soundfile.write(folder / case["file"], 0.5 * samples / np.abs(samples).max(), RATE)
            print(json.dumps(case, ensure_ascii=False), file=manifest)


def _synthetic(rng: Random) -> Iterator[tuple[Case, Samples]]:
    for kind, count in COUNTS.items():
        phrases = _phrases(kind) if kind in PHRASES else []
        for _ in range(count):
            case = _case(kind, phrases, rng)
            woman = voices.say_with_piper(case["text"], rng, voices.HELD_OUT_PIPER_VOICE)
            samples = woman.samples.astype(np.float32) / 32768
            yield case | {"voice": "neural"}, samples
            yield case | {"voice": "neural, child's pitch"}, resample(samples, RATE * 1.22)

            case = _case(kind, phrases, rng)
            variant = rng.choice(voices.HELD_OUT_VARIANTS)
            if clip := voices.say_with_espeak(case["text"], rng, variant):
                yield case | {"voice": "espeak"}, clip.samples.astype(np.float32) / 32768


def _phrases(kind: str) -> list[Case]:
    lines = (UNSEEN / f"{PHRASES[kind]}.jsonl").read_text(encoding="utf-8").splitlines()
    return [
        phrase
        for phrase in map(json.loads, lines)
        if (phrase["intent"] != "none") == (kind == "free wording")
        and not re.search(r"\d", phrase["text"])
    ]


def _case(kind: str, phrases: list[Case], rng: Random) -> Case:
    table = rng.choice(TABLES)
    names = rng.sample(table, len(table))
    if kind in SENTENCES:
        game, text, intent, slots = rng.choice(SENTENCES[kind])
        rank, forms = rng.choice([*SENTENCES["ranks"].items()])
        values = {"name": names[0], "rank": rank} | dict(
            zip(SENTENCES["forms"], forms, strict=True)
        )
        text = text.format(**values)
        slots = {key: v.format(**values) if isinstance(v, str) else v for key, v in slots.items()}
    else:
        phrase = rng.choice(phrases)
        game, intent, slots = phrase["game"], phrase["intent"], dict(phrase["slots"])
        seats = dict(zip(PHRASE_NAMES, names, strict=True))
        text = re.sub("|".join(seats), lambda name: seats[name[0]], phrase["text"])
        if "player" in slots:
            slots["player"] = seats[slots["player"]]
    reading = {"intent": intent, "slots": slots}
    return {"kind": kind, "text": text, "game": game, "names": table} | reading


def _people(folder: Path, rng: Random) -> Iterator[tuple[Case, Samples]]:
    """A rank said alone is a move in either game. All else that they say is no move."""
    ranks = {forms[0]: rank for rank, forms in SENTENCES["ranks"].items()}
    with (folder / "manifest.tsv").open(encoding="utf-8") as manifest:
        for row in csv.DictReader(manifest, delimiter="\t", quoting=csv.QUOTE_NONE):
            samples = read_recording(folder / row["file"])
            case = {"text": row["text"], "voice": "people", "names": rng.choice(TABLES)}
            if rank := ranks.get(row["text"]):
                for game, intent in 3 * ((GO_FISH, "ask"), (AGURK, "play")):
                    move = {"kind": "rank", "game": game, "intent": intent, "slots": {"rank": rank}}
                    yield case | move, samples
            else:
                is_norwegian = row["file"].startswith("norwegian")
                kind = "norwegian talk" if " " in row["text"] else "other words"
                kind = kind if is_norwegian else "swedish"
                game = rng.choice((GO_FISH, AGURK))
                yield case | {"kind": kind, "game": game, "intent": "none", "slots": {}}, samples


def _in_a_noisy_room(samples: Samples, rng: Random) -> Samples:
    """Noise 10 dB under the speech, white or rumbling, and an echo half of the time."""
    numbers = np.random.default_rng(rng.getrandbits(32))
    if rng.random() < 0.5:
        echo = numbers.standard_normal(RATE * 2 // 5) * np.logspace(0, -3, RATE * 2 // 5)
        echo *= 0.5 / np.linalg.norm(echo)
        echo[0] = 1
        samples = signal.fftconvolve(samples, echo)[: len(samples)]
    noise = signal.lfilter([1], [1, -rng.choice((0, 0.9))], numbers.standard_normal(len(samples)))
    loud = np.flatnonzero(np.abs(samples) > 0.05 * np.abs(samples).max())
    speech = samples[loud[0] : loud[-1]]
    noisy: Samples = samples + noise * speech.std() / noise.std() / 10**0.5
    return noisy


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]) if sys.argv[3:] else 0)
