"""Gathers the training speech into shards. A shard that is there already is kept."""

import csv
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import soundfile

from kortspill.lang.nb.speech.pronunciation import pronounce
from kortspill.voice.audio import read_recording

from . import voices
from .clips import LONGEST_CLIP, NOISE, RATE, Clip, make_clip, write_shard
from .phones import espeak, fold, merge_doubles
from .texts import sentence
from .transcription import Lexicon

ROUNDS = 14
CLIPS_A_ROUND = {"espeak": 150, "piper": 250, "kokoro": 50}
OLDEST_CHILD = 12
#: Common Voice languages that espeak reads well and whose sounds ours can stand in for.
#: The near ones have vowels like our u, ø and æ. Swedish is the benchmark's talk to ignore.
NEAR = ("cy", "de", "en", "et", "fi", "fr", "hu", "nl", "tr", "tt")
FAR = (
    "ca", "cs", "el", "eo", "es", "eu", "fa", "hi", "ia", "id", "it", "ka", "lt", "lv", "pl", "pt",
    "ro", "ru", "sl",
)  # fmt: skip


def synthesise(work: Path, lexicon: Lexicon, kokoro_voices: Path | None) -> None:
    """Write a shard of each synthesiser in turn, so that training can begin early."""
    words = [word for word in lexicon if len(word) <= 10]

    def text(rng: Random) -> str:
        return sentence(rng, words)

    def by_kokoro(folder: Path, rng: Random) -> Clip:
        # A call has a fixed cost, so most say two sentences.
        texts = " ".join(text(rng) for _ in range(rng.choice((1, 2, 2))))
        return voices.say_with_kokoro(texts, rng, lexicon, folder)

    speakers: dict[str, Callable[[Random], Clip | None]] = {
        "espeak": lambda rng: voices.say_with_espeak(text(rng), rng),
        "piper": lambda rng: voices.say_with_piper(text(rng), rng, lexicon),
    }
    if kokoro_voices:
        speakers = {"kokoro": partial(by_kokoro, kokoro_voices), **speakers}
    for number in range(ROUNDS):
        for source, say in speakers.items():
            if not (path := work / f"{source}-{number:03}.shard").exists():
                rng = Random(path.stem)
                clips = (say(rng) for _ in range(CLIPS_A_ROUND[source]))
                write_shard(path, [clip for clip in clips if clip])


def add_noise(work: Path, paths: Iterable[Path]) -> None:
    """Add recordings without words, or folders of them, in pieces of a few seconds."""
    pieces = []
    for path in paths:
        for file in _recordings(path) if path.is_dir() else [path]:
            samples = read_recording(file)[: 6 * LONGEST_CLIP]
            parts = np.array_split(samples, len(samples) // LONGEST_CLIP + 1)
            pieces += [make_clip(part, RATE, "") for part in parts if len(part) > RATE // 10]
    write_shard(work / f"{NOISE}-all.shard", pieces)


def add_common_voice(work: Path, folder: Path) -> None:
    """Add real people in other languages, from folders with validated.tsv and clips/."""
    if not any((folder / language / "validated.tsv").exists() for language in NEAR + FAR):
        raise SystemExit(f"{folder} holds no Common Voice: sought LANGUAGE/validated.tsv")
    for language in NEAR + FAR:
        table = folder / language / "validated.tsv"
        path = work / f"{'near' if language in NEAR else 'far'}-{language}.shard"
        if table.exists() and not path.exists():
            with table.open(encoding="utf-8") as lines:
                rows = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
            said = {table.parent / "clips" / row["path"]: row["sentence"] for row in rows}
            write_shard(path, _read(said, lambda text, voice=language: _by_espeak(text, voice)))


def add_speechocean(work: Path, folder: Path) -> None:
    """Add real children and adults reading English, from a corpus in Kaldi's layout."""
    parts = [ages.parent for ages in sorted(folder.glob("*/spk2age"))]
    if not parts:
        raise SystemExit(f"{folder} holds no speechocean762: sought train/spk2age")
    shards: dict[str, dict[Path, str]] = defaultdict(dict)
    for part in parts:
        ages, speakers, files, texts = (
            dict(line.split(maxsplit=1) for line in (part / name).read_text().splitlines())
            for name in ("spk2age", "utt2spk", "wav.scp", "text")
        )
        for utterance, speaker in speakers.items():
            name = "children-en" if int(ages[speaker]) <= OLDEST_CHILD else "far-learners"
            shards[name][folder / files[utterance]] = texts[utterance].lower()
    for name, said in shards.items():
        if not (path := work / f"{name}.shard").exists():
            write_shard(path, _read(said, lambda text: _by_espeak(text, "en")))


def add_norwegian(work: Path, folder: Path) -> None:
    """Add real Norwegians: each recording has its transcript in a .txt of the same name."""
    said = {
        path: path.with_suffix(".txt").read_text(encoding="utf-8")
        for path in _recordings(folder)
        if path.with_suffix(".txt").exists()
    }
    if not said:
        raise SystemExit(f"{folder} holds no recording with a .txt transcript beside it")
    clips = _read(said, lambda text: fold("".join(choice[0] for choice in pronounce(text))))
    write_shard(work / "norwegian-all.shard", clips)


def _recordings(folder: Path) -> list[Path]:
    kinds = (".wav", ".flac", ".ogg", ".mp3")
    return sorted(path for path in folder.rglob("*") if path.suffix.lower() in kinds)


def _by_espeak(text: str, language: str) -> str:
    ipa = espeak(text, "-v", language, "-q", "--ipa")
    switches_language = re.search(r"\(\w", ipa)
    # A German ü or French u is our u; our y is nearer to their i.
    return "" if switches_language else merge_doubles(fold(ipa).replace("y", "ʉ"))


def _read(said: dict[Path, str], to_phones: Callable[[str], str]) -> list[Clip]:
    clips = []
    for path, text in said.items():
        if path.exists() and (phones := to_phones(text)):
            try:
                samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
            except soundfile.SoundFileError:
                print(f"Skipped {path}: not a recording")
                continue
            if len(samples) >= rate // 5:
                clips.append(make_clip(samples.mean(axis=1), rate, phones))
    return clips
