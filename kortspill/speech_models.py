"""Finding the Norwegian speech models, and fetching them in a terminal."""

from collections.abc import Callable
from pathlib import Path

import click

from kortspill.lang.nb.speech import sound as words
from kortspill.voice.errors import VoiceError
from kortspill.voice.store import models as store
from kortspill.voice.store.models import Kind, Model


def piper_voice(choice: str) -> Path | None:
    """Find the Piper voice that --tts asks for, or return `None` for pyttsx3."""
    if choice == "pyttsx3":
        return None
    model = store.find(words.piper_voice() if choice in ("auto", "piper") else choice)
    if model and Kind.PIPER.is_installed and (file := store.piper_file(model.path)):
        return file
    if choice == "auto":
        return None
    raise VoiceError(f"The Piper voice {choice!r} is not both installed and fetched.")


def fetch_model(source: str) -> Model:
    """Fetch a model, and report progress and any fallback on stderr."""
    from kortspill.voice.store.fetching import fetch_first

    usual = {Kind.WHISPER.value: words.whisper_models(), Kind.PIPER.value: [words.piper_voice()]}
    if source in usual:
        Kind(source).require()
    return fetch_first(usual.get(source, [source]), _warn)


def offer_whisper(confirm: Callable[[str], bool], tell: Callable[[str], None]) -> None:
    """Offer to fetch Whisper, once on each machine. Call it before the sound is opened."""
    installed = Kind.WHISPER.is_installed
    made = store.root() / ("whisper-offered" if installed else "whisper-mentioned")
    try:
        if made.exists() or (installed and store.fetched(Kind.WHISPER)):
            return
        made.parent.mkdir(parents=True, exist_ok=True)
        made.touch()
    except (OSError, VoiceError):
        return  # There would be nowhere to keep it.
    if not installed:
        tell(words.for_whisper("not_installed"))
    elif not confirm(words.for_whisper("offer")):
        tell(words.for_whisper("declined"))
    else:
        try:
            fetch_model(Kind.WHISPER)
        except VoiceError as error:
            _warn(str(error))
            tell(words.for_whisper("failed"))


def _warn(message: str) -> None:
    click.echo(message, err=True)
