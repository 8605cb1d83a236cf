"""Real people's single words, seated at tables as the players' names.

Nobody has recorded the game's own words, but any word can be a name, and a name alone is half a
move. All material is split in two: one half is for tuning, and the other for measuring.
"""

import csv
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import chain
from pathlib import Path
from random import Random

import numpy as np

from kortspill.commands.common import NOTHING
from kortspill.hearing.ear import Ear
from kortspill.hearing.listener import Detection, Listener
from kortspill.lang.nb.parser import parse
from kortspill.registry import GAMES
from kortspill.utterance import Example, Situation
from kortspill.voice.audio import Samples, read_recording
from kortspill.voice.capture.audio_buffer import Span
from kortspill.voice.capture.frames import recorded_frames, to_frames

from .scenes import Mixer, Scene

#: The first game, in which a move begins with a name.
GAME, SEATS = next(iter(GAMES)), 4
#: A speaker's first takes of a word are the examples, and the last ones are what is heard.
EXAMPLES, TESTS = 3, 2


class Half(Enum):
    TUNING = 0
    MEASURING = 1

    def has(self, key: str) -> bool:
        return zlib.crc32(key.encode()) % 2 == self.value


@dataclass(frozen=True)
class Table:
    """One person, or strangers, saying the names at a table and some other words."""

    situation: Situation
    speaker: str
    #: The recordings of each name, and of each other word.
    names: dict[str, list[Path]]
    others: dict[str, list[Path]]

    def said(self) -> Iterator[tuple[str | None, Path]]:
        """Yield each recording that is no example, with the name that it says, if any."""
        for word, takes in chain(self.names.items(), self.others.items()):
            for take in takes[-TESTS:]:
                yield word if word in self.names else None, take

    def of_another(self, every: Sequence["Table"]) -> "Table":
        """Return a table with the same names, in another person's voice if there is one."""
        return next((t for t in every if t.situation == self.situation and t is not self), self)

    def learned(self, ear: Ear, mixer: Mixer, scene: Scene, takes: int = EXAMPLES) -> Situation:
        """Return the situation after so many examples of each name, said in that scene."""
        examples: list[Example] = []
        for name, recordings in self.names.items():
            for take in recordings[:takes]:
                examples += ear.learn(in_a_room(mixer, scene, take), name, self.situation)
        return replace(self.situation, voice=tuple(examples))


def tables(folder: Path, half: Half) -> list[Table]:
    """Seat the words in a manifest.tsv of `file`, `text` and, where it is known, `speaker`.

    It is split by speaker, or else by word.
    """
    rows = read_manifest(folder)
    speakers = sorted({row["speaker"] for row in rows if "speaker" in row})[half.value :: 2]
    takes: dict[str, dict[str, list[Path]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        if row["speaker"] in speakers if speakers else half.has(row["text"]):
            takes[row.get("speaker", "")][row["text"].title()].append(folder / row["file"])
    found = [table for each in takes.items() for table in _seated(*each)]
    # A table's graphs take a while to build, so those who say the same words sit in turn.
    return sorted(found, key=lambda table: table.situation.names)


def read_manifest(folder: Path) -> list[dict[str, str]]:
    with (folder / "manifest.tsv").open(encoding="utf-8", newline="") as lines:
        return [*csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)]


def _seated(speaker: str, takes: dict[str, list[Path]]) -> Iterator[Table]:
    words = sorted(word for word in takes if " " not in word and _means_nothing(word))
    Random(0).shuffle(words)
    for first in range(0, len(words) - SEATS + 1, SEATS):
        turned = (words[first:] + words[:first])[: 2 * SEATS]
        names, others = (
            {word: takes[word] for word in part} for part in (turned[:SEATS], turned[SEATS:])
        )
        yield Table(Situation(GAME, tuple(names)), speaker, names, others)


def _means_nothing(word: str) -> bool:
    return parse(word, Situation(GAME, ("Kari", "Petter"))) == NOTHING


def in_a_room(mixer: Mixer, scene: Scene, recording: Path) -> Samples:
    """Return a recording as the live loop would cut it out of that scene."""
    return _mixed(mixer, replace(scene, rest_s=0.3), recording)[0]


@dataclass(frozen=True)
class Found:
    """The commands that the live loop found in a scene with one recording in it."""

    in_the_word: list[Detection]
    in_the_noise: list[Detection]
    #: When the recording ended, in seconds.
    end: float


def heard_live(
    ear: Ear, mixer: Mixer, scene: Scene, recording: Path, situation: Situation
) -> Found:
    sound, (start, end) = _mixed(mixer, scene, recording)
    word, found = Span(to_frames(start), to_frames(end)), commands_in(ear, sound, situation)
    inside = [each for each in found if each.span.overlaps(word)]
    return Found(inside, [each for each in found if not each.span.overlaps(word)], end)


def commands_in(ear: Ear, sound: Samples, situation: Situation) -> list[Detection]:
    heard = Listener(ear, lambda: situation).listen(recorded_frames(sound))
    return [each for each in heard if each.verdict.is_command]


def _mixed(mixer: Mixer, scene: Scene, recording: Path) -> tuple[Samples, tuple[float, float]]:
    """Mix a recording with noise that depends on its name alone, so that runs can be compared."""
    rng = np.random.default_rng(zlib.crc32(f"{recording.parent.name}/{recording.name}".encode()))
    sound, [place] = replace(mixer, rng=rng).record(scene, [read_recording(recording)])
    return sound, place


def talk_in(folder: Path, half: Half) -> list[Samples]:
    """Read every other recording in a folder of talk."""
    return [*map(read_recording, sorted(folder.iterdir())[half.value :: 2])]
