"""Finding the Norwegian speech models, and fetching them in a terminal."""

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


def usual_sources(kind: Kind) -> list[str]:
    """List the Norwegian Whisper model or Piper voice, and what may stand in for it."""
    return words.whisper_models() if kind is Kind.WHISPER else [words.piper_voice()]


def is_ready(kind: Kind) -> bool:
    """Return whether `auto` has a Whisper model, or a Piper voice, to use."""
    if kind is Kind.PIPER:
        return piper_voice("auto") is not None
    return kind.is_installed and bool(store.fetched(kind))


def fetch_model(source: str) -> Model:
    """Fetch a model, and report progress and any fallback on stderr."""
    from kortspill.voice.store.fetching import fetch_first

    if source not in (Kind.WHISPER, Kind.PIPER):
        return fetch_first([source], _warn)
    Kind(source).require()
    return fetch_first(usual_sources(Kind(source)), _warn)


def _warn(message: str) -> None:
    click.echo(message, err=True)
