"""Storage for saves, settings and the household. A fault becomes a notice, and play goes on."""

import errno
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

from kortspill.storage.files import data_folder, settings_folder
from kortspill.storage.household import Household, Result
from kortspill.storage.household_file import HouseholdFile, NewerHousehold
from kortspill.storage.save_format import CorruptSave, NewerSave, SavedGame, Summary
from kortspill.storage.saves import SAVE_NAME, Saves
from kortspill.storage.settings import Settings, SettingsFile
from kortspill.storage.voice_files import VoiceFiles
from kortspill.storage.voices import Voices


@dataclass(frozen=True)
class Notice:
    #: The key of its wording.
    kind: str
    facts: Mapping[str, object] = field(default_factory=dict)


class Archive:
    """An archive in memory, which keeps only who won each game. `DiskArchive` keeps the games."""

    def __init__(self) -> None:
        self._latest: SavedGame | None = None
        #: The games that were played to the end, one after another, just before the current one.
        #: They can still be mended. The keys are those of their results.
        self.just_played: dict[str, SavedGame] = {}
        self._household = Household()
        self.voices = Voices()

    #: While it is set, notices are kept for later.
    holds_notices = False
    #: The other games that have not ended, from the next older one, as of `take_stock`.
    unfinished: Sequence[Summary] = ()

    @property
    def is_saved(self) -> bool:
        return False

    def read_settings(self) -> Settings:
        return Settings()

    def write(self, saved: SavedGame | None, settings: Settings) -> None:
        self._latest = saved

    def read_household(self) -> Household:
        """Return the household. Changes to it are written along with the rest."""
        return self._household

    def try_again(self) -> bool:
        """Retry the writes that failed. Return whether no game is left unsaved."""
        return True

    def leave_game(self) -> None:
        """Close the current game, after a last try at writing it."""
        key = str(len(self._household.results))
        if self._latest:
            self._household.note_result(key, Result.of(self._latest.table))
        self._put_latest_away(key)

    def _put_latest_away(self, key: str | None) -> None:
        saved, self._latest = self._latest, None
        if key and saved and saved.table.board.over:
            self.just_played[key] = saved
        else:
            self.just_played.clear()

    def take_back_previous_game(self) -> SavedGame:
        """Make the last of `just_played` the current game again. The one after it is dropped."""
        key, saved = self.just_played.popitem()
        self._household.note_result(key, None)
        return saved

    def rewrite_just_played(self) -> None:
        """Store the games of `just_played` anew, after one of them has been mended."""
        for key, saved in self.just_played.items():
            self._household.note_result(key, Result.of(saved.table))

    def open(self, path: Path, *, in_place: bool = False) -> SavedGame | None:
        """Open a save. With `in_place` the current game is deleted, since nobody has played it."""
        return None

    def latest_path(self, game: str | None = None) -> Path | None:
        return None

    def latest(self) -> Summary | None:
        return None

    def first_save(self, is_wanted: Callable[[Summary], bool]) -> Path | None:
        return None

    def take_stock(self) -> None:
        """Look through the saves for unfinished games, and for people and results that are new."""

    def other_results(self) -> list[Result]:
        """Return the result of every finished game but the current one, oldest first."""
        return list(self._household.results.values())

    def put_away_finished(self) -> bool:
        """Set the finished games aside, which resets the tally. Return whether that worked."""
        self._household.results.clear()
        self.just_played.clear()
        return True

    def notice_other_terminal(self) -> None:
        pass

    def take_notices(self) -> list[Notice]:
        return []


