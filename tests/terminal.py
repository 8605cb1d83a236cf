"""The program in a real pseudo-terminal, with an emulator reading its screen."""

import os
import sys
import time

import pexpect
import pyte

LEFT, RIGHT, UP, ENTER, TAB = "\x1b[D", "\x1b[C", "\x1b[A", "\r", "\t"
CTRL_C, CTRL_D = "\x03", "\x04"


class Terminal:
    def __init__(
        self, *arguments, rows=30, columns=80, program=("-m", "kortspill"), term="xterm-256color"
    ):
        self.screen = pyte.HistoryScreen(columns, rows, history=1000)
        self._stream = pyte.ByteStream(self.screen)
        environment = {**os.environ, "TERM": term, "LANG": "C.UTF-8"}
        self.process = pexpect.spawn(
            sys.executable,
            [*program, *map(str, arguments)],
            dimensions=(rows, columns),
            env=environment,
        )
        self.process.delaybeforesend = None
        self.screen.write_process_input = self.process.send
        self.output = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.close(force=True)

    @property
    def text(self):
        """The scrollback and the screen."""
        columns = range(self.screen.columns)
        scrolled = ["".join(row[x].data for x in columns) for row in self.screen.history.top]
        return "\n".join(line.rstrip() for line in [*scrolled, *self.screen.display])

    def press(self, keys):
        self.process.send(keys)
        self._read(patience=1)
        self.settle()

    def type(self, line):
        self.press(line + ENTER)

    def wait_for(self, text, seconds=60):
        deadline = time.monotonic() + seconds
        while text not in " ".join(self.text.split()):
            assert time.monotonic() < deadline, f"no {text!r} in:\n{self.text}"
            self._read()
        self.settle()

    def settle(self):
        while self._read():
            pass

    def exit_status(self):
        while self._read() or self.process.isalive():
            pass
        return self.process.exitstatus

    def _read(self, patience=0.1):
        try:
            chunk = self.process.read_nonblocking(65536, timeout=patience)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return False
        self.output += chunk
        self._stream.feed(chunk)
        return True
