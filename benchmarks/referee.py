"""Measures how well the referee follows engine games that are narrated as table talk.

python -m benchmarks.referee [--games 1000] [--seed 0] [--transcripts FOLDER]
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from random import Random

import click

from harness.referee.agurk_table import EVERY_CARD
from harness.referee.games import NOISE, setting_for, table_for
from harness.referee.lies import LIES, is_noticed
from harness.referee.table import Setting

COUNTED = ("utterances", "doubts", "corrections", "recounts")
#: The unhelpful table is only a baseline, so it plays this share of the games.
BASELINE_EVERY = 5


def lie_in(setting: Setting) -> tuple[str, bool | None]:
    if setting.game == "agurk":
        setting = replace(setting, habit=EVERY_CARD)
    table = table_for(setting)
    lie = Random(f"lie {setting.seed}").choice(LIES[type(table)])
    return lie.__name__.replace("_", " "), is_noticed(table, lie)


def share(outcomes: list[bool]) -> str:
    return f"{sum(outcomes):4} of {len(outcomes):4} ({sum(outcomes) / len(outcomes):6.1%})"


def report_games(title: str, settings: Iterable[Setting], transcripts: Path | None) -> None:
    right: dict[str, list[bool]] = defaultdict(list)
    totals: Counter[str] = Counter()
    for setting in settings:
        table = table_for(setting).play()
        for row in (f"{setting.game}, {setting.habit}", "all"):
            right[row].append(table.is_right)
        right["all, with no recount"].append(table.is_right and not table.recounts)
        totals.update({name: getattr(table, name) for name in COUNTED})
        was_troubled = table.doubts or table.corrections or table.recounts
        is_fault = not table.is_right or (was_troubled and not setting.noise)
        if transcripts and is_fault and setting.helpful:
            path = transcripts / f"{'noisy' if setting.noise else 'honest'}-{setting.seed}.txt"
            path.write_text("\n".join([str(setting), *table.transcript, ""]), encoding="utf-8")
    click.echo(f"{title}: {', '.join(f'{totals[name]} {name}' for name in COUNTED)}. Ended right:")
    for row, outcomes in sorted(right.items()):
        click.echo(f"  {row:36}{share(outcomes)}")


def report_lies(settings: Iterable[Setting]) -> None:
    noticed: dict[str, list[bool]] = defaultdict(list)
    for name, outcome in map(lie_in, settings):
        if outcome is not None:
            noticed[name].append(outcome)
            noticed["all"].append(outcome)
    click.echo("One provable lie a game. Noticed:")
    for name, outcomes in sorted(noticed.items()):
        click.echo(f"  {name:36}{share(outcomes)}")


@click.command(help=__doc__)
@click.option("--games", default=1000, type=click.IntRange(1))
@click.option("--seed", default=0, help="The first game's; the others follow.")
@click.option(
    "--transcripts",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Write the talk of each game that went wrong here.",
)
def main(games: int, seed: int, transcripts: Path | None) -> None:
    settings = [setting_for(each) for each in range(seed, seed + games)]
    noisy = [replace(setting, noise=NOISE) for setting in settings]
    unhelpful = [replace(setting, helpful=False) for setting in noisy[::BASELINE_EVERY]]
    report_games("Every word heard", settings, transcripts)
    report_games("One utterance in twenty dropped or garbled", noisy, transcripts)
    report_games("The same, at a table that ignores the referee", unhelpful, transcripts)
    report_lies(settings)


if __name__ == "__main__":
    main()
