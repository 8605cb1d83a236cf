"""Real conversations, none of which is meant for the game."""

from argparse import Namespace
from collections.abc import Sequence
from itertools import cycle

import numpy as np

from benchmarks.hearing.sayings import stage_for
from benchmarks.hearing.versions import Fields, Rows, Version, saved
from kortspill.models.recipe.scenes import Scene
from kortspill.registry import GAMES
from kortspill.voice.audio import RATE, Samples, read_recording

NAMES = ("Kari", "Petter", "Åse")
#: Endless talk is this much, over and over. It is held in memory, as a microphone's is not.
LOOP_S = 360


def beside_a_game(options: Namespace, versions: Sequence[Version]) -> Rows:
    """Each conversation is played to a game that waits for Kari's move, and each game in turn."""
    sounds = [read_recording(file) for file in sorted(options.talk.iterdir())[:: options.every]]
    minutes = sum(map(len, sounds)) / RATE / 60
    yield from _disturbed_by(f"{minutes:.0f} minutes of real talk", sounds, versions)


def remarks(options: Namespace, versions: Sequence[Version]) -> Rows:
    """A few seconds of the same talk now and then, in a silent room, where any may be a move."""
    stage, room = stage_for(options), Scene(echo_s=0.2, rest_s=7)
    lengths = stage.rng.uniform(0.8, 3.5, (6, 25))
    sounds = [stage.record(room, [*map(stage.talking, seconds)])[0] for seconds in lengths]
    yield from _disturbed_by(f"{lengths.size} remarks", sounds, versions)


def endless(options: Namespace, versions: Sequence[Version]) -> Rows:
    files = sorted(options.talk.iterdir())
    sound = np.concatenate([read_recording(f)[: LOOP_S * RATE // len(files)] for f in files])
    times = max(2, round(options.hours * 3600 / LOOP_S))
    heard = [each.listen(sound, next(iter(GAMES)), NAMES, times) for each in versions]
    laps = [[line for line in each if "cpu_s" in line] for each in heard]
    load = [sum(lap["cpu_s"] for lap in each) / (times * len(sound) / RATE) for each in laps]
    yield f"{options.hours:g} hours of talk: share of a core", [f"{each:.1%}" for each in load]
    memory = [f"{each[0]['megabytes']:.0f}, {each[-1]['megabytes']:.0f} MB" for each in laps]
    yield "… peak memory after six minutes, and at the end", memory


def _disturbed_by(title: str, sounds: Sequence[Samples], versions: Sequence[Version]) -> Rows:
    with saved(sounds) as files:
        said = [
            [reply for pair in zip(cycle(each.games), files) for reply in _replies(each, *pair)]
            for each in versions
        ]
    moves = [sum(bool(reply["events"]) for reply in each) for each in said]
    yield f"Moves in {title}", [*map(str, moves)]
    yield "… interruptions", [str(len(each)) for each in said]


def _replies(version: Version, game: str, file: object) -> list[Fields]:
    players = ["-p", NAMES[0], *(f"-p{name}:normal" for name in NAMES[1:])]
    hearing = ["--audio-in", file, "--engine", version.engine]
    _, *replies = version.run(
        "-m", "kortspill", "play", game, "--json", "--seed=1", *players, *hearing
    )
    return [reply for reply in replies if reply["say"]]
