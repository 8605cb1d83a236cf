"""Finds the Vosk model in whatever folder or zip file a user points at."""

import zipfile
import zlib
from pathlib import Path

from kortspill.voice.errors import VoiceError

#: The acoustic model, in Vosk's present layout and in its old one.
_MARKS = ("am/final.mdl", "final.mdl")
LARGEST_UNZIPPED = 8 * 2**30


def find_model(path: Path, scratch: Path) -> Path:
    """Find the model at `path` or one level down. A zip file is unpacked into `scratch`."""
    try:
        if path.is_file():
            places = _places(_unzip(path, scratch))
        elif path.is_dir():
            places = _places(path)
            archives = sorted(path.glob("*.zip"))
            if len(archives) == 1 and not any(map(_is_model, places)):
                places = _places(_unzip(archives[0], scratch))
        else:
            raise VoiceError(f"No Vosk model at {path}: there is no such folder or file.")
        found = [place for place in places if _is_model(place)]
    except OSError as error:
        raise VoiceError(f"Cannot read the Vosk model at {path}: {error.strerror}.") from error
    if not found:
        raise VoiceError(f"No Vosk model at {path}: sought {_MARKS[0]} there and one level down.")
    if len(found) > 1 and found[0] != places[0]:
        names = ", ".join(place.name for place in found)
        raise VoiceError(f"{path} holds several Vosk models ({names}): name one of them.")
    return found[0]


def _places(folder: Path) -> list[Path]:
    return [folder, *sorted(child for child in folder.iterdir() if child.is_dir())]


def _is_model(folder: Path) -> bool:
    return any((folder / mark).is_file() for mark in _MARKS)


def _unzip(path: Path, scratch: Path) -> Path:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_UNZIPPED:
                raise VoiceError(f"{path} unpacks to more than {LARGEST_UNZIPPED >> 30} GB.")
            archive.extractall(scratch / "unzipped")
    except (zipfile.BadZipFile, zlib.error, RuntimeError) as error:
        raise VoiceError(f"No Vosk model at {path}: it is not a folder or a whole zip.") from error
    (scratch / "unzipped").mkdir(exist_ok=True)
    return scratch / "unzipped"
