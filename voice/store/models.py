"""The speech models that have been fetched, one folder each. Nothing here touches the network."""

import os
import shutil
import sys
from dataclasses import dataclass
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import quote, unquote

import platformdirs

from kortspill.voice.errors import VoiceError


class Kind(StrEnum):
    VOSK = "vosk"
    WHISPER = "whisper"
    PIPER = "piper"

    @property
    def is_installed(self) -> bool:
        """Whether the libraries that run such a model are. Their extra has the kind's name."""
        return all(find_spec(library) for library in _LIBRARIES[self])

    @property
    def can_be_had(self) -> bool:
        """Whether its extra installs anything on this Python, and there is a client for the hub."""
        return not self._needs_older_python and find_spec("huggingface_hub") is not None

    @property
    def how_to_install(self) -> str:
        older = " (on Python 3.14 or older)" if self._needs_older_python else ""
        return f'pip install ".[{self}]"{older}'

    @property
    def _needs_older_python(self) -> bool:
        return self is Kind.PIPER and sys.version_info >= (3, 15)

    def require(self) -> None:
        if not self.is_installed:
            raise VoiceError(
                f"{self.title()} is not installed. In kortspill's folder and virtual environment, "
                f"run: {self.how_to_install}"
            )


_LIBRARIES = {
    Kind.VOSK: ["vosk"],
    Kind.WHISPER: ["ctranslate2", "safetensors", "tokenizers"],
    Kind.PIPER: ["piper"],
}


@dataclass(frozen=True)
class Model:
    kind: Kind
    name: str
    path: Path

    @property
    def size(self) -> int:
        return sum(file.stat().st_size for file in self.path.rglob("*") if file.is_file())


def root() -> Path:
    chosen = os.environ.get("KORTSPILL_MODELS")
    usual = platformdirs.user_data_path("kortspill", appauthor=False) / "models"
    return Path(chosen).expanduser() if chosen else usual


def place_for(kind: Kind, name: str) -> Model:
    return Model(kind, name, root() / kind / quote(name, safe=""))


def staging_folder() -> Path:
    """Return the folder in which models lie until they are whole."""
    return root() / "unfinished"


def fetched(kind: Kind | None = None) -> list[Model]:
    """List the fetched models, the latest first."""
    try:
        models = [
            Model(each, unquote(path.name), path)
            for each in ([kind] if kind else Kind)
            for path in (root() / each).glob("*")
            if path.is_dir()
        ]
        return sorted(models, key=lambda model: -model.path.stat().st_mtime_ns)
    except OSError as error:
        raise VoiceError(f"Cannot read the models in {root()}: {error.strerror}.") from error


def find(name: str) -> Model | None:
    """Find the model in this folder or file, or else the fetched one of this name."""
    path = Path(os.path.expanduser(name))  # noqa: PTH111 (pathlib's raises for an unknown ~user)
    try:
        if name and path.exists():
            return Model(_kind_at(path), path.resolve().name.removesuffix(".zip"), path)
    except OSError as error:
        raise VoiceError(f"Cannot read {name}: {error.strerror}.") from error
    return next((model for model in fetched() if model.name == name), None)


def remove(model: Model) -> None:
    try:
        # Out of sight first, so that an interruption leaves no half of a model.
        doomed = staging_folder() / f"{model.path.name}.removed"
        staging_folder().mkdir(exist_ok=True)
        shutil.rmtree(doomed, ignore_errors=True)
        shutil.rmtree(model.path.rename(doomed))
    except OSError as error:
        raise VoiceError(f"Cannot remove {model.path}: {error.strerror}.") from error


def whisper_folder(path: Path) -> Path | None:
    """Find Whisper's weights, converted or not, in `path` or one level down."""
    weights = ("model.bin", "model.safetensors", "*/model.bin", "*/model.safetensors")
    return next((file.parent for pattern in weights for file in sorted(path.glob(pattern))), None)


def piper_file(path: Path) -> Path | None:
    """Find a Piper voice, with its settings beside it, at `path` or in it."""
    files = [path, *sorted(path.glob("*.onnx")), *sorted(path.glob("*/*.onnx"))]
    return next((f for f in files if f.suffix == ".onnx" and Path(f"{f}.json").is_file()), None)


def _kind_at(path: Path) -> Kind:
    """Tell the kind of model at a path. Vosk is the default: its loader says what it sought."""
    if whisper_folder(path):
        return Kind.WHISPER
    return Kind.PIPER if piper_file(path) else Kind.VOSK
