"""Options that several commands share."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from kortspill.engine.contract import NO_VALUE
from kortspill.engine.players import BadName, Player
from kortspill.front_ends.streams import decode_argument
from kortspill.registry import ALL_GAMES, definition_of
from kortspill.utterance import Situation

if TYPE_CHECKING:
    from kortspill.front_ends.web.network import Network

Command = TypeVar("Command", bound=Callable[..., Any])

WEB_PORT = 10751
GAME = click.Choice(list(ALL_GAMES), case_sensitive=False)

rule_option = click.option(
    "--rule",
    "rules",
    multiple=True,
    metavar="KEY=VALUE",
    help="A house rule, such as limit=21 or book=2; repeat it.",
)
tts_option = click.option(
    "--tts", default="auto", metavar="VOICE", help="auto, pyttsx3, piper or a Piper voice."
)


def rule_names(game: str | None) -> list[str]:
    """List the house rules of `game`, or else of every game."""
    names = (
        name
        for each in ([game] if game else ALL_GAMES)
        for name in definition_of(each).rules_type.names()
    )
    return list(dict.fromkeys(names))


def parse_rules(game: str | None, pairs: Iterable[str]) -> dict[str, int | str | None]:
    """Check the keys, for `game` or else for any game. The values are for the rules to check."""
    known = rule_names(game)
    rules: dict[str, int | str | None] = {}
    for pair in pairs:
        key, equals, value = (part.strip().lower() for part in pair.partition("="))
        if not equals:
            raise click.BadParameter(f"{pair[:40]!r} is not KEY=VALUE", param_hint="--rule")
        if key not in known:
            message = f"{key[:40]!r} is not a house rule here: use {', '.join(known)}"
            raise click.BadParameter(message, param_hint="--rule")
        is_number = value.isascii() and value.isdigit() and len(value) < 10
        rules[key] = int(value) if is_number else None if value == NO_VALUE else value
    return rules


def parse_players(specs: Iterable[str]) -> list[Player]:
    try:
        return [Player.from_spec(decode_argument(spec)) for spec in specs]
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--player") from error


def situation_options(command: Command) -> Command:
    """Add `--game` and `--player`, for the commands that read an utterance outside a game."""
    game = click.option("--game", type=GAME, help="The game in progress.")
    player = click.option(
        "-p", "--player", "players", multiple=True, metavar="NAME", help="A name at the table."
    )
    return game(player(command))


def parse_situation(game: str | None, specs: Iterable[str]) -> Situation:
    from kortspill.dialogue.setup.line_up import check_names

    players = parse_players(specs)
    names = tuple(player.name for player in players)
    try:
        check_names(names)
    except BadName as error:
        raise click.BadParameter(str(error), param_hint="--player") from error
    return Situation(game, names, has_child=any(player.child for player in players))


def device_options(command: Command) -> Command:
    microphone, speaker = (
        click.option(flag, metavar="DEVICE", help="A device's number or part of its name.")
        for flag in ("--microphone", "--speaker")
    )
    return microphone(speaker(command))


def recogniser_options(command: Command) -> Command:
    engine = click.option(
        "--engine",
        type=click.Choice(["auto", "vosk", "whisper"]),
        default="auto",
        help="auto is the embedded Vosk model, joined by Whisper once that is fetched.",
    )
    model = click.option("--model", metavar="NAME_OR_FOLDER", help="Another speech model.")
    return engine(model(command))


def network_options(command: Command) -> Command:
    """Add the options that say where the web pages are served."""
    lan = click.option(
        "--lan", is_flag=True, help="Like --web, and phones in the home network may join."
    )
    https = click.option(
        "--https", is_flag=True, help="Like --web, and phones may use their microphones."
    )
    port = click.option(
        "--port",
        type=click.IntRange(0, 65535),
        metavar="N",
        help=f"For --web: {WEB_PORT} by default; 0 takes a free one.",
    )
    allow_host = click.option(
        "--allow-host",
        "hosts",
        multiple=True,
        metavar="NAME_OR_URL",
        help="Like --web, and the pages also answer to a router's name for this computer, "
        "or behind a proxy's URL; repeat it.",
    )
    return lan(https(port(allow_host(command))))


def open_network(
    *, web: bool, lan: bool, https: bool, port: int | None, hosts: tuple[str, ...]
) -> "Network | None":
    """Bind the web pages' port, or return None if there are to be no pages."""
    if not (web or lan or https or hosts):
        if port is not None:
            raise click.UsageError("--port is that of the web pages, and needs --web or --lan.")
        return None
    from kortspill.front_ends.web.network import Alias, Network

    try:
        aliases = [Alias.parse(host) for host in hosts]
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--allow-host") from error
    return Network(WEB_PORT if port is None else port, lan=lan, https=https, aliases=aliases)
