"""The real `kortspill play --web`, and a client that talks to it as a page does."""

import http.client
import json
import os
import re
import uuid
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urlsplit

from harness.command_line import start

PATIENCE_S = 60


class Served:
    def __init__(self, *arguments, deck=None, port=0, program="kortspill", as_json=True):
        """Without `as_json` the dialogue is a family's, and only the table's link is printed."""
        command = ["play", "--web", *["--json"] * as_json, f"--port={port}", *arguments]
        if deck:
            file = Path(os.environ["KORTSPILL_HOME"]).with_name("deck.txt")
            file.write_text(" ".join(map(str, deck)), encoding="utf-8")
            command.append(f"--deck={file}")
        with patch.dict(os.environ, BROWSER="true"):  # Or it would open the table in a real one.
            self.process = start(*command, program=program)
        line = self.process.stdout.readline()
        assert line, self.process.communicate()[1].decode()
        only_the_table = {"table": line.decode().split()[-1], "seats": {}}
        self.printed = json.loads(line) if as_json else only_the_table
        self.table = on_loopback(self.printed["table"])
        self.seats = {name: on_loopback(link) for name, link in self.printed["seats"].items()}
        self.port = urlsplit(self.table).port

    @property
    def join(self):
        """With --lan."""
        found = json.loads(Client(self.table).request("GET", "invitations")[1])
        return on_loopback(found["invitations"][0]["link"])

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.process.terminate()
            self.errors = self.process.communicate(timeout=PATIENCE_S)[1].decode()
            assert "Traceback" not in self.errors, self.errors
            assert self.process.returncode == 0


def on_loopback(link):
    return re.sub(r"//[^:/]+:", "//127.0.0.1:", link)


class Client:
    def __init__(self, link, tls=None):
        self.url, self._tls = urlsplit(link), tls
        self.origin = f"{self.url.scheme}://{self.url.netloc}"
        #: Every update, as it was sent.
        self.received = []

    def request(self, method, path, body=None, **headers):
        """The status and the body. A header that is None is left out."""
        connection, response = self._send(method, path, body, headers)
        try:
            return response.status, response.read()
        finally:
            connection.close()

    def post(self, path, **fields):
        fields = {"id": uuid.uuid4().hex, "version": self.view.get("version", 0), **fields}
        status, body = self.request("POST", path, json.dumps(fields))
        return status, json.loads(body) if status == 200 else body.decode()

    def say(self, text, **fields):
        """What it is told in answer."""
        assert self.post("say", text=text, **fields)[0] == 200
        return said(self.wait_for(said))

    def pair_a_television(self):
        """From the table's page."""
        waiting = self.post("/pair")[1]
        assert self.post("pair", code=waiting["code"]) == (200, {})
        return Client(self.origin + self.post("/pair", secret=waiting["secret"])[1]["link"])

    def open(self, page=None, sound="off"):
        path = f"events?page={page or uuid.uuid4().hex}&sound={sound}"
        self._connection, self.stream = self._send("GET", path, None, {})
        assert self.stream.status == 200
        self.wait_for(lambda update: True)
        return self

    def wait_for(self, holds):
        """The next update for which it holds, or None if the stream ends."""
        for line in self.stream:
            if line.startswith(b'data: {"'):
                self.received.append(line)
                if holds(update := json.loads(line[6:])):
                    return update
        return None

    def catch_up(self, other):
        if self.view["version"] < other.view["version"]:
            self.wait_for(lambda update: update["view"]["version"] == other.view["version"])

    @property
    def view(self):
        return json.loads(self.received[-1][6:])["view"] if self.received else {}

    @property
    def hand(self):
        return [each["card"] for each in self.view["hand"]]

    def _send(self, method, path, body, headers):
        address = {"host": self.url.hostname, "port": self.url.port, "timeout": PATIENCE_S}
        if self._tls:
            connection = http.client.HTTPSConnection(**address, context=self._tls)
        else:
            connection = http.client.HTTPConnection(**address)
        headers = {"Origin": self.origin, **headers}
        target = path if path.startswith("/") else f"{self.url.path}/{path}".rstrip("/")
        connection.request(method, target, body, {k: v for k, v in headers.items() if v})
        return connection, connection.getresponse()


def lines(update):
    return [line for step in update["steps"] for line in step["lines"]]


def said(update):
    return " ".join(line["spoken"] for line in lines(update))
