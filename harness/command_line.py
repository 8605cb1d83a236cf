"""The real command, in a process of its own."""

import json
import os
import subprocess
import sys

KORTSPILL = [sys.executable, "-m", "kortspill"]
TWO = ["-p", "Kari", "-p", "Petter:easy"]


def run(*arguments, stdin=b"", env=None, **options):
    stdin = stdin.encode() if isinstance(stdin, str) else stdin
    command = [*KORTSPILL, *map(str, arguments)]
    environment = {**os.environ, **(env or {})}
    result = subprocess.run(
        command, input=stdin, capture_output=True, env=environment, timeout=300, **options
    )
    assert b"Traceback" not in result.stderr, result.stderr.decode()
    return result


def objects(result):
    assert result.returncode == 0, result.stderr.decode()
    return [json.loads(line) for line in result.stdout.splitlines()]


class FrontEnd:
    """Talks to `play --json` a line at a time."""

    def __init__(self, *arguments):
        command = [*KORTSPILL, "play", "--json", *map(str, arguments)]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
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
        self.process.communicate()
