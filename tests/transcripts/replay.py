"""Whole evenings with the real command, kept as text.

    python -m tests.transcripts.replay FILE...    # after a change that is meant; read the diff

`$` is a command, `>` what is said to it, and `=` a file that it left. The indented lines are
output. Of a JSON reply they show the words and events, and the other fields when they change.
"""

import json
import re
import shlex
import shutil
import sys
import tempfile
from pathlib import Path
from textwrap import indent

from harness.command_line import objects, run
from harness.wyoming_server import Served

#: Home Assistant's folder for the device «kitchen».
KITCHEN = "rooms/30cfabf83802cf1544973f84"
EVERY_TIME = ("say", "private", "events")


def replay(transcript, home):
    lines = []
    for script in re.split(r"^\$ kortspill ", transcript, flags=re.MULTILINE)[1:]:
        command = script.partition("\n")[0]
        arguments, said = shlex.split(command), re.findall(r"^> ?(.*)", script, re.MULTILINE)
        shell = _serve if arguments == ["serve"] else _json if "--json" in arguments else _plain
        lines += [f"$ kortspill {command}", *shell(arguments, said, home)]
    for file in sorted([*home.rglob("game-*.json"), *home.rglob("settings.toml")]):
        content = re.sub(r'  "version": \d+,\n', "", file.read_text(encoding="utf-8"))
        lines += [f"= {file.relative_to(home).as_posix()}", indent(content.rstrip(), "    ")]
    return "".join(f"{line.rstrip()}\n" for line in lines)


def _play(arguments, said, home):
    stdin = "".join(f"{text}\n" for text in said)
    return run(*arguments, stdin=stdin, home=home)


def _json(arguments, said, home):
    before = {}
    for text, reply in zip([None, *said], objects(_play(arguments, said, home)), strict=True):
        if text is not None:
            yield f"> {text}"
        for key, value in reply.items():
            if value if key in EVERY_TIME else key not in before or value != before[key]:
                yield f"    {key}: {json.dumps(value, ensure_ascii=False)}"
        before = reply


def _plain(arguments, said, home):
    yield from (f"> {text}" for text in said)
    yield indent(_play(arguments, said, home).stdout.decode().rstrip(), "    ")


def _serve(_, said, home):
    """The game in the terminal moves to the kitchen, since a room of its own has no seed."""
    (home / KITCHEN).mkdir(parents=True, exist_ok=True)
    if (home / "saves").exists():
        shutil.move(home / "saves", home / KITCHEN)
    with Served(home) as server:
        for text in said:
            reply = server.say(text)
            state = ("handled" if reply.handled else "passed on") + ", listens" * reply.listens
            yield f"> {text}\n    ({state}) {reply.text}"


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        with tempfile.TemporaryDirectory() as folder:
            path.write_text(replay(path.read_text("utf-8"), Path(folder)), "utf-8")
