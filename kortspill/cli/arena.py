"""`kortspill arena`."""

import os
import sys
from collections.abc import Sequence

import click

from kortspill.cli.options import parse_players, parse_rules, rule_option
from kortspill.dialogue.hosts.kit import kit_of
from kortspill.engine.arena import Arena, WinShare, at_level
from kortspill.engine.bot import Level
from kortspill.engine.players import check_distinct
from kortspill.front_ends.streams import print_json
from kortspill.registry import GAMES, definition_of

MOST_GAMES = 1_000_000
#: Fewer games than this do not repay the start of a process.
GAMES_PER_WORKER = 10


@click.command()
@click.argument("game_id", metavar="GAME", type=click.Choice(list(GAMES), case_sensitive=False))
@click.option(
    "-p",
    "--player",
    "specs",
    multiple=True,
    required=True,
    metavar="NAME:LEVEL",
    help="A computer player, at the level easy, normal or hard; repeat it.",
)
@click.option(
    "--games",
    type=click.IntRange(1, MOST_GAMES),
    default=200,
    show_default=True,
    help="How many games to play.",
)
@click.option("--seed", default=0, show_default=True, help="The same seed gives the same result.")
@rule_option
@click.option("--json", "as_json", is_flag=True, help="Print the shares as one JSON object.")
def arena(
    game_id: str, specs: Sequence[str], games: int, seed: int, rules: Sequence[str], as_json: bool
) -> None:
    """Let computer players meet, and print each one's share of the wins.

    GAME is as for play. The seats are rotated, and a shared win is split.
    """
    definition, bot = definition_of(game_id), kit_of(game_id).bot
    assert bot is not None
    try:
        levels = _read_levels(specs)
        house_rules = definition.rules_type.of(parse_rules(game_id, rules))
        house_rules.check(len(levels))
    except ValueError as error:
        raise click.UsageError(str(error)) from None

    entrants = [at_level(bot, level) for level in levels.values()]
    contest = Arena(definition.game, house_rules, entrants, seed)
    workers = max(1, min(os.cpu_count() or 1, games // GAMES_PER_WORKER))
    with click.progressbar(
        contest.results(games, workers), games, hidden=not sys.stderr.isatty(), file=sys.stderr
    ) as results:
        shares = dict(zip(levels, map(WinShare.of, zip(*results, strict=True)), strict=True))

    if as_json:
        print_json({"games": games, "share": {name: share.mean for name, share in shares.items()}})
        return
    click.echo(f"Share of the wins in {games} game{'s' * (games > 1)}, with a 95% interval:")
    width = max(map(len, levels))
    for name, share in shares.items():
        click.echo(f"{name:{width}}  {levels[name]:6}  {share}")


def _read_levels(specs: Sequence[str]) -> dict[str, Level]:
    players = parse_players(specs)
    check_distinct(player.name for player in players)
    levels = {}
    for player in players:
        if player.level is None:
            raise ValueError(f"{player.name} needs a level, as in {player.name}:{Level.NORMAL}")
        levels[player.name] = player.level
    return levels
