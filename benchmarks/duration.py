"""Each game's estimate of its moves, beside those counted in simulated games.

python -m benchmarks.duration [--games 20]
"""

import click

from harness.game_length import counted_moves
from kortspill.registry import GAMES, definition_of


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(1), default=20, help="Games for each figure.")
def main(games: int) -> None:
    click.echo(f"{'estimated / counted':36}{'2 players':>12}{'3':>12}{'5':>12}")
    for game in GAMES:
        rules_type = definition_of(game).rules_type
        offered = rules_type.offered().items()
        for changes in [{}, *({key: values[1]} for key, values in offered if values[1:])]:
            rules = rules_type.of(changes)
            cells = (
                f"{rules.expected_moves(n):.0f} / {counted_moves(game, rules, n, games):.0f}"
                for n in (2, 3, 5)
            )
            name = " ".join([game, *(f"{key}={value}" for key, value in changes.items())])
            click.echo(f"{name:36}" + "".join(f"{cell:>12}" for cell in cells))


if __name__ == "__main__":
    main()
