"""What a scripted child hears and gets to do, against the computer at a loudspeaker.

python -m benchmarks.children [words] [turns] [choices] [variety] [--games N] [--show GAME]
"""

from statistics import fmean

import click

from harness.child import Child
from kortspill.registry import GAMES, definition_of

FISH = "hopp-i-havet"
FEWEST_TURNS = 3


def words(games: int = 20) -> None:
    click.echo(f"{'Words for each thing done: mean / most':40}{'1 opponent':>12}{'2':>12}{'3':>12}")
    for game in GAMES:
        for easy in (True, False) if definition_of(game).rules_type.easy else (False,):
            cells = []
            for opponents in (1, 2, 3):
                children = (Child(seed, opponents=opponents, easy=easy) for seed in range(games))
                played = [child.play(game) for child in children]
                lengths = [length for each in played for length in each.words]
                done = sum(len(each.exchanges) for each in played)
                cells.append(f"{sum(lengths) / done:.1f} / {max(lengths)}")
            click.echo(f"{_row(game, easy):40}" + "".join(f"{cell:>12}" for cell in cells))


def turns(games: int = 200) -> None:
    counts = [Child(seed, opponents=3).play(FISH).turns for seed in range(games)]
    enough = fmean(count >= FEWEST_TURNS for count in counts)
    click.echo(
        f"{_row(FISH, easy=True)}, four players: the child asks {FEWEST_TURNS} times or more in"
        f" {enough:.1%} of {games} games; mean {fmean(counts):.1f}, fewest {min(counts)}"
    )


def choices(games: int = 20) -> None:
    played = [Child(seed).play("agurk") for seed in range(games)]
    moves = sum(len(each.exchanges) for each in played)
    forced = sum(each.without_choice for each in played) / moves
    dictated = sum(each.dictated for each in played) / moves
    click.echo(f"agurk: no choice in {forced:.0%} of the moves; told the card in {dictated:.0%}")


def variety(games: int = 20) -> None:
    click.echo(f"{'New sentences in the third game':40}{'mean':>12}{'fewest':>12}")
    for easy in (True, False):
        new = []
        for seed in range(games):
            child = Child(seed, easy=easy)
            first, second, third = (child.play(FISH).sentences for _ in range(3))
            new.append(len(third - first - second))
        click.echo(f"{_row(FISH, easy):40}{fmean(new):>12.1f}{min(new):>12}")


def _row(game: str, easy: bool) -> str:
    return f"{game}, {'easy' if easy else 'usual'} rules"


MEASURES = {"words": words, "turns": turns, "choices": choices, "variety": variety}


@click.command(help=__doc__)
@click.argument("measures", nargs=-1, type=click.Choice(list(MEASURES)))
@click.option("--games", type=click.IntRange(1), help="Games for each figure.")
@click.option("--show", type=click.Choice(list(GAMES)), help="Print one game instead.")
@click.option("--opponents", type=click.IntRange(1, 3), default=1, help="In the game shown.")
@click.option("--seed", type=int, default=0, help="Of the game shown.")
def main(
    measures: tuple[str, ...], games: int | None, show: str | None, opponents: int, seed: int
) -> None:
    if show:
        click.echo(Child(seed, opponents=opponents).play(show))
        return
    for name in measures or MEASURES:
        MEASURES[name](*filter(None, [games]))


if __name__ == "__main__":
    main()
