"""`kortspill serve` as Home Assistant's add-on starts it, with the options of `config.yaml`."""

import json
import logging
import signal
import socket
import sys
import threading
import time
from typing import Any

import click
import requests

from kortspill.commands.serve import run
from kortspill.shells.home_assistant.server import Options
from kortspill.shells.home_assistant.transcriber import Choice
from kortspill.speech_models import fetch_model, piper_voice
from kortspill.storage.files import data_folder
from kortspill.voice.errors import VoiceError
from kortspill.voice.store import models as store
from kortspill.voice.store.models import Kind

log = logging.getLogger("kortspill.addon")

TIMEOUT_S = 10
#: Between attempts to announce the service, while the Supervisor is busy starting.
RETRIES_S = (1, 5, 30, 120)


class Supervisor:
    def __init__(self, url: str, token: str) -> None:
        self._url, self._token = url, token

    def announce(self, port: int) -> None:
        """So that Home Assistant offers the service as discovered."""
        uri = f"tcp://{socket.gethostname()}:{port}"
        for pause_s in (0, *RETRIES_S):
            time.sleep(pause_s)
            try:
                self._ask("POST", "/discovery", {"service": "wyoming", "config": {"uri": uri}})
            except requests.RequestException as error:
                log.warning("Could not tell the Supervisor of %s: %s", uri, error)
            else:
                log.info("Accept Kortspill under Settings, Devices & services, if it is new there.")
                return

    def _ask(self, method: str, path: str, body: object = None) -> Any:
        headers = {"Authorization": f"Bearer {self._token}"}
        answer = requests.request(
            method, self._url + path, json=body, headers=headers, timeout=TIMEOUT_S
        )
        answer.raise_for_status()
        return answer.json().get("data")


def is_fetched(kind: Kind) -> bool:
    """Fetches it the first time. The game is served with what is built in if that fails."""
    try:
        if not (piper_voice("auto") if kind is Kind.PIPER else store.fetched(kind)):
            fetch_model(kind)
    except (OSError, VoiceError) as error:
        log.warning("Going on without %s until the next start. %s", kind.title(), error)
        return False
    return True


# The defaults are those of an add-on's container, whose ports only Home Assistant can reach.
@click.command()
@click.option("--host", default="0.0.0.0")
@click.option("--port", default=10750)
@click.option("--supervisor", "url", default="http://supervisor")
@click.option("--token", envvar="SUPERVISOR_TOKEN", required=True, show_envvar=True)
def addon(host: str, port: int, url: str, token: str) -> None:
    logging.basicConfig(format="%(message)s")
    chosen = json.loads((data_folder() / "options.json").read_bytes())
    has_whisper = chosen["engine"] != "vosk" and is_fetched(Kind.WHISPER)
    has_piper = chosen["voice"] == "piper" and is_fetched(Kind.PIPER)
    ear = Choice(chosen["engine"] if has_whisper else "vosk")
    options = Options(host, port, data_folder() / "rooms", ear, "piper" if has_piper else "pyttsx3")
    supervisor = Supervisor(url, token)

    def announce(port: int) -> None:
        threading.Thread(target=supervisor.announce, args=(port,), daemon=True).start()

    run(options, announce)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    addon()
