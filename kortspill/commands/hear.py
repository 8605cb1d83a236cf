"""`kortspill hear`."""

from pathlib import Path
from time import perf_counter

import click

from kortspill.commands.options import parse_situation, recogniser_options, situation_options
from kortspill.shells.streams import print_json, printable
from kortspill.voice.errors import VoiceError


@click.command()
@situation_options
@recogniser_options
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
def hear(
    game: str | None,
    players: tuple[str, ...],
    engine: str,
    model: str | None,
    files: tuple[str, ...],
) -> None:
    """Recognise each recording (WAV, FLAC or Ogg) as one utterance."""
    from kortspill.hearing.ear import Ear
    from kortspill.voice.audio import read_recording

    situation = parse_situation(game, players)
    ear = Ear(engine, model)
    ear.prepare(situation)
    failures = 0
    for file in files:
        started = perf_counter()
        try:
            heard = ear.hear(read_recording(Path(file)), situation)
        except VoiceError as error:
            click.echo(f"Error: {printable(str(error))}", err=True)
            failures += 1
            continue
        print_json(
            {
                "file": file,
                "text": heard.text,
                "intent": heard.reading.intent,
                "slots": heard.reading.slots,
                "sure": heard.sure,
                "ms": round((perf_counter() - started) * 1000, 1),
            }
        )
    if failures:
        raise click.exceptions.Exit(1)
