"""Starts the real command quickly, by forking a process that has loaded its modules and data.

Each command is still a process of its own, with its own streams, signals and exit. It has its own
folder and environment too, but what Python reads as it starts, such as the locale, is fixed.
"""

import gc
import json
import os
import runpy
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module
from pathlib import Path

PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
PRELOADED = ("cli.play", "front_ends.web.local", "hearing.listener", "voice.synthesis.speaker")


class ForkServer:
    """The process that is forked. It is started when it is first needed."""

    def __init__(self):
        self._environment, self._process = dict(os.environ), None

    def start(self, arguments, environment):
        if self._process is None:
            self._socket, theirs = socket.socketpair()
            with theirs:
                self._process = subprocess.Popen(
                    [sys.executable, "-m", __name__, str(theirs.fileno())],
                    cwd=Path(__file__).parents[1],
                    env=self._environment,
                    pass_fds=[theirs.fileno()],
                    **PIPES,
                )
        assert self._process.poll() is None, self._process.communicate()[1].decode()
        return Forked(self._socket, arguments, environment)

    def close(self):
        if self._process:
            self._socket.close()
            self._process.communicate()


class Forked:
    """A running command, with as much of `subprocess.Popen` as the tests use."""

    def __init__(self, server, arguments, environment):
        ours, theirs = zip(os.pipe()[::-1], os.pipe(), os.pipe(), strict=True)
        self.stdin, self.stdout, self.stderr = map(open, ours, ("wb", "rb", "rb"))
        self._link, link = socket.socketpair()
        socket.send_fds(server, [b"."], [*theirs, link.fileno()])
        link.close()
        for descriptor in theirs:
            os.close(descriptor)
        request = [arguments, environment, str(Path.cwd())]
        self._link.sendall(json.dumps(request).encode() + b"\n")
        self.pid, self.returncode = self._receive(), None

    def send_signal(self, number):
        if self.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def wait(self, timeout=None):
        if self.returncode is None:
            self._link.settimeout(timeout)
            self.returncode = self._receive()
            self._link.close()
        return self.returncode

    def communicate(self, content=b"", timeout=None):
        with ThreadPoolExecutor() as threads:
            threads.submit(self._write_and_close, content)
            outputs = threads.map(_read_and_close, (self.stdout, self.stderr))
            try:
                self.wait(timeout)
            finally:
                self.kill()
            return tuple(outputs)

    def _write_and_close(self, content):
        if self.stdin:
            with suppress(BrokenPipeError), self.stdin:
                self.stdin.write(content)

    def _receive(self):
        return int(self._link.recv(8, socket.MSG_WAITALL))


def _read_and_close(stream):
    with stream:
        return stream.read()


def _preload():
    from kortspill import Conversation
    from kortspill.registry import GAMES

    for module in PRELOADED:
        import_module(f"kortspill.{module}")
    for game in GAMES:
        Conversation(game, ["Kari", "Petter:easy"], seed=1).hear("hvem er det egentlig som leder")


def _serve(server):
    """Return a request's descriptors in a child, for each that comes. The server itself exits."""
    while descriptors := socket.recv_fds(server, 1, 4)[1]:
        if os.fork() == 0:
            server.close()
            return descriptors
        for descriptor in descriptors:
            os.close(descriptor)
        _reap()
    _reap()
    sys.exit()


def _reap():
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


def _run(*streams, link):
    """Fork once more, since only a parent can learn how the command ended."""
    with link.makefile("rb") as file:
        sys.argv[1:], environment, folder = json.loads(file.readline())
    if pid := os.fork():
        try:
            for descriptor in streams:
                os.close(descriptor)
            link.sendall(b"%8d" % pid)
            link.sendall(b"%8d" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
        finally:
            os._exit(0)
    link.close()
    for standard, descriptor in enumerate(streams):
        os.dup2(descriptor, standard)
        os.close(descriptor)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    runpy.run_module("kortspill", run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    gc.disable()
    _preload()
    gc.freeze()  # Or each child would copy all the server's memory.
    gc.enable()
    *streams, link = _serve(socket.socket(fileno=int(sys.argv[1])))
    _run(*streams, link=socket.socket(fileno=link))
