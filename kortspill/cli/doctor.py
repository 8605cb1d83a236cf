"""`kortspill doctor`."""

from contextlib import closing
from pathlib import Path

import click

from kortspill.cli.options import device_options
from kortspill.front_ends.streams import printable


@click.command()
@click.option("--listen", is_flag=True, help="Read ten sentences, and see how well you are heard.")
@click.option(
    "--save",
    type=click.Path(file_okay=False, writable=True, path_type=Path),
    help="With --listen, keep the recordings in this folder.",
)
@device_options
def doctor(listen: bool, save: Path | None, microphone: str | None, speaker: str | None) -> None:
    """Check microphone, speaker, Norwegian voice and models, and say how to mend each."""
    if save and not listen:
        raise click.UsageError("--save goes with --listen.")
    from kortspill.checkup import Checkup, Status

    failed = set()
    for finding in Checkup(microphone, speaker, click.echo).findings():
        click.echo(f"{finding.status:<7} {finding.part:<11} {printable(finding.text)}")
        if finding.remedy:
            click.echo(f"{'':19} {finding.remedy}")
        if finding.status is Status.FAILED:
            failed.add(finding.part)
    if listen and not failed & {"Microphone", "Vosk"}:
        _listen(microphone, save, with_whisper="Whisper" not in failed)
    if failed:
        click.echo("A typed game works all the same.")
        raise click.exceptions.Exit(1)


def _listen(choice: str | None, save: Path | None, with_whisper: bool) -> None:
    from kortspill.hearing.trial import run_trial
    from kortspill.speech_models import is_ready
    from kortspill.voice.capture.frames import Gate
    from kortspill.voice.capture.microphone import Microphone
    from kortspill.voice.store.models import Kind

    if save:
        save.mkdir(parents=True, exist_ok=True)
    engines = ["vosk", "auto", "whisper"] if with_whisper and is_ready(Kind.WHISPER) else ["vosk"]
    with closing(Microphone(choice)) as microphone:
        run_trial(lambda: microphone.frames(lambda _: Gate.OPEN), engines, click.echo, save)
    if save:
        click.echo(f"The recordings are in {click.format_filename(save)}.")
