"""Where files live, and how they are written."""

import contextlib
import os
from pathlib import Path

import platformdirs

APP = "kortspill"


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path(APP, appauthor=False)


def settings_folder() -> Path:
    return _home() or platformdirs.user_config_path(APP, appauthor=False)


def write_atomically(path: Path, text: str, mtime_ns: int | None = None) -> None:
    """Write a file so that a crash or a power cut leaves the old one or the new one, whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = draft_of(path)
    try:
        # For the owner only, since a save holds everybody's cards.
        descriptor = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
        with os.fdopen(descriptor, "w", encoding="utf-8", newline="") as file:
            file.write(text)
            file.flush()
            if mtime_ns is not None:
                with contextlib.suppress(OSError):  # Some shared folders do not allow it.
                    os.utime(draft, ns=(mtime_ns, mtime_ns))
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
    _flush_folder(path.parent)


def draft_of(path: Path) -> Path:
    """Return where the file is written first. A crash may leave it there."""
    return path.with_name(f".{path.name}.draft")


def _flush_folder(folder: Path) -> None:
    # Windows cannot open a folder, and some file systems cannot flush one.
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _home() -> Path | None:
    home = os.environ.get("KORTSPILL_HOME")
    return Path(home).expanduser().absolute() if home else None
