"""Measures how much real conversations, none of them meant for the game, disturb it."""

import multiprocessing
from argparse import Namespace
from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from benchmarks.hearing.live import cost_of_listening, load_ear
from benchmarks.hearing.sayings import Rows, mixer_for
from harness.command_line import objects, run
from kortspill.models.recipe.people import tables, talk_in
from kortspill.models.recipe.scenes import SCENES, Scene
from kortspill.registry import GAMES
from kortspill.utterance import Example, Situation
from kortspill.voice.audio import RATE, Samples, as_wav

NAMES = ("Kari", "Petter", "Åse")
#: Endless talk is this much, over and over. It is held in memory, as a microphone's is not.
LOOP_S = 360
#: A game that nobody answers asks less, so a new one begins this often.
PART_S = 300


def beside_a_game(options: Namespace) -> Rows:
    """Play each kind of talk, five minutes at a time, to games that wait for Kari's move."""
    for folder in options.talk:
        talk = np.concatenate(talk_in(folder, options.half))
        sounds = np.array_split(talk, round(len(talk) / (PART_S * RATE)) or 1)
        title = f"{len(talk) / RATE / 60:.0f} minutes of {folder.name}"
        yield from _disturbed_by(title, sounds, options.engine)


def remarks(options: Namespace) -> Rows:
    """Play a few seconds of the talk now and then, in a silent room, where any may be a move."""
    mixer, room = mixer_for(options), Scene(echo_s=0.2, rest_s=7)
    lengths = mixer.rng.uniform(0.8, 3.5, (6, 25))
    sounds = [mixer.record(room, [*map(mixer.talking, seconds)])[0] for seconds in lengths]
    yield from _disturbed_by(f"{lengths.size} remarks", sounds, options.engine)


def endless(options: Namespace) -> Rows:
    """Measure the CPU time and memory of listening for hours, in a process of its own."""
    talk = talk_in(options.talk[0], options.half)
    sound = np.concatenate([each[: LOOP_S * RATE // len(talk)] for each in talk])
    times, table = max(2, round(options.hours * 3600 / LOOP_S)), Situation(next(iter(GAMES)), NAMES)
    voices = _voices(options)
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        costs = pool.apply(cost_of_listening, (sound, times, table, voices, options.engine))
    (_, first_mb), (cpu_s, last_mb) = costs[0], costs[-1]
    load = cpu_s / (times * len(sound) / RATE)
    yield f"{options.hours:g} hours of talk: share of a core", f"{load:.1%}"
    yield "… peak memory after six minutes, and at the end", f"{first_mb:.0f}, {last_mb:.0f} MB"


def _voices(options: Namespace) -> list[tuple[Example, ...]]:
    """Learn five people's voices, each with forty words and six examples of each."""
    ear, mixer, voices = load_ear(options.engine), mixer_for(options), defaultdict(list)
    for table in tables(options.speakers[0], options.half):
        if table.speaker in voices or len(voices) < 5:
            voices[table.speaker] += table.learned(ear, mixer, SCENES["quiet"], 6).voice
    return [*map(tuple, voices.values())]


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
