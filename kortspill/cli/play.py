"""`kortspill play`."""

import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import click

from kortspill.cli.options import (
    GAME,
    device_options,
    network_options,
    open_network,
    parse_players,
    parse_rules,
    recogniser_options,
    rule_option,
    tts_option,
)
from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.mode import Display, Mode
from kortspill.dialogue.opening import NoSavedGame
from kortspill.dialogue.screens import Screens
from kortspill.engine.cards import Cards
from kortspill.engine.contract import FEWEST_PLAYERS, RuleError, Rules
from kortspill.engine.decks import read_deck_file
from kortspill.engine.players import BadName, Player
from kortspill.front_ends import json_lines
from kortspill.front_ends.console import Console
from kortspill.front_ends.sound import SoundOptions
from kortspill.front_ends.streams import is_dumb_terminal, printable
from kortspill.front_ends.terminal import plain
from kortspill.front_ends.terminal.progress import showing_progress
from kortspill.registry import GAMES, SCORE_SHEET, definition_of
from kortspill.service.room import Room
from kortspill.storage.archive import DiskArchive
from kortspill.storage.settings import HouseRules

FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("game", required=False, type=GAME)
@click.option(
    "-p",
    "--player",
    "specs",
    multiple=True,
    metavar="NAME[:LEVEL]",
    help="A seat, clockwise; repeat it. With easy, normal or hard the computer plays it; "
    "NAME:child is a young child's seat.",
)
@rule_option
@click.option("--seed", type=int, help="The same seed and input give the same game and replies.")
@click.option(
    "--deck", type=FILE, help="Prepared deals: all the cards on one line, a line a round."
)
@click.option("--quick", is_flag=True, help="Answer, draw and play forced cards for people.")
@click.option("--real-cards", is_flag=True, help="The cards are on the table; be the referee.")
@click.option("--child", is_flag=True, help="For young children: speaks, teaches, big cards.")
@click.option("--plain", "is_plain", is_flag=True, help="For screen readers: words only.")
@click.option("--resume", is_flag=True, help="Go on with the saved game.")
@click.option("--json", "as_json", is_flag=True, help="One JSON object for each line of input.")
@click.option("--web", is_flag=True, help="The table is a web page, with a page for each seat.")
@network_options
@click.option("--new-links", is_flag=True, help="With --web: revoke every link, and make new ones.")
@click.option("--speak", is_flag=True, help="Speak the replies too.")
@click.option("--voice", is_flag=True, help="Listen and speak. Typing still works.")
@recogniser_options
@click.option("--push-to-talk", is_flag=True, help="With --voice, listen only after Ctrl-T.")
@device_options
@tts_option
@click.option("--audio-in", type=FILE, help="A recording stands in for the microphone.")
@click.option("--audio-out", type=FILE, help="A WAV file stands in for the speaker.")
def play(
    *,
    game: str | None,
    specs: tuple[str, ...],
    rules: tuple[str, ...],
    seed: int | None,
    deck: Path | None,
    quick: bool,
    real_cards: bool,
    child: bool,
    is_plain: bool,
    resume: bool,
    as_json: bool,
    web: bool,
    lan: bool,
    https: bool,
    port: int | None,
    hosts: tuple[str, ...],
    new_links: bool,
    speak: bool,
    voice: bool,
    **sound: Any,
) -> None:
    """Play GAME. What is not given is asked for, or remembered from last time."""
    players, house_rules = parse_players(specs), parse_rules(game, rules)
    _check_real_cards(game, players, real_cards=real_cards, has_deck=deck is not None)
    pack = _checked_rules(game, players, house_rules).pack
    decks = _read_decks(deck, pack, game, house_rules) if deck else []

    site = None
    if network := open_network(web=web or new_links, lan=lan, https=https, port=port, hosts=hosts):
        from kortspill.front_ends.web.local import LocalSite

        site = LocalSite(network, new_links=new_links, as_json=as_json)
        if sound["push_to_talk"]:
            # Every page has a talk button, so the computer's microphone stays shut.
            sound["push_to_talk"], speak, voice = False, True, False

    at_terminal = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
    has_screen = at_terminal and not (as_json or site or sound["audio_in"])
    draws = has_screen and not is_plain and not is_dumb_terminal()
    voice = voice or sound["push_to_talk"]
    options = SoundOptions(speak=speak or voice, listen=voice, **sound)
    if options.push_to_talk and not draws:
        raise click.UsageError("--push-to-talk needs a terminal, without --plain or --json.")
    listens = voice or bool(options.audio_in)
    display = Display.SHARED if has_screen else Display.TEXT
    if site and not listens:
        display = Display.PERSONAL
    elif listens and not (has_screen or as_json or site):
        display = Display.NONE
    mode = Mode(
        child,
        for_program=as_json,
        repeatable=as_json,
        display=display,
        listens=listens,
        is_recorded=bool(options.audio_in),
    )

    archive = DiskArchive()
    make_dialogue = partial(
        Dialogue,
        mode=mode,
        seed=seed,
        rules=house_rules,
        decks=decks,
        quick=quick,
        real_cards=real_cards,
    )
    room = Room(archive, make_dialogue)
    dialogue = room.dialogue
    if site:
        # Those who are named are about to take out their phones.
        room.give_screens(Screens(site.taken | {dialogue.id_of(p.name) for p in players}))
    for mistake in archive.settings_file.mistakes:
        click.echo(f"{archive.settings_file.path}, line {mistake.line}: {mistake.reason}", err=True)

    # Sound opens first, so that a recording that cannot be read starts and saves no game.
    speaks_to_a_child = not (as_json or is_plain or site)
    console = Console(room, options, speaks_to_a_child=speaks_to_a_child)
    with closing(room), console.sound:
        try:
            with showing_progress(dialogue):
                room.open(game, players, resume=resume)
        except (BadName, RuleError) as error:
            raise click.UsageError(str(error)) from error
        except NoSavedGame as error:
            raise click.ClickException("There is no saved game to resume.") from error
        if site and mode.makes_offers:
            console.sound.offer_upgrade()
        elif has_screen:
            _offer_upgrade(room, console)
        if site:
            site.run(room, console)
        elif as_json:
            json_lines.run(room, console)
        elif draws:
            from kortspill.front_ends.terminal.repl import Repl

            Repl(room, console).run()
        else:
            plain.run(room, console, at_terminal=has_screen)


