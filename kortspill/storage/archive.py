"""Saves and settings as a conversation uses them: a fault is a notice, and play goes on."""

import errno
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from kortspill.storage.files import data_folder, settings_folder
from kortspill.storage.household import Household, HouseholdFile
from kortspill.storage.save_format import CorruptSave, NewerSave, SavedGame, Summary
from kortspill.storage.saves import Saves
from kortspill.storage.settings import Settings, SettingsFile


@dataclass(frozen=True)
class Notice:
    #: The key of its wording.
    kind: str
    facts: Mapping[str, object] = field(default_factory=dict)


class Archive:
    """This one keeps nothing; `DiskArchive` does."""

    @property
    def is_saved(self) -> bool:
        return False

    def read_settings(self) -> Settings:
        return Settings()

    def write(self, saved: SavedGame | None, settings: Settings) -> None:
        pass

    def read_household(self) -> Household:
        return Household()

    def write_household(self, household: Household) -> None:
        pass

    def leave_game(self) -> None:
        pass

    def open(self, path: Path) -> SavedGame | None:
        return None

    def latest_path(self, game: str | None = None) -> Path | None:
        return None

    def latest(self) -> Summary | None:
        return None

    def earlier_unfinished(self) -> Path | None:
        return None

    def other_games(self) -> list[Summary]:
        return []

    def put_away_finished(self) -> bool:
        """So that the tally starts afresh. Whether it could."""
        return True

    def notice_other_terminal(self) -> None:
        pass

    def take_notices(self) -> list[Notice]:
        return []


class DiskArchive(Archive):
    def __init__(self, folder: Path | None = None) -> None:
        """Without a folder, the user's own."""
        self.saves = Saves((folder or data_folder()) / "saves")
        self.settings_file = SettingsFile((folder or settings_folder()) / "settings.toml")
        self._household_file = HouseholdFile((folder or data_folder()) / "household.json")
        self._household_failed = False
        self._notices: list[Notice] = []
        self._is_failing = self._settings_failed = False

    @property
    def is_saved(self) -> bool:
        return not self._is_failing

    def read_settings(self) -> Settings:
        settings = self.settings_file.read()
        for mistake in self.settings_file.mistakes:
            key = "settings_spoiled" if mistake.spoils_the_file else "settings_mistake"
            key = "settings_lack_quotes" if mistake.lacks_quotes else key
            self._notice(key, line=str(mistake.line), path=self.settings_file.path)
        return settings

    def write(self, saved: SavedGame | None, settings: Settings) -> None:
        if saved:
            self._write_game(saved)
        try:
            self.settings_file.write(settings)
        except OSError:
            if self.is_saved and not self._settings_failed:
                self._notice("cannot_remember", path=self.settings_file.path)
            self._settings_failed = True

    def _write_game(self, saved: SavedGame) -> None:
        try:
            self.saves.write(saved)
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
            self._is_failing = False

    def leave_game(self) -> None:
        self.saves.close()

    def read_household(self) -> Household:
        try:
            return self._household_file.read()
        except (OSError, ValueError):
            self._notice("household_corrupt", path=self._household_file.path)
            return Household()

    def write_household(self, household: Household) -> None:
        try:
            self._household_file.write(household)
        except (OSError, ValueError):
            if self.is_saved and not self._household_failed:
                self._notice("cannot_remember", path=self._household_file.path)
            self._household_failed = True

    def open(self, path: Path) -> SavedGame | None:
        is_in_use = self.saves.is_in_use(path)
        try:
            saved = self.saves.open(path)
        except (CorruptSave, NewerSave) as fault:
            self._notice_unreadable(path, fault)
            return None
        if is_in_use:
            self._notice("save_in_use")
        return saved

    def latest_path(self, game: str | None = None) -> Path | None:
        if game:
            return next((path for path, each in self.saves.others() if each.game == game), None)
        return next(iter(self.saves.newest_first()), None)

    def latest(self) -> Summary | None:
        if (path := self.latest_path()) is None:
            return None
        try:
            return self.saves.summary(path)
        except (CorruptSave, NewerSave) as fault:
            self._notice_unreadable(path, fault)
            return None

    def earlier_unfinished(self) -> Path | None:
        """One that was only dealt comes last."""
        unfinished = [(path, game) for path, game in self.saves.others() if not game.winners]
        return min(unfinished, key=lambda each: not each[1].has_begun)[0] if unfinished else None

    def other_games(self) -> list[Summary]:
        return [summary for _, summary in self.saves.others()]

    def put_away_finished(self) -> bool:
        try:
            self.saves.put_away_finished()
        except OSError:
            self._notice("cannot_save", path=self.saves.folder)
            return False
        return True

    def notice_other_terminal(self) -> None:
        if (path := self.latest_path()) and self.saves.is_in_use(path):
            self._notice("other_terminal")

    def take_notices(self) -> list[Notice]:
        notices, self._notices = self._notices, []
        return notices

    def _notice_unreadable(self, path: Path, fault: Exception) -> None:
        self._notice("save_newer" if isinstance(fault, NewerSave) else "save_corrupt", path=path)

    def _notice(self, kind: str, **facts: object) -> None:
        self._notices.append(Notice(kind, facts))
