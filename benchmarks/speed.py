"""Start-up time beside the bare imports, and the cost of a saved move as a game grows.

python benchmarks/speed.py
"""

import os
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

import pexpect

from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.room import Mode
from kortspill.engine.players import Player
from kortspill.storage.archive import DiskArchive

RUNS = 15
#: Two people need about four rounds to reach 30 points, and four need about ten.
USUAL_ROUNDS = 10
PLAYERS = ("Kari", "Åse", "Bjørn", "Ola")


def seconds_until(text: str, *arguments: str) -> float:
    """Python with these arguments, in a terminal."""
    started = perf_counter()
    with pexpect.spawn(sys.executable, list(arguments), encoding="utf-8") as process:
        process.expect_exact(text)
        return perf_counter() - started


def bare_imports() -> float:
    return seconds_until("ready", "-c", "import click, prompt_toolkit, hassil; print('ready')")


def until_cards_are_drawn(game: str) -> float:
    return seconds_until("Din hånd", "-m", "kortspill", game, "-p", "Kari", "-p", "Petter:normal")


def start_up() -> None:
    runs = [
        (bare_imports(), until_cards_are_drawn("hopp-i-havet"), until_cards_are_drawn("agurk"))
        for _ in range(RUNS)
    ]
    baseline, fish, agurk = (median(column) for column in zip(*runs, strict=True))
    print(f"importing click, prompt-toolkit and hassil  {baseline * 1000:4.0f} ms")
    for name, seconds in (("Hopp i havet", fish), ("Agurk", agurk)):
        what = f"{name}, until the cards are drawn"
        print(f"{what:44}{seconds * 1000:4.0f} ms  {seconds / baseline:.2f} times")


def cost_of_a_move(folder: Path) -> None:
    dialogue = Dialogue(DiskArchive(folder), Mode(), seed=1, rules={"rounds": 10 * USUAL_ROUNDS})
    dialogue.open("agurk", [Player(name) for name in PLAYERS])
    seconds = []
    while dialogue.room.in_game:
        started = perf_counter()
        dialogue.read("legg det laveste")
        seconds.append(perf_counter() - started)
    usual = len(seconds) // 10
    for name, part in (("first", seconds[:usual]), ("last", seconds[-usual:])):
        print(
            f"a saved move, {name} {usual} of {len(seconds)}: {median(part) * 1000:.2f} ms median"
        )


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"KORTSPILL_HOME": home, "TERM": "xterm"}
        # An installed program has its bytecode, as the libraries do.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        start_up()
        cost_of_a_move(Path(home, "long"))


if __name__ == "__main__":
    main()
