"""A folder of saves: one file a game, so that starting a game never costs another."""

import contextlib
import os
import time
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from fnmatch import fnmatchcase
from itertools import count
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from kortspill.storage import save_format
from kortspill.storage.files import write_atomically
from kortspill.storage.save_format import LARGEST_SAVE, CorruptSave, NewerSave, SavedGame, Summary

SAVE_NAME = "game-*.json"
PUT_AWAY_NAME = "until-%Y-%m-%d-%H%M%S"
#: The coarsest file systems keep times to within this.
TIME_STEP_NS = 2_000_000_000


@dataclass
class _HeldSave:
    """A game that only this process may write."""

    #: A placeholder while there is no lock, since no file could be claimed.
    path: Path
    lock: BaseFileLock | None = None
    text: str = ""
    changed_ns: int = 0
    is_written: bool = True

    def release(self) -> None:
        if self.lock:
            self.lock.release()


class Saves:
    """The saves in one folder. Only files whose lock it holds are written.

    A game that could not be written is kept, and is listed and opened like the others.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._current: _HeldSave | None = None
        #: Games that were left before they could be written.
        self._left: list[_HeldSave] = []
        self._writer = save_format.Writer()
        #: The names of saves that are gone, and that no new game is to get.
        self.retired: Container[str] = ()
        self._unclaimed = (folder / f"unwritten-{number}" for number in count())

    @property
    def current(self) -> Path | None:
        return self._current.path if self._current else None

    def newest_first(self) -> list[Path]:
        times = self._times()
        names = sorted(times, key=lambda name: (times[name], name), reverse=True)
        return [self.folder / name for name in names]

    def summary(self, path: Path) -> Summary:
        """Summarise a save without replaying it. Raises `CorruptSave` or `NewerSave`."""
        summary = save_format.summarise(self._content(path))
        return replace(summary, save=path.name, played_at=self._changed_ns(path) / 1e9)

    def other_paths(self) -> list[Path]:
        """List every save but the current one, from the next older one, wrapping round."""
        paths = self.newest_first()
        if self.current not in paths:
            return paths
        at = paths.index(self.current)
        return paths[at + 1 :] + paths[:at]

    def others(self, but: Container[str] = ()) -> Iterator[tuple[Path, Summary]]:
        """Yield each of `other_paths` that can be read, with its summary, `but` those names."""
        for path in (path for path in self.other_paths() if path.name not in but):
            with contextlib.suppress(CorruptSave, NewerSave):
                yield path, self.summary(path)

    def put_away_finished(self) -> None:
        """Move finished games to a subfolder, where they are not counted. Raises `OSError`."""
        self.flush()
        aside = self._folder_to_put_away_in()
        for path in [path for path, game in self.others() if game.winners]:
            aside.mkdir(exist_ok=True)
            path.rename(aside / path.name)

    def is_in_use(self, path: Path) -> bool:
        """Return whether another terminal is playing that save."""
        if any(held.path == path for held in self._held()):
            return False
        try:
            with _lock_for(path):
                return False
        except OSError as error:
            return isinstance(error, Timeout)

    def open(self, path: Path, *, in_place: bool = False) -> SavedGame:
        """Load a save as the current game. If it cannot be locked, play goes on in a copy.

        `in_place` discards the game that was current. Raises `CorruptSave` or `NewerSave`.
        """
        if left := next((each for each in self._left if each.path == path), None):
            saved = save_format.loads(left.text.encode())
            self._left.remove(left)
            self.close(discard=in_place)
            self._current = left
            return saved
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
        self.close(discard=in_place)
        if lock:
            # Only a change makes it the newest.
            self._current = _HeldSave(path, lock, self._writer.dumps(saved))
        return saved

    def keep(self, saved: SavedGame) -> None:
        """Make `saved` the current game, for `flush` to write."""
        held = self._current = self._current or _HeldSave(next(self._unclaimed))
        text = self._writer.dumps(saved)
        if save_format.without_version(text) != save_format.without_version(held.text):
            held.text, held.changed_ns, held.is_written = text, self._time_of_change(), False

    def rewrite(self, path: Path, saved: SavedGame) -> None:
        """Replace a game that was left, and keep its place in the order. Raises `OSError`."""
        text = save_format.Writer().dumps(saved)
        if left := next((each for each in self._left if each.path == path), None):
            left.text = text
            return
        with _lock_for(path):
            write_atomically(path, text, path.stat().st_mtime_ns)

    def flush(self) -> None:
        """Write every game that has changed. Raises `OSError`, and no file is then damaged."""
        faults = []
        for held in self._unwritten():
            try:
                self._write(held)
            except OSError as fault:
                faults.append(fault)
        self._let_go_of_written()
        if faults:
            raise faults[0]

    def close(self, *, discard: bool = False) -> None:
        """Leave the current game. The next one gets a new file."""
        if discard:
            self.discard()
        self._left, self._current = self._held(), None
        self._let_go_of_written()
        self._writer = save_format.Writer()

    def discard(self) -> None:
        """Leave the current game, and delete its save."""
        held, self._current = self._current, None
        if held and held.lock:
            with contextlib.suppress(OSError):
                held.path.unlink()
            held.release()

    def _held(self) -> list[_HeldSave]:
        return [*self._left, self._current] if self._current else [*self._left]

    def _unwritten(self) -> list[_HeldSave]:
        return [held for held in self._held() if not held.is_written]

    def _let_go_of_written(self) -> None:
        for held in [each for each in self._left if each.is_written]:
            held.release()
            self._left.remove(held)

    def _write(self, held: _HeldSave) -> None:
        if held.lock is None:
            held.path, held.lock = self._claim_new_file()
        write_atomically(held.path, held.text, held.changed_ns)
        held.is_written = True

    def _content(self, path: Path) -> bytes:
        held = next((each for each in self._unwritten() if each.path == path), None)
        return held.text.encode() if held else _read(path)

    def _changed_ns(self, path: Path) -> int:
        held = next((each for each in self._unwritten() if each.path == path), None)
        try:
            return held.changed_ns if held else path.stat().st_mtime_ns
        except OSError as error:
            raise CorruptSave from error

    def _times(self) -> dict[str, int]:
        """Return when each game last changed, by the name of its file."""
        times = {}
        with contextlib.suppress(OSError), os.scandir(self.folder) as entries:
            for entry in entries:
                if fnmatchcase(entry.name, SAVE_NAME):
                    with contextlib.suppress(OSError):
                        times[entry.name] = entry.stat().st_mtime_ns
        return times | {held.path.name: held.changed_ns for held in self._unwritten()}

    def _time_of_change(self) -> int:
        """Return the time now, or if the clock has been set back, just after every other save."""
        own, now = self.current and self.current.name, time.time_ns()
        latest = max((at for name, at in self._times().items() if name != own), default=0)
        return now if now > latest else latest + TIME_STEP_NS

    def _folder_to_put_away_in(self) -> Path:
        """Return the path of a new subfolder that sorts last, whatever the clock says."""
        date = datetime.now()
        for folder in self.folder.glob("until-*"):
            with contextlib.suppress(ValueError, OverflowError):
                taken = datetime.strptime(folder.name, PUT_AWAY_NAME)
                date = max(date, taken + timedelta(seconds=1))
        return self.folder / date.strftime(PUT_AWAY_NAME)

    def _claim_new_file(self) -> tuple[Path, BaseFileLock]:
        self.folder.mkdir(parents=True, exist_ok=True)
        # Also those that were put away, so that moving them back replaces nothing.
        taken = {path.name for path in self.folder.rglob(SAVE_NAME)}
        number = len(taken)
        while True:
            number += 1
            path = self.folder / f"game-{number:05}.json"
            if path.name in self.retired:
                continue
            lock = _lock_for(path)
            with contextlib.suppress(Timeout):
                lock.acquire()
                if not (path.name in taken or path.exists()):
                    return path, lock
                lock.release()


def _lock_for(path: Path) -> BaseFileLock:
    return FileLock(path.parent / ".locks" / path.stem, timeout=0, thread_local=False)


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_SAVE)
    except OSError as error:
        raise CorruptSave from error
