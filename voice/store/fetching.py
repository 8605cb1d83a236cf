"""Brings a model into the store, from the hub or from a folder: whole, or not at all."""

import contextlib
import re
import shutil
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import filelock

from kortspill.voice.errors import VoiceError
from kortspill.voice.recognition.vosk_models import find_model
from kortspill.voice.store import hub
from kortspill.voice.store import models as store
from kortspill.voice.store.models import Kind, Model

PIPER_VOICES = "rhasspy/piper-voices"

_REPOSITORY = re.compile(r"\w[\w.-]{0,95}/\w[\w.-]{0,95}", re.ASCII)
_PIPER_VOICE = re.compile(r"(([a-z]{2,3})_[A-Z]{2})-(\w+)-(x_low|low|medium|high)")
_WHISPER_FILES = ("config.json", "generation_config.json", "tokenizer.json")
_CONVERTED_FILES = ("config.json", "tokenizer.json", "vocabulary.json", "vocabulary.txt")


def fetch(source: str, tell: Callable[[str], None], progress: hub.Progress | None = None) -> Model:
    """Install a model from a repository on the hub, a Piper voice's name, a folder or a zip."""
    if found := store.find(source):
        if found in store.fetched():
            return found
        found.kind.require()
        with _staging(found.name) as scratch:
            return _install(found, scratch)
    kind, files = _files_of(source)
    kind.require()
    with _staging(source) as scratch:
        tell(
            f"Fetching {sum(file.size for file in files) / 1e6:.0f} MB from {files[0].repository}."
        )
        hub.download(files, scratch / "download", progress)
        folder = scratch / "download" / (files[0].path.parent if kind is Kind.PIPER else "")
        return _install(Model(kind, source, folder), scratch)


def fetch_first(
    sources: Sequence[str], tell: Callable[[str], None], progress: hub.Progress | None = None
) -> Model:
    """Fetch the first source that the hub has. A broken connection is an error, not a miss."""
    for source, fallback in pairwise(sources):
        try:
            return fetch(source, tell, progress)
        except hub.NotOnHub as error:
            tell(f"{error} Trying {fallback} instead.")
    return fetch(sources[-1], tell, progress)


def _files_of(source: str) -> tuple[Kind, list[hub.File]]:
    if voice := _PIPER_VOICE.fullmatch(source):
        locale, language, name, quality = voice.groups()
        try:
            files = hub.list_files(PIPER_VOICES, f"{language}/{locale}/{name}/{quality}")
        except hub.NotOnHub as error:
            raise hub.NotOnHub(f"No Piper voice {source} is to be had. {error}") from error
    elif _REPOSITORY.fullmatch(source):
        files = hub.list_files(source)
    else:
        raise VoiceError(f"{source[:80]!r} is no folder, Piper voice or hub name (owner/model).")

    by_path = {str(file.path): file for file in files}
    for weights, rest in (("model.safetensors", _WHISPER_FILES), ("model.bin", _CONVERTED_FILES)):
        if weights in by_path and "tokenizer.json" in by_path:
            return Kind.WHISPER, [by_path[path] for path in (*rest, weights) if path in by_path]
    voices = [path for path in by_path if path.endswith(".onnx") and f"{path}.json" in by_path]
    if len(voices) == 1:
        return Kind.PIPER, [by_path[f"{voices[0]}.json"], by_path[voices[0]]]
    if any(file.path.name == "final.mdl" for file in files):
        return Kind.VOSK, files
    if len(zips := [file for file in files if file.path.suffix == ".zip"]) == 1:
        return Kind.VOSK, zips
    raise VoiceError(f"{source} does not hold one Whisper, Vosk or Piper model.")


def _install(source: Model, scratch: Path) -> Model:
    ready = scratch / "ready"
    for leftover in (ready, scratch / "unzipped"):
        shutil.rmtree(leftover, ignore_errors=True)
    if source.kind is Kind.WHISPER:
        from kortspill.voice.recognition.whisper_conversion import convert

        convert(store.whisper_folder(source.path) or source.path, ready)
    elif voice := store.piper_file(source.path):
        ready.mkdir()
        for file in (voice, Path(f"{voice}.json")):
            shutil.copyfile(file, ready / file.name)
    else:
        shutil.copytree(
            find_model(source.path, scratch), ready, ignore=shutil.ignore_patterns(".cache")
        )

    model = store.place_for(source.kind, source.name.removesuffix(".onnx"))
    model.path.parent.mkdir(exist_ok=True)
    if model.path.exists():
        store.remove(model)
    ready.rename(model.path).touch()
    return model


@contextlib.contextmanager
def _staging(name: str) -> Iterator[Path]:
    """Lock a folder to assemble a model in. After a failure it is kept for the next try."""
    folder = store.staging_folder() / store.place_for(Kind.VOSK, name).path.name
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(f"{folder}.lock", timeout=0):
            yield folder
            shutil.rmtree(folder)
    except filelock.Timeout:
        raise VoiceError(f"Another kortspill is fetching {name}.") from None
    except OSError as error:
        reason = error.strerror or "a file could not be copied"
        raise VoiceError(f"Cannot store {name} in {store.root()}: {reason}.") from error
