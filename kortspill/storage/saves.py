"""A folder of saves: one file a game, so that starting a game never costs another."""

import contextlib
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from kortspill.storage import save_format
from kortspill.storage.files import write_atomically
from kortspill.storage.save_format import LARGEST_SAVE, CorruptSave, NewerSave, SavedGame, Summary


class Saves:
    """Writes only to the one file that it holds the lock for."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.current: Path | None = None
        self._lock: BaseFileLock | None = None
        self._writer = save_format.Writer()
        self._written = ""

    def newest_first(self) -> list[Path]:
        found = []
        with contextlib.suppress(OSError):
            for path in self.folder.glob("game-*.json"):
                with contextlib.suppress(OSError):
                    found.append((path.stat().st_mtime_ns, path))
        return [path for _, path in sorted(found, reverse=True)]

    def summary(self, path: Path) -> Summary:
        """Raises `CorruptSave` or `NewerSave`."""
        return save_format.summarise(_read(path))

    def others(self) -> Iterator[tuple[Path, Summary]]:
        """Every readable save but the current one, from the next older one and round."""
        paths = self.newest_first()
        if self.current in paths:
            at = paths.index(self.current)
            paths = paths[at + 1 :] + paths[:at]
        for path in paths:
            with contextlib.suppress(CorruptSave, NewerSave):
                yield path, self.summary(path)

    def put_away_finished(self) -> None:
        """Into a folder of their own, where they are kept but not counted. Raises `OSError`."""
        aside = self.folder / f"until-{datetime.now():%Y-%m-%d-%H%M%S}"
        for path in [path for path, game in self.others() if game.winners]:
            aside.mkdir(exist_ok=True)
            path.rename(aside / path.name)

    def is_in_use(self, path: Path) -> bool:
        """Whether another terminal is playing it."""
        if path == self.current:
            return False
        try:
            with _lock_for(path):
                return False
        except OSError as error:
            return isinstance(error, Timeout)

    def open(self, path: Path) -> SavedGame:
        """Raises `CorruptSave` or `NewerSave`. If it cannot be locked, play goes on in a copy."""
        lock: BaseFileLock | None
        try:
            lock = _lock_for(path)
            lock.acquire()
        except OSError:
            lock = None
        try:
            saved = save_format.loads(_read(path))
        except (CorruptSave, NewerSave):
            if lock:
                lock.release()
            raise
        self.close()
        if lock:
            # Only a change makes it the newest.
            self.current, self._lock = path, lock
            self._written = save_format.without_version(self._writer.dumps(saved))
        return saved

    def write(self, saved: SavedGame) -> None:
        """Raises `OSError`, and then what was on disk is still there."""
        text = self._writer.dumps(saved)
        if (game := save_format.without_version(text)) != self._written:
            write_atomically(self.current or self._claim_new_file(), text)
            self._written = game

    def close(self) -> None:
        """Let go of the current game. The next write starts a new file."""
        if self._lock:
            self._lock.release()
        self.current, self._lock, self._written = None, None, ""
        self._writer = save_format.Writer()

    def _claim_new_file(self) -> Path:
        self.folder.mkdir(parents=True, exist_ok=True)
        # Also those that were put away, so that moving them back replaces nothing.
        taken = {path.name for path in self.folder.rglob("game-*.json")}
        number = len(taken)
        while self.current is None:
            number += 1
            path = self.folder / f"game-{number:05}.json"
            lock = _lock_for(path)
            with contextlib.suppress(Timeout):
                lock.acquire()
                if path.name in taken or path.exists():
                    lock.release()
                else:
                    self.current, self._lock = path, lock
        return self.current


def _lock_for(path: Path) -> BaseFileLock:
    return FileLock(path.parent / ".locks" / path.stem, timeout=0, thread_local=False)


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_SAVE)
    except OSError as error:
        raise CorruptSave from error
