"""Start-up time beside the bare imports, and the cost of a saved move as a game grows.

python benchmarks/speed.py
"""

import json
import os
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median
from subprocess import PIPE, Popen
from time import perf_counter

import pexpect

from kortspill.engine.cards import Rank
from kortspill.lang.nb.inflection import forms

RUNS = 15
#: Two people need about four rounds to reach 30 points, and four need about ten.
USUAL_ROUNDS = 10
PLAYERS = ("Kari", "Åse", "Bjørn", "Ola")
WORDINGS = ("legg {the}", "jeg legger {the}", "jeg spiller {name}", "{the}", "legg det laveste")
GAMES = {"Hopp i havet": "hopp-i-havet", "Agurk": "agurk"}


def seconds_until(text: str, *arguments: str) -> float:
    """Time Python with these arguments, in a terminal."""
    started = perf_counter()
    with pexpect.spawn(sys.executable, list(arguments), encoding="utf-8") as process:
        process.expect_exact(text)
        return perf_counter() - started


def start_up() -> None:
    bare: list[float] = []
    times: dict[str, list[float]] = {name: [] for name in GAMES}
    for _ in range(RUNS):
        imports = "import click, prompt_toolkit, hassil; print('ready')"
        bare.append(seconds_until("ready", "-c", imports))
        for name, runs in times.items():
            arguments = ("-m", "kortspill", GAMES[name], "-p", "Kari", "-p", "Petter:normal")
            runs.append(seconds_until("Din hånd", *arguments))
    print(f"Importing click, prompt-toolkit and hassil: {median(bare) * 1000:.0f} ms")
    for name, runs in times.items():
        figures = f"{median(runs) * 1000:.0f} ms, {median(runs) / median(bare):.2f} times"
        print(f"{name}, until the cards are drawn: {figures}")


def cost_of_a_move() -> None:
    """Time a move through `--json`, from the line going in to the reply coming out."""
    command = [sys.executable, "-m", "kortspill", "agurk", "--json", "--seed", "1"]
    command += [f"--rule=rounds={10 * USUAL_ROUNDS}", *(f"-p{name}" for name in PLAYERS)]
    seconds, rng = [], Random(1)
    with Popen(command, stdin=PIPE, stdout=PIPE) as table:
        assert table.stdin
        assert table.stdout
        reply = table.stdout.readline()
        while not (state := json.loads(reply))["over"]:
            lowest = Rank.from_code(state["hands"][state["turn"]][0][1:])
            move = rng.choice(WORDINGS).format(**forms(lowest)._asdict())
            started = perf_counter()
            table.stdin.write(f"{move}\n".encode())
            table.stdin.flush()
            reply = table.stdout.readline()
            seconds.append(perf_counter() - started)
    usual = len(seconds) // 10
    first, last = (median(part) * 1000 for part in (seconds[:usual], seconds[-usual:]))
    print(
        f"A saved move, of {len(seconds)}: the first {usual} {first:.2f} ms, the last {last:.2f} ms"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"KORTSPILL_HOME": home, "TERM": "xterm"}
        # An installed program has its bytecode, as the libraries do.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(home, "bytecode"))
        start_up()
        cost_of_a_move()


if __name__ == "__main__":
    main()