class DiskArchive(Archive):
    def __init__(self, folder: Path | None = None) -> None:
        """Keep all in `folder`, or else in the user's own data and settings folders."""
        super().__init__()
        self.saves = Saves((folder or data_folder()) / "saves")
        self.settings_file = SettingsFile((folder or settings_folder()) / "settings.toml")
        self._household_file = HouseholdFile((folder or data_folder()) / "household.json")
        self.voices = VoiceFiles((folder or data_folder()) / "voices", self._notice)
        self._has_read_household = False
        self._household_failed = False
        self._notices: list[Notice] = []
        self._is_failing = False
        self._unwritten_settings: Settings | None = None

    @property
    def is_saved(self) -> bool:
        return not self._is_failing

    def read_settings(self) -> Settings:
        if self._unwritten_settings:
            return self._unwritten_settings
        settings = self.settings_file.read()
        for mistake in self.settings_file.mistakes:
            key = "settings_spoiled" if mistake.spoils_the_file else "settings_mistake"
            facts = {"line": str(mistake.line), "reason": mistake.reason}
            self._notice(key, path=self.settings_file.path, **facts)
        return settings

    def write(self, saved: SavedGame | None, settings: Settings) -> None:
        if saved:
            self.saves.keep(saved)
        self._latest = saved
        self._write_games()
        if saved and self.saves.current:
            self.read_household().note_result(self.saves.current.name, Result.of(saved.table))
        self._write_household()
        self._write_settings(settings)

    def try_again(self) -> bool:
        self._write_games()
        self._write_household()
        self.voices.write()
        if self._unwritten_settings:
            self._write_settings(self._unwritten_settings)
        return self.is_saved

    def _write_settings(self, settings: Settings) -> None:
        try:
            self.settings_file.write(settings)
        except OSError:
            if self.is_saved and not self._unwritten_settings:
                self._notice("cannot_remember", path=self.settings_file.path)
            self._unwritten_settings = settings
        else:
            self._unwritten_settings = None

    def _write_games(self) -> None:
        try:
            self.saves.flush()
        except OSError as error:
            if not self._is_failing:
                is_full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
                self._notice(
                    "cannot_save_full" if is_full else "cannot_save", path=self.saves.folder
                )
            self._is_failing = True
        else:
            if self._is_failing:
                self._notice("saving_again")
                self.take_stock()
            self._is_failing = False

    def leave_game(self) -> None:
        self.try_again()
        self._put_latest_away(self.saves.current.name if self.saves.current else None)
        self.saves.close()
        self.take_stock()

    def take_back_previous_game(self) -> SavedGame:
        name, saved = self.just_played.popitem()
        self.saves.close(discard=True)
        # Should its file be gone, it gets a new one.
        with suppress(CorruptSave, NewerSave):
            self.saves.open(self.saves.folder / name)
        self.take_stock()
        return saved

    def rewrite_just_played(self) -> None:
        super().rewrite_just_played()
        try:
            for name, saved in self.just_played.items():
                self.saves.rewrite(self.saves.folder / name, saved)
        except OSError:
            self._notice("cannot_save", path=self.saves.folder)

    def read_household(self) -> Household:
        if not self._has_read_household:
            self._has_read_household, path = True, self._household_file.path
            try:
                self._household = self._household_file.read()
            except (OSError, NewerHousehold):
                self._notice("household_unreadable", path=path)
            if self._household_file.is_damaged:
                self._notice("household_corrupt", path=path)
            self.saves.retired = self._household.results
            self.take_stock()
        return self._household

    def take_stock(self) -> None:
        household = self.read_household()
        for name in [name for name in household.results if not fnmatchcase(name, SAVE_NAME)]:
            del household.results[name]  # It had no file yet, and may have got one since.
        games = {path.name: game for path, game in self.saves.others(but=household.results)}
        played = {name: game for name, game in games.items() if game.has_begun or game.winners}
        household.note_saves(played)
        self.unfinished = [game for game in games.values() if not game.winners]

    def _write_household(self) -> None:
        try:
            self._household_file.write(self.read_household())
        except (OSError, NewerHousehold):
            if self.is_saved and not self._household_failed:
                self._notice("cannot_remember", path=self._household_file.path)
            self._household_failed = True

    def open(self, path: Path, *, in_place: bool = False) -> SavedGame | None:
        self.just_played.clear()
        is_in_use = self.saves.is_in_use(path)
        try:
            saved = self.saves.open(path, in_place=in_place)
        except (CorruptSave, NewerSave) as fault:
            self._notice_unreadable(path, fault)
            return None
        if is_in_use:
            self._notice("save_in_use")
        self.take_stock()
        return saved

    def latest_path(self, game: str | None = None) -> Path | None:
        if game:
            return self.first_save(lambda each: each.game == game)
        return next(iter(self.saves.newest_first()), None)

    def latest(self) -> Summary | None:
        if (path := self.latest_path()) is None:
            return None
        try:
            return self.saves.summary(path)
        except (CorruptSave, NewerSave) as fault:
            self._notice_unreadable(path, fault)
            return None

    def first_save(self, is_wanted: Callable[[Summary], bool]) -> Path | None:
        """Find the first wanted save. An unreadable one gets a notice: it may be the one meant."""
        has_passed_one = False
        for path in self.saves.other_paths():
            try:
                summary = self.saves.summary(path)
            except (CorruptSave, NewerSave) as fault:
                if not has_passed_one:
                    self._notice_unreadable(path, fault)
                has_passed_one = True
                continue
            if is_wanted(summary):
                if has_passed_one:
                    self._notice("older_save_instead")
                return path
        return None

    def other_results(self) -> list[Result]:
        current = self.saves.current and self.saves.current.name
        return [each for save, each in self.read_household().results.items() if save != current]

    def put_away_finished(self) -> bool:
        try:
            self.saves.put_away_finished()
        except OSError:
            self._notice("cannot_save", path=self.saves.folder)
            return False
        return super().put_away_finished()

    def notice_other_terminal(self) -> None:
        if (path := self.latest_path()) and self.saves.is_in_use(path):
            self._notice("other_terminal")

    def take_notices(self) -> list[Notice]:
        if self.holds_notices:
            return []
        notices, self._notices = self._notices, []
        return notices

    def _notice_unreadable(self, path: Path, fault: Exception) -> None:
        self._notice("save_newer" if isinstance(fault, NewerSave) else "save_corrupt", path=path)

    def _notice(self, kind: str, **facts: object) -> None:
        if (notice := Notice(kind, facts)) not in self._notices:
            self._notices.append(notice)
