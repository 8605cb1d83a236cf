"""A real `kortspill serve` on loopback. Needs only `wyoming`, so Home Assistant's tests use it."""

import re
import select
import socket
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from types import SimpleNamespace

from wyoming.asr import Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import Event, read_event, write_event
from wyoming.tts import Synthesize

from harness.command_line import start

HOST = "127.0.0.1"
EMBEDDED = ("--engine", "vosk", "--tts", "pyttsx3")


@dataclass(frozen=True)
class Reply:
    text: str
    handled: bool
    listens: bool


class Client:
    def __init__(self, port):
        self.port = port

    @contextmanager
    def connect(self):
        with socket.create_connection((HOST, self.port), 60) as link, link.makefile("rwb") as file:
            yield file

    def request(self, *messages):
        with self.connect() as file:
            for message in messages:
                write_event(message.event(), file)
            return read_event(file)

    def say(self, text, room="kitchen", **context):
        event = self.request(Transcript(text, context=context or {"device_id": room}))
        listens = event.data["context"]["continue_conversation"]
        return Reply(event.data["text"], event.type == "handled", listens)

    def link_to(self, satellite):
        """Once its room has played."""
        tables = self.request(SimpleNamespace(event=lambda: Event("kortspill-tables"))).data[
            "tables"
        ]
        return next(each["url"] for each in tables if each.get("satellite_id") == satellite)

    def upload(self, pcm, rate=16_000, channels=1):
        form = (rate, 2, channels)
        chunks = (AudioChunk(*form, pcm[at : at + 4096]) for at in range(0, len(pcm), 4096))
        return self.request(AudioStart(*form), *chunks, AudioStop())

    def transcribe(self, pcm, rate=16_000, channels=1):
        return self.upload(pcm, rate, channels).data["text"]

    def stream(self, pcm):
        """As a satellite does: 16 kHz in real time, and then silence until the text comes."""
        with socket.create_connection((HOST, self.port), 60) as link, link.makefile("rwb") as file:
            link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            write_event(AudioStart(16_000, 2, 1).event(), file)
            opened, sent = time.monotonic(), 0
            while True:
                due = opened + (sent + 1024) / 32_000
                if select.select([link], [], [], max(0, due - time.monotonic()))[0]:
                    return read_event(file).data["text"]
                piece, sent = pcm[sent : sent + 1024].ljust(1024, b"\0"), sent + 1024
                write_event(AudioChunk(16_000, 2, 1, piece).event(), file)

    def synthesise(self, text):
        """The sound and its rate."""
        with self.connect() as file:
            write_event(Synthesize(text).event(), file)
            rate, pcm = read_event(file).data["rate"], b""
            while (event := read_event(file)).type == "audio-chunk":
                pcm += event.payload
            assert event.type == "audio-stop", event
            return pcm, rate


class Served(Client):
    def __init__(
        self, home, options=EMBEDDED, python=sys.executable, program="kortspill", is_apart=False
    ):
        """If it `is_apart`, its processes are a group that can be signalled."""
        super().__init__(port=0)
        self.home, self._options = home, options
        self._how = {"python": python, "program": program}
        if is_apart:
            self._how["start_new_session"] = True

    def start(self):
        """Again on the same port, after `stop`."""
        uri = f"tcp://{HOST}:{self.port}"
        self.process = start("serve", *self._options, "--uri", uri, home=self.home, **self._how)
        self.log = ""
        for line in map(bytes.decode, self.process.stderr):
            self.log += line
            if found := re.match(r"Listening on .*:(\d+)", line):
                self.port = int(found[1])
                return self
        raise RuntimeError(f"The server did not start: {self.log}")

    def stop(self, kill=False):
        """Returns once all its processes have ended, since they share the pipe."""
        if self.process.returncode is None:
            self.process.kill() if kill else self.process.terminate()
            self.log += self.process.communicate(timeout=30)[1].decode()

    __enter__ = start

    def __exit__(self, *_):
        self.stop()


def fish_reply(said):
    """What somebody who only listens would say next in Hopp i havet."""
    last = re.split(r"(?<=[.!?]) ", said)[-1]
    if prompt := re.fullmatch(r"Si «(.+)»\.", last):
        return prompt[1]
    if options := re.search(r"Du kan spørre om (\w+)", said):
        return f"har du {options[1]}"
    if re.search(r"Har du noen|om du har noen", last):
        return "hopp i havet"
    return "trekk" if last.startswith("Trekk") else "hva kan jeg spørre om"
