"""`kortspill parse`."""

import click

from kortspill.cli.options import parse_situation, situation_options
from kortspill.front_ends.streams import decode_argument, input_lines, print_json
from kortspill.utterance import LONGEST_UTTERANCE


@click.command()
@situation_options
@click.option(
    "--explain", is_flag=True, help="Also print which stage decided, and the words it left out."
)
@click.argument("text", nargs=-1)
def parse(game: str | None, players: tuple[str, ...], explain: bool, text: tuple[str, ...]) -> None:
    """Print how TEXT, or each line of standard input, is understood."""
    from kortspill.lang.nb import parser

    situation = parse_situation(game, players)
    for line in [decode_argument(" ".join(text))] if text else input_lines():
        if len(line) > LONGEST_UTTERANCE:
            click.echo(
                f"A line is over {LONGEST_UTTERANCE} characters, and was not read.", err=True
            )
        result = parser.explain(line, situation)
        said = {"text": line, "intent": result.command.intent, "slots": result.command.slots}
        how = {"stage": result.stage, "unexplained": result.unexplained}
        print_json(said | how if explain else said)
