"""`kortspill models`: list, fetch and remove speech models."""

import shutil
import time

import click

from kortspill.front_ends.streams import printable
from kortspill.service.upgrade import Upgrade
from kortspill.speech_models import fetch_model
from kortspill.voice.errors import VoiceError
from kortspill.voice.store import models as store
from kortspill.voice.store.models import Kind

PROGRESS_S = 1


@click.group(invoke_without_command=True)
@click.pass_context
def models(context: click.Context) -> None:
    """List, fetch and remove speech models.

    They are kept in the folder that KORTSPILL_MODELS names, or else among your own data.
    """
    if context.invoked_subcommand is None:
        context.invoke(list_models)


@models.command("list")
def list_models() -> None:
    """Show the models that are here, and what is worth fetching."""
    fetched = store.fetched()
    click.echo(f"{'vosk':<8} {'embedded':<32} always here")
    for model in fetched:
        note = "" if model.kind.is_installed else f"  needs: {model.kind.how_to_install}"
        click.echo(f"{model.kind:<8} {printable(model.name):<32} {model.size / 1e6:.0f} MB{note}")
    for kind, use in ((Kind.WHISPER, "a surer second ear"), (Kind.PIPER, "a natural voice")):
        if all(model.kind is not kind for model in fetched):
            click.echo(f"{kind:<8} {'not fetched':<32} for {use}: kortspill models fetch {kind}")
    click.echo(f"Fetched models are kept in {click.format_filename(store.root())}")


@models.command()
@click.argument("source")
def fetch(source: str) -> None:
    """Fetch a model. After an interruption, it goes on from the last whole file.

    SOURCE is `whisper` or `piper` for the usual Norwegian one, a name on the Hugging Face hub
    such as NbAiLab/nb-whisper-small, a Piper voice's name, or a folder or zip file to copy.
    """
    click.echo(f"{printable(fetch_model(source).name)} is ready.")


@models.command()
def setup() -> None:
    """Ask again whether to set up Piper's Norwegian voice and NB-Whisper, with their packages."""
    from kortspill.front_ends.terminal.upgrade import ask

    upgrade, shown = Upgrade([Kind.PIPER, Kind.WHISPER], click.echo), ""
    if not upgrade.question:
        click.echo("There is nothing more to set up: see kortspill models.")
        return
    ask(upgrade)
    while progress := upgrade.progress:
        if progress != shown:
            click.echo(shown := progress, err=True)
        time.sleep(PROGRESS_S)
    if upgrade.has_failed:
        raise SystemExit(1)


@models.command()
@click.argument("name")
def remove(name: str) -> None:
    """Remove a fetched model.

    NAME is one from the list; `whisper`, `piper` or `vosk` for all of that kind; or `unfinished`
    for what interrupted fetches left.
    """
    if name == store.staging_folder().name:
        shutil.rmtree(store.staging_folder(), ignore_errors=True)
        return
    chosen = [model for model in store.fetched() if name in (model.name, model.kind)]
    if not chosen:
        raise VoiceError(f"No fetched model is called {name[:80]!r}: see kortspill models.")
    for model in chosen:
        store.remove(model)
        click.echo(f"Removed {printable(model.name)}.")
