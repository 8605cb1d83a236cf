"""How many house rules, said in people's own words, are read as they were meant.

python -m benchmarks.house_rules models/phrases/house-rules/*.jsonl [--misses]
"""

import json
from collections import defaultdict
from pathlib import Path
from typing import Any

import click

from kortspill.commands.common import SetUp
from kortspill.dialogue.setup.house_rules import rules_said
from kortspill.intents import Situation
from kortspill.lang.nb.parser import parse, split
from kortspill.models.learn.phrases import NAMES
from kortspill.registry import definition_of

Phrase = dict[str, Any]


def set_up_by(text: str, game: str) -> dict[str, Any]:
    """Return the rules that a line sets, taking one part after another as the table does."""
    situation, said = Situation(game, NAMES), dict[str, Any]()
    for command in (parse(part, situation) for part in split(text, situation)):
        if isinstance(command, SetUp):
            said |= _rules_of(command, game)
            said |= {"begins": command.begins} if command.begins else {}
    return said


def meant_by(phrase: Phrase) -> dict[str, Any]:
    game = phrase["game"]
    if "first_player" in phrase:
        return {"begins": phrase["first_player"]}
    if name := phrase.get("set"):
        named = {"usual": SetUp(defaults=True), "easy": SetUp(easy=True)}
        return _rules_of(named.get(name, SetUp(rule_set=name)), game)
    return definition_of(game).rules_type.implied_by(phrase["rules"]) | phrase["rules"]


def _rules_of(command: SetUp, game: str) -> dict[str, Any]:
    return rules_said(command, game).get(game, {})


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
