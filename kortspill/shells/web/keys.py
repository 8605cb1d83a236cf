"""Who gets in: a secret for the table's page, one for joining, and one for each seat."""

import json
import logging
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from kortspill.storage.files import write_atomically

log = logging.getLogger(__name__)

FORMAT = 1
KEY_BYTES = 18


class Role(StrEnum):
    TABLE = "table"
    JOIN = "join"
    SEAT = "seat"


@dataclass(frozen=True)
class Viewer:
    role: Role
    #: Whose seat it is. They may be waiting for the next game, and not at the table.
    name: str | None = None


TABLE, JOINING = Viewer(Role.TABLE), Viewer(Role.JOIN)


def seat(name: str) -> Viewer:
    return Viewer(Role.SEAT, name)


class Keys:
    """They are kept in a file, so that every link outlives the server."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._viewers: dict[str, Viewer] = {}
        #: The seats that a page has sat down at. Only the table can free one.
        self.taken: frozenset[str] = frozenset()
        try:
            stored = json.loads(path.read_bytes())
            viewers = {key: Viewer(Role(role), name) for key, role, name in stored["keys"]}
            self._viewers, self.taken = viewers, frozenset(stored["taken"])
        except FileNotFoundError:
            pass
        except (OSError, ValueError, LookupError, TypeError):
            log.warning("Cannot read %s, so the table has new links.", path)

    def viewer_with(self, key: str) -> Viewer | None:
        return self._viewers.get(key)

    def key_for(self, viewer: Viewer) -> str:
        key = next((key for key, each in self._viewers.items() if each == viewer), None)
        if key is None:
            key = secrets.token_urlsafe(KEY_BYTES)
            self._viewers[key] = viewer
            self._save()
        return key

    def take(self, name: str) -> None:
        if name not in self.taken:
            self.taken |= {name}
            self._save()

    def free(self, name: str) -> None:
        """The seat's link stops working."""
        self._viewers = {key: each for key, each in self._viewers.items() if each.name != name}
        self.taken -= {name}
        self._save()

    def rename(self, new_names: Mapping[str, str]) -> None:
        """A link follows its seat. One that was for a name now given to another seat is void."""
        void = set(new_names.values()) - set(new_names)
        self._viewers = {
            key: seat(new_names.get(each.name, each.name)) if each.name else each
            for key, each in self._viewers.items()
            if each.name not in void
        }
        self.taken = frozenset(new_names.get(name, name) for name in self.taken - void)
        self._save()

    def _save(self) -> None:
        keys = [[key, each.role, each.name] for key, each in self._viewers.items()]
        stored = {"format": FORMAT, "keys": keys, "taken": sorted(self.taken)}
        try:
            write_atomically(self._path, json.dumps(stored, ensure_ascii=False))
        except OSError as error:
            log.warning(
                "Cannot write %s (%s): links last until a stop.", self._path, error.strerror
            )
