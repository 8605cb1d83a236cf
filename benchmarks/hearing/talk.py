"""Measures how much real conversations, none of them meant for the game, disturb it."""

import multiprocessing
from argparse import Namespace
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from benchmarks.hearing.live import cost_of_listening
from benchmarks.hearing.sayings import Rows, mixer_for
from harness.command_line import objects, run
from kortspill.models.recipe.scenes import Scene
from kortspill.registry import GAMES
from kortspill.utterance import Situation
from kortspill.voice.audio import RATE, Samples, as_wav, read_recording

NAMES = ("Kari", "Petter", "Åse")
#: Endless talk is this much, over and over. It is held in memory, as a microphone's is not.
LOOP_S = 360


def beside_a_game(options: Namespace) -> Rows:
    """Play each conversation to a game that waits for Kari's move, taking the games in turn."""
    sounds = [read_recording(file) for file in sorted(options.talk.iterdir())[:: options.every]]
    minutes = sum(map(len, sounds)) / RATE / 60
    yield from _disturbed_by(f"{minutes:.0f} minutes of real talk", sounds, options.engine)


def remarks(options: Namespace) -> Rows:
    """Play a few seconds of the talk now and then, in a silent room, where any may be a move."""
    mixer, room = mixer_for(options), Scene(echo_s=0.2, rest_s=7)
    lengths = mixer.rng.uniform(0.8, 3.5, (6, 25))
    sounds = [mixer.record(room, [*map(mixer.talking, seconds)])[0] for seconds in lengths]
    yield from _disturbed_by(f"{lengths.size} remarks", sounds, options.engine)


def endless(options: Namespace) -> Rows:
    """Measure the CPU time and memory of listening for hours, in a process of its own."""
    files = sorted(options.talk.iterdir())
    sound = np.concatenate([read_recording(f)[: LOOP_S * RATE // len(files)] for f in files])
    times, table = max(2, round(options.hours * 3600 / LOOP_S)), Situation(next(iter(GAMES)), NAMES)
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        costs = pool.apply(cost_of_listening, (sound, times, table, options.engine))
    (_, first_mb), (cpu_s, last_mb) = costs[0], costs[-1]
    load = cpu_s / (times * len(sound) / RATE)
    yield f"{options.hours:g} hours of talk: share of a core", f"{load:.1%}"
    yield "… peak memory after six minutes, and at the end", f"{first_mb:.0f}, {last_mb:.0f} MB"


def _disturbed_by(title: str, sounds: Sequence[Samples], engine: str) -> Rows:
    said = [reply for pair in zip(cycle(GAMES), sounds) for reply in _replies(*pair, engine)]
    yield f"Moves in {title}", str(sum(bool(reply["events"]) for reply in said))
    yield "… interruptions", str(len(said))


def _replies(game: str, sound: Samples, engine: str) -> list[dict[str, Any]]:
    players = ["-p", NAMES[0], *(f"-p{name}:normal" for name in NAMES[1:])]
    with TemporaryDirectory() as home:
        (file := Path(home, "talk.wav")).write_bytes(as_wav(sound))
        options = ["--json", "--seed=1", "--audio-in", file, "--engine", engine]
        _, *replies = objects(run("play", game, *players, *options, env={"KORTSPILL_HOME": home}))
    return [reply for reply in replies if reply["say"]]
