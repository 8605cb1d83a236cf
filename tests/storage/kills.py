"""Kills a game again and again, in the midst of its moves.

    python -m tests.storage.kills TIMES

It prints how many moves each life had answered first and last. It is a program of its own since
a small process is much quicker to fork than pytest's.
"""

import gc
import os
import signal
import sys
import time
from random import Random

from kortspill.dialogue.mode import Mode
from kortspill.storage.archive import DiskArchive
from tests.tables import AGURK, Talker

OPTIONS = {"mode": Mode(for_program=True), "rules": {"rounds": 200}}


def play_until_killed(pipe):
    table = Talker(archive=DiskArchive(), resume=True, **OPTIONS)
    while True:
        table("laveste")
        os.write(pipe, b"%8d" % len(table.game.actions))


def one_life(seconds):
    from_child, to_parent = os.pipe()
    if (child := os.fork()) == 0:
        try:
            play_until_killed(to_parent)
        finally:
            os._exit(1)
    os.close(to_parent)
    with os.fdopen(from_child, "rb") as replies:
        first = replies.read(8)
        time.sleep(seconds)
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        return int(first), int((first + replies.read())[-8:])


if __name__ == "__main__":
    gc.disable()  # It would make each child copy all its parent's memory.
    Talker(AGURK, ["Kari", "Åse"], archive=DiskArchive(), **OPTIONS).dialogue.close()
    # Or each child would load all that it takes to go on with a game.
    table = Talker(archive=DiskArchive(), resume=True, **OPTIONS)
    table("laveste")
    table.dialogue.close()
    rng = Random(1)
    for _ in range(int(sys.argv[1])):
        print(*one_life(rng.uniform(0, 0.006)))
