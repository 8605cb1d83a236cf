"""Runs a version of kortspill on recordings, in a process of its own."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import soundfile

from kortspill.voice.audio import RATE, Samples

HERE = Path(__file__).parents[2]

Fields = dict[str, Any]
#: A title, and a cell for each version.
Rows = Iterator[tuple[str, list[str]]]


@dataclass(frozen=True)
class Version:
    name: str
    checkout: Path
    engine: str = "vosk"

    @property
    def games(self) -> list[str]:
        code = "import json, kortspill.games as g; print(json.dumps({'ids': [*g.GAMES]}))"
        return list(self.run("-c", code)[0]["ids"])

    def listen(
        self,
        sound: Samples,
        game: str | None,
        names: Sequence[str],
        times: int = 1,
        expected: Sequence[str] = (),
    ) -> list[Fields]:
        """The utterances, and after each time through the sound, what that cost."""
        with saved([sound]) as (file,):
            script = Path(__file__).with_name("live_ear.py")
            return self.run(
                script, self.engine, file, times, game or "", " ".join(expected), *names
            )

    def run(self, *arguments: object) -> list[Fields]:
        with tempfile.TemporaryDirectory() as home:
            checkout = self.checkout.resolve()
            output = subprocess.check_output(
                [sys.executable, *map(str, arguments)],
                cwd=checkout,
                env=os.environ | {"PYTHONPATH": str(checkout), "KORTSPILL_HOME": home},
                stdin=subprocess.DEVNULL,
            )
        return [json.loads(line) for line in output.splitlines()]


@contextmanager
def saved(sounds: Sequence[Samples]) -> Iterator[list[Path]]:
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}.wav") for number in range(len(sounds))]
        for file, sound in zip(files, sounds, strict=True):
            soundfile.write(file, sound, RATE, "PCM_16")
        yield files


def share(hits: Sequence[bool]) -> str:
    return f"{sum(hits) / len(hits):.1%} ({sum(hits)}/{len(hits)})" if hits else ""
