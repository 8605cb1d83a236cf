"""`kortspill serve` as Home Assistant's add-on starts it, with the options of `config.yaml`."""

import json
import logging
import signal
import socket
import sys
import threading
import time
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import click
import httpx2

from kortspill.cli.options import WEB_PORT
from kortspill.cli.serve import run
from kortspill.front_ends.home_assistant.ingress import serve_links
from kortspill.front_ends.home_assistant.links import ask_for_links
from kortspill.front_ends.home_assistant.server import ServerOptions
from kortspill.front_ends.web.network import LOOPBACK, Alias, Network
from kortspill.service.ear import EarChoice
from kortspill.service.upgrade import Upgrade
from kortspill.speech_models import fetch_model, is_ready
from kortspill.storage.files import data_folder
from kortspill.voice.errors import VoiceError
from kortspill.voice.store.models import Kind

log = logging.getLogger("kortspill.addon")

TIMEOUT_S = 10
#: Between attempts to announce the service, while the Supervisor is busy starting.
RETRIES_S = (1, 5, 30, 120)
USUAL_HOST = "homeassistant"
_FAULTS = (httpx2.HTTPError, json.JSONDecodeError)


class _PublishedPort(Network):
    """The pages' port as the home knows it. The container's own is of no use to a phone."""

    def __init__(self, port: int, names: list[str], aliases: list[Alias]) -> None:
        super().__init__(WEB_PORT, lan=True, aliases=aliases)
        self.port, self._names = port, names

    def addresses(self) -> list[str]:
        return self._names


class Supervisor:
    """A client for Home Assistant's Supervisor."""

    def __init__(self, url: str, token: str) -> None:
        self._url, self._token = url, token

    def announce(self, port: int) -> None:
        """Announce the service, so that Home Assistant offers it as discovered."""
        uri = f"tcp://{socket.gethostname()}:{port}"
        for pause_s in (0, *RETRIES_S):
            time.sleep(pause_s)
            try:
                self._ask("POST", "/discovery", {"service": "wyoming", "config": {"uri": uri}})
            except _FAULTS as error:
                log.warning("Could not tell the Supervisor of %s: %s", uri, error)
            else:
                log.info("Accept Kortspill under Settings, Devices & services, if it is new there.")
                return

    def home_network(self, aliases: list[Alias]) -> Network:
        """Bind the pages' port, and find out how phones know it outside the container."""
        try:
            port = self._ask("GET", "/addons/self/info")["network"][f"{WEB_PORT}/tcp"]
            cards = self._ask("GET", "/network/info")["interfaces"]
            host = self._ask("GET", "/info")["hostname"] or USUAL_HOST
        except _FAULTS as error:
            log.warning("Could not ask the Supervisor for the home's address: %s", error)
            port, cards, host = WEB_PORT, [], USUAL_HOST
        if port is None:
            log.warning("No phone can join: the port is turned off in the add-on's configuration.")
        cards = sorted(
            (each for each in cards if each["ipv4"]), key=lambda each: not each["primary"]
        )
        addresses = [each.partition("/")[0] for card in cards for each in card["ipv4"]["address"]]
        return _PublishedPort(port or WEB_PORT, [*addresses, f"{host.lower()}.local"], aliases)

    def _ask(self, method: str, path: str, body: Any = None) -> Any:
        headers = {"Authorization": f"Bearer {self._token}"}
        answer = httpx2.request(
            method, self._url + path, json=body, headers=headers, timeout=TIMEOUT_S
        )
        answer.raise_for_status()
        return answer.json().get("data")


def _resolved(option: str, built_in: str, kind: Kind) -> str | None:
    """Return an option as `serve` takes it, or `None` for what is built in.

    Naming a model is a yes to fetching it. `ask` leaves that to the add-on's page.
    """
    if option in ("ask", built_in):
        return "auto" if option == "ask" else None
    try:
        if not is_ready(kind):
            fetch_model(kind)
    except (OSError, VoiceError) as error:
        log.warning("Going on without %s until the next start. %s", kind.title(), error)
        return None
    return option


def _aliases(hosts: list[str]) -> list[Alias]:
    aliases = []
    for host in hosts:
        try:
            aliases.append(Alias.parse(host))
        except ValueError as error:
            log.warning("Left out of allow_hosts: %s", error)
    return aliases


# The defaults are those of an add-on's container, whose ports only Home Assistant can reach.
@click.command()
@click.option("--host", default="0.0.0.0")
@click.option("--port", default=10750)
@click.option("--ingress-port", default=8099)
@click.option("--supervisor", "url", default="http://supervisor")
@click.option("--token", envvar="SUPERVISOR_TOKEN", required=True, show_envvar=True)
def addon(host: str, port: int, ingress_port: int, url: str, token: str) -> None:
    logging.basicConfig(format="%(message)s")
    chosen = json.loads((data_folder() / "options.json").read_bytes())
    engine = _resolved(chosen["engine"], "vosk", Kind.WHISPER) or "vosk"
    tts = _resolved(chosen["voice"], "espeak", Kind.PIPER) or "pyttsx3"
    upgrade, supervisor = Upgrade.of_options(engine, None, tts, log.info), Supervisor(url, token)
    aliases = _aliases(chosen.get("allow_hosts", []))
    pages = supervisor.home_network(aliases) if chosen.get("phones") else None
    options = ServerOptions(
        host,
        port,
        data_folder() / "rooms",
        EarChoice(engine),
        tts,
        pages=pages,
        ear_is_optional=True,
        upgrade=upgrade,
    )

    def announce(port: int) -> None:
        links = partial(ask_for_links, LOOPBACK, port)
        serve_links(host, ingress_port, urlsplit(url).hostname or "", links, upgrade)
        if upgrade.is_due:
            log.info("For a natural voice, choose Open web UI on the add-on's page.")
        if pages:
            log.info("For the links, choose Open web UI on the add-on's page.")
        threading.Thread(target=supervisor.announce, args=(port,), daemon=True).start()

    run(options, announce)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    addon()
