"""How well, and how fast, labelled phrases are read: the parser beside the templates alone.

python -m benchmarks.parser models/phrases/validation/*.jsonl [--misses]
"""

import json
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

import click

from kortspill.commands.base import Command
from kortspill.commands.common import NOTHING
from kortspill.lang.nb.parser import parse
from kortspill.lang.nb.templates import match_template
from kortspill.models.learn.phrases import NAMES, is_right
from kortspill.utterance import Situation

Reader = Callable[[str, Situation], Command]
READERS: dict[str, Reader] = {
    "templates alone": lambda text, situation: match_template(text, situation) or NOTHING,
    "parser": parse,
}


def score(reader: Reader, phrases: list[dict[str, Any]]) -> tuple[str, list[str]]:
    misses, wrong_moves, acted_on, opposites, seconds = [], 0, 0, 0, []
    for phrase in phrases:
        started = perf_counter()
        command = reader(phrase["text"], Situation(phrase["game"], NAMES))
        seconds.append(perf_counter() - started)
        opposites += command.intent == phrase.get("never")
        if not is_right(phrase, command):
            wrong_moves += command.names_a_card
            acted_on += command.names_a_card and not command.doubtful
            misses.append(
                f"{'!' if command.names_a_card else ' '} {(phrase['game'] or '-')[0]}"
                f" {phrase['text']} = {phrase['intent']} {[*phrase['slots'].values()]},"
                f" read as {command.intent} {[*command.slots.values()]}"
            )
    right, wrong = 1 - len(misses) / len(phrases), wrong_moves / len(phrases)
    figures = (
        f"{right:6.1%} right  {wrong:5.1%} wrong moves, {acted_on / len(phrases):5.1%} without"
        f" asking back  {median(seconds) * 1000:.2f} ms median"
    )
    if traps := sum("never" in phrase for phrase in phrases):
        figures += f"  {opposites} of {traps} read as what they must never be"
    return figures, misses


@click.command(help=__doc__)
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--misses", is_flag=True, help="List what the parser misread; ! marks wrong moves.")
def main(files: tuple[Path, ...], misses: bool) -> None:
    for file in files:
        phrases = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
        click.echo(f"{file.name}, {len(phrases)} phrases")
        for name, reader in READERS.items():
            figures, misread = score(reader, phrases)
            click.echo(f"  {name:16}{figures}")
        if misses:
            click.echo("\n".join(misread))


if __name__ == "__main__":
    main()
