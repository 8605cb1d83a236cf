"""Gathers the training speech into shards. A shard that is there already is kept."""

import csv
import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from random import Random

import soundfile

from kortspill.lang.nb.speech.pronunciation import pronounce

from .clips import Clip, make_clip, write_shard
from .phones import espeak, fold, merge_doubles
from .texts import sentence

CLIPS_A_SHARD = 250
OLDEST_CHILD = 12
#: Common Voice languages that espeak reads well and whose sounds ours can stand in for.
#: The near ones have vowels like our u, ø and æ. Swedish is the benchmark's talk to ignore.
NEAR = ("cy", "de", "en", "et", "fi", "fr", "hu", "nl", "tr", "tt")
FAR = (
    "ca", "cs", "el", "eo", "es", "eu", "fa", "hi", "ia", "id", "it", "ka", "lt", "lv", "pl", "pt",
    "ro", "ru", "sl",
)  # fmt: skip


def synthesise(
    work: Path, source: str, say: Callable[[str, Random], Clip | None], shards: int
) -> None:
    for number in range(shards):
        path = work / f"{source}-{number:03}.shard"
        if not path.exists():
            rng = Random(path.stem)
            clips = (say(sentence(rng), rng) for _ in range(CLIPS_A_SHARD))
            write_shard(path, [clip for clip in clips if clip])


def add_common_voice(work: Path, folder: Path) -> None:
    """Real people in other languages, from folders with validated.tsv and clips/."""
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
    """Real children and adults reading English. The corpus is in Kaldi's layout."""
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
    """Real Norwegians: each recording has its transcript beside it, in a .txt of the same name."""
    said = {
        path: path.with_suffix(".txt").read_text(encoding="utf-8")
        for path in sorted(folder.rglob("*"))
        if path.suffix in (".wav", ".flac", ".ogg", ".mp3") and path.with_suffix(".txt").exists()
    }
    if not said:
        raise SystemExit(f"{folder} holds no recording with a .txt transcript beside it")
    clips = _read(said, lambda text: fold("".join(choice[0] for choice in pronounce(text))))
    write_shard(work / "norwegian-all.shard", clips)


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
