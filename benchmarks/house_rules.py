"""How many house rules, said in people's own words, are read as they were meant.

python -m benchmarks.house_rules models/phrases/house-rules/*.jsonl [--misses]
"""

import json
from collections import defaultdict
from pathlib import Path

import click

from harness.house_rules import meant_by, set_up_by


@click.command(help=__doc__)
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--misses", is_flag=True, help="List what was misread; ! marks a wrong rule.")
def main(files: tuple[Path, ...], misses: bool) -> None:
    for file in files:
        right: dict[str, list[bool]] = defaultdict(list)
        wrong_rules = 0
        for phrase in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
            said, meant = set_up_by(phrase["text"], phrase["game"]), meant_by(phrase)
            is_wrong = not said.items() <= meant.items()
            wrong_rules += is_wrong
            for row in ("all", phrase["game"] if meant else "talk that sets no rule"):
                right[row].append(said == meant)
            if misses and said != meant:
                click.echo(f"{'!' if is_wrong else ' '} {phrase['text']} = {meant}, read as {said}")
        click.echo(f"{file.name}: {wrong_rules} set a rule that was not meant. Read right:")
        for row, each in sorted(right.items()):
            click.echo(f"  {row:24}{sum(each):4} of {len(each):4} ({sum(each) / len(each):.0%})")


if __name__ == "__main__":
    main()