def _check_real_cards(
    game: str | None, players: list[Player], *, real_cards: bool, has_deck: bool
) -> None:
    if real_cards and (has_deck or not all(player.is_person for player in players)):
        raise click.UsageError("With --real-cards there is no --deck and no computer player.")
    if game == SCORE_SHEET and (has_deck or not all(player.is_person for player in players)):
        raise click.UsageError("A score sheet has no --deck and no computer player.")


def _checked_rules(game: str | None, players: list[Player], rules: HouseRules) -> Rules:
    """Return the rules as that game has them, or else the first game that can be played so."""
    # Without a game, a lone player will be given an opponent.
    seats = len(players) if game and players else max(len(players), FEWEST_PLAYERS)
    faults = []
    for each in [game] if game else GAMES:
        try:
            (checked := definition_of(each).rules_type.of(rules)).check(seats)
        except RuleError as error:
            faults.append(error)
        else:
            return checked
    fault = next((each for each in faults if each.key != "a house rule"), faults[0])
    is_crowd = fault.key == "players" and len(players) > FEWEST_PLAYERS
    advice = ". Two can share a seat; Agurk takes seven a deck (--rule decks=2)" if is_crowd else ""
    raise click.UsageError(f"{fault}{advice}.")


def _read_decks(path: Path, pack: Cards, game: str | None, rules: HouseRules) -> list[Cards]:
    for rules_type in (definition_of(each).rules_type for each in ([game] if game else GAMES)):
        # The file decides, whatever pack is remembered.
        for key in rules_type.pack_rules():
            rules.setdefault(key, getattr(rules_type(), key))
    try:
        return read_deck_file(path, pack)
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise click.BadParameter(printable(f"{path}: {reason}"), param_hint="--deck") from error


def _offer_upgrade(room: Room, console: Console) -> None:
    """Ask before a spoken game, while nothing is said or heard."""
    console.find_voice_for(room.latest.public)
    sound = console.sound
    if sound.can_listen or (sound.can_speak and not console.options.audio_out):
        from kortspill.front_ends.terminal.upgrade import ask

        if (upgrade := sound.offer_upgrade()).is_due:
            ask(upgrade)
