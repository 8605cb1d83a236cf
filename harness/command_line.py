"""The real command, in a process of its own."""

import json
import os
import subprocess
import sys

from harness.fork_server import PIPES

KORTSPILL = [sys.executable, "-m", "kortspill"]
TWO = ["-p", "Kari", "-p", "Petter:easy"]

#: The tests set a `ForkServer` here. The benchmarks measure whole starts.
fork_server = None


def start(*arguments, home=None, python=sys.executable, program="kortspill", env=None, **options):
    """Start the command, with pipes. Any option but `home` gets it a newly started Python."""
    arguments = list(map(str, arguments))
    environment = os.environ | ({"KORTSPILL_HOME": str(home)} if home else {}) | (env or {})
    command = [python, "-m", program]
    if fork_server and command == KORTSPILL and env is None and not options:
        return fork_server.start(arguments, environment)
    return subprocess.Popen([*command, *arguments], env=environment, **PIPES, **options)


def run(*arguments, stdin=b"", **options):
    stdin = stdin.encode() if isinstance(stdin, str) else stdin
    process = start(*arguments, **options)
    try:
        outputs = process.communicate(stdin, timeout=300)
    finally:
        process.kill()
    result = subprocess.CompletedProcess(arguments, process.returncode, *outputs)
    assert b"Traceback" not in result.stderr, result.stderr.decode()
    return result


def objects(result):
    assert result.returncode == 0, result.stderr.decode()
    return [json.loads(line) for line in result.stdout.splitlines()]


class FrontEnd:
    """Talks to `play --json` a line at a time."""

    def __init__(self, *arguments):
        self.process = start("play", "--json", *arguments)
        self.last = json.loads(self.process.stdout.readline())

    def __call__(self, text):
        self.process.stdin.write(f"{text}\n".encode())
        self.process.stdin.flush()
        self.last = json.loads(self.process.stdout.readline())
        return self.last

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        print(self.process.communicate()[1].decode(), end="", file=sys.stderr)
