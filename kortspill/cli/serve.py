"""`kortspill serve`."""

import contextlib
import logging
import socket
from collections.abc import Callable
from importlib.util import find_spec
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click

from kortspill.cli.options import network_options, open_network, recogniser_options, tts_option
from kortspill.storage.files import data_folder

if TYPE_CHECKING:
    from kortspill.front_ends.home_assistant.server import ServerOptions

DEFAULT_URI = "tcp://127.0.0.1:10750"


def parse_uri(_: click.Context, __: click.Parameter, uri: str) -> tuple[str, int]:
    with contextlib.suppress(ValueError):
        parts = urlsplit(uri)
        if parts.scheme == "tcp" and parts.hostname and parts.port is not None:
            return parts.hostname.encode("idna").decode(), parts.port
    raise click.BadParameter(f"{uri[:80]!r} is not tcp://HOST:PORT")


@click.command()
@click.option(
    "--uri",
    "address",
    default=DEFAULT_URI,
    show_default=True,
    callback=parse_uri,
    help="Where to listen. There is no password: whoever can connect can play.",
)
@click.option("--web", is_flag=True, help="Each room also has a table page, and one for each seat.")
@click.option(
    "--links", is_flag=True, help="Print the links of the server that is running at --uri."
)
@network_options
@recogniser_options
@tts_option
def serve(
    address: tuple[str, int],
    web: bool,
    links: bool,
    lan: bool,
    https: bool,
    port: int | None,
    hosts: tuple[str, ...],
    engine: str,
    model: str | None,
    tts: str,
) -> None:
    """Offer the game, the recogniser and the voice to Home Assistant, over Wyoming."""
    if find_spec("wyoming") is None:
        raise click.ClickException(
            "serve needs the home-assistant extra. In kortspill's source folder, run: "
            "pip install '.[home-assistant]'"
        )
    if links:
        _print_links(*address)
        return
    from kortspill.front_ends.home_assistant.server import ServerOptions
    from kortspill.service.ear import EarChoice

    pages = open_network(web=web, lan=lan, https=https, port=port, hosts=hosts)
    if pages:
        click.echo("For the tables' links, run this command again with --links.", err=True)
    run(
        ServerOptions(*address, data_folder() / "rooms", EarChoice(engine, model), tts, pages=pages)
    )


def _print_links(host: str, port: int) -> None:
    from kortspill.front_ends.home_assistant.links import NoLinks, ask_for_links
    from kortspill.front_ends.streams import printable

    try:
        for speaker, url in ask_for_links(host, port):
            click.echo(printable(f"{speaker}: {url}"))
    except NoLinks as reason:
        raise click.ClickException(printable(str(reason))) from reason


def run(options: "ServerOptions", on_listening: Callable[[int], None] | None = None) -> None:
    import asyncio

    from kortspill.front_ends.home_assistant import server

    logging.basicConfig(format="%(message)s")
    logging.getLogger("kortspill").setLevel(logging.INFO)
    try:
        asyncio.run(server.serve(options, on_listening))
    except KeyboardInterrupt:
        pass
    except socket.gaierror as error:
        raise click.ClickException(f"Cannot listen on {options.host}: {error.strerror}.") from error
