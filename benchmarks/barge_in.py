"""Measures barge-in: moves said over the table's voice, by `play --voice` in a PulseAudio loop.

    python -m benchmarks.barge_in CLIPS [--moves 40] [--player-db 0]

CLIPS has a clips.jsonl of labelled moves. The table is kept talking, and each move is played into
its room. Then it gives hints, which are legal moves, to an empty room, while the volume leaps and
the program is frozen now and then: whatever it answers there is its own echo. A move is
heard in part when the name in it is lost.
"""

import json
import os
import random
import signal
import subprocess
import sys
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click
import numpy as np
import soundfile

from harness.pulse import Room, wait_until
from harness.speech import sentence
from harness.spoken_game import ASKING_BACK
from kortspill.commands.base import Command
from kortspill.lang.nb.parser import parse
from kortspill.utterance import Situation
from kortspill.voice.audio import RATE, Samples, read_recording
from kortspill.voice.capture.echo import Canceller
from kortspill.voice.capture.frames import recorded_frames

Clip = dict[str, Any]
COLUMNS = ("said", "heard", "in part", "asked back", "wrong moves", "own echo")
LINE = "Petter, har du noen knekter?"
FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)


class Game:
    """One person against computers, in a process of its own."""

    def __init__(self, room: Room, situation: Situation) -> None:
        self._situation = situation
        person, *computers = situation.names
        command = [sys.executable, "-m", "kortspill", "play", str(situation.game), "--json"]
        command += ["--voice", "--quick", "--seed=1", "--engine=vosk", "--tts=pyttsx3"]
        command += [f"--player={person}", *(f"--player={name}:easy" for name in computers)]
        own = {"KORTSPILL_HOME": room.environment["HOME"]}
        self.process = subprocess.Popen(
            command,
            env=os.environ | room.environment | own,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self._replies: list[dict[str, Any]] = []
        self._seen = 0
        threading.Thread(target=self._read, daemon=True).start()
        wait_until(lambda: self._replies, 60)

    def type(self, *lines: str) -> None:
        again = ("spill igjen",) if self._replies[-1]["over"] else ()
        print(*again, *lines, sep="\n", file=self.process.stdin, flush=True)

    def moves_heard(self) -> list[tuple[Command, bool]]:
        return [each for each in self.commands_heard() if each[0].names_a_card]

    def commands_heard(self) -> list[tuple[Command, bool]]:
        """Return the commands since the last call, each with whether it was asked back about."""
        new = self._replies[self._seen :]
        self._seen += len(new)
        return [
            (parse(reply["heard"], self._situation), reply["say"].startswith(ASKING_BACK))
            for reply in new
            if "heard" in reply and (reply["say"] or reply["private"])
        ]

    def _read(self) -> None:
        for line in self.process.stdout or ():
            self._replies.append(json.loads(line))


@contextmanager
def table(situation: Situation) -> Iterator[tuple[Room, Game]]:
    with TemporaryDirectory() as folder:
        room = Room(Path(folder))
        room.start()
        try:
            game = Game(room, situation)
            try:
                time.sleep(8)  # Its opening lines, which the canceller learns from.
                yield room, game
            finally:
                game.process.kill()
                game.process.wait()
        finally:
            room.unplug()


def measure(clips: list[Clip], alone_s: float) -> Counter[str]:
    counts: Counter[str] = Counter()
    chance = random.Random(1)
    for situation, its_clips in groupby(clips, situation_of):
        with table(situation) as (room, game):
            for clip in its_clips:
                game.type("hint", "reglene")
                time.sleep(chance.uniform(1.5, 3))
                room.play(clip["path"])
                time.sleep(1.8)
                counts.update({"said"} | {outcome(clip, *each) for each in game.moves_heard()})
    with table(situation_of(clips[-1])) as (room, game):
        disturb(room, game, alone_s)
        counts["own echo"] = len(game.commands_heard())
    return counts


def disturb(room: Room, game: Game, seconds: float) -> None:
    game.type(*["hint"] * round(seconds))
    for _ in range(round(seconds / 20)):
        room.turn_to(55)
        time.sleep(8)
        room.turn_to(100)  # 16 dB up.
        time.sleep(8)
        game.process.send_signal(signal.SIGSTOP)
        time.sleep(0.3)
        game.process.send_signal(signal.SIGCONT)
        time.sleep(4)


def outcome(clip: Clip, command: Command, asked_back: bool) -> str:
    if asked_back:
        return "asked back"
    if (command.intent, command.slots) == (clip["intent"], clip["slots"]):
        return "heard"
    is_part = command.intent == clip["intent"] and command.slots.items() < clip["slots"].items()
    return "in part" if is_part else "wrong moves"


def is_playable(clip: Clip) -> bool:
    """Whether the person, who has the clip's first name, can make this move."""
    return clip["kind"] in ("move", "card alone") and clip["names"][0] not in clip["slots"].values()


def situation_of(clip: Clip) -> Situation:
    return Situation(clip["game"], tuple(clip["names"]))


def loudness(speech: Samples) -> float:
    """Return the RMS level of the frames that sound."""
    power = np.array([np.square(frame).mean() for frame, _ in recorded_frames(speech)])
    return float(np.sqrt(power[power > power.max() / 1000].mean()))


def cancelling_share() -> float:
    """Measure the share of one core that echo cancellation takes."""
    frames = [frame for frame, _ in recorded_frames(np.tile(sentence(LINE), 15))]
    canceller, began = Canceller(), time.process_time()
    for echo, played in zip(frames, frames[3:], strict=False):
        canceller(echo, played)
    return (time.process_time() - began) / (sum(map(len, frames)) / RATE)


@click.command(help=__doc__)
@click.argument("folder", type=FOLDER, metavar="CLIPS")
@click.option("--moves", default=40)
@click.option("--player-db", default=0.0, help="How much louder the player is than the echo.")
@click.option("--alone", default=60, help="Seconds in the empty room.")
def main(folder: Path, moves: int, player_db: float, alone: int) -> None:
    labelled = map(json.loads, (folder / "clips.jsonl").read_text("utf-8").splitlines())
    clips = list(filter(is_playable, labelled))
    clips = random.Random(1).sample(clips, min(moves, len(clips)))
    clips.sort(key=lambda clip: (clip["game"], clip["names"]))
    level = loudness(sentence(LINE)) * 10 ** (player_db / 20)

    with TemporaryDirectory() as scratch:
        for number, clip in enumerate(clips):
            speech = read_recording(folder / clip["file"])
            clip["path"] = Path(scratch, f"{number}.wav")
            soundfile.write(clip["path"], (speech * level / loudness(speech)).clip(-1, 1), RATE)
        counts = measure(clips, alone)
    for column in COLUMNS:
        print(f"{column:12}{counts[column]:4}")
    print(f"Cancelling takes {cancelling_share():.1%} of one core while the table speaks.")


if __name__ == "__main__":
    main()
