"""Access tokens: one for the table, one for joining, one for televisions, one a seat."""

import json
import logging
import secrets
from collections.abc import Set
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from kortspill.engine.players import PlayerId, default_id
from kortspill.storage.files import write_atomically

log = logging.getLogger(__name__)

FORMAT = 3
TOKEN_BYTES = 18


class Role(StrEnum):
    TABLE = "table"
    JOIN = "join"
    SEAT = "seat"
    #: It shows and speaks what all may know, and has no say.
    TELEVISION = "television"


@dataclass(frozen=True)
class Viewer:
    """Whom a token admits."""

    role: Role
    #: Whose seat it is. They may be waiting for the next game, and not at the table.
    person: PlayerId | None = None


TABLE, JOINING, TELEVISION = Viewer(Role.TABLE), Viewer(Role.JOIN), Viewer(Role.TELEVISION)


def seat(person: PlayerId) -> Viewer:
    return Viewer(Role.SEAT, person)


class Tokens:
    """A room's tokens. They are kept in a file, so that every link outlives the server."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._viewers: dict[str, Viewer] = {}
        #: The people whose link a page has opened, each with the name that they last had.
        self.taken: dict[PlayerId, str] = {}
        #: The people whose link has been revoked, and who have had no new one.
        self.freed: frozenset[PlayerId] = frozenset()
        try:
            self._load(json.loads(path.read_bytes()))
        except FileNotFoundError:
            pass
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            log.warning("Cannot read %s, so the table has new links.", path)

    def viewer_with(self, token: str) -> Viewer | None:
        return self._viewers.get(token)

    def has_link(self, viewer: Viewer) -> bool:
        return viewer in self._viewers.values()

    def token_for(self, viewer: Viewer) -> str:
        token = next((token for token, each in self._viewers.items() if each == viewer), None)
        if token is None:
            token = secrets.token_urlsafe(TOKEN_BYTES)
            self._viewers[token] = viewer
            self._save()
        return token

    def take(self, person: PlayerId, name: str) -> None:
        if self.taken.get(person) != name:
            self.taken = {**self.taken, person: name}
            self.freed -= {person}
            self._save()

    def has_been_taken(self, person: PlayerId) -> bool:
        return person in self.taken or person in self.freed

    def free(self, person: PlayerId) -> None:
        """Revoke the person's link."""
        self.freed |= {person}
        self.revoke({seat(person)})

    def renew(self) -> None:
        """Revoke every link. A seat that has had a page still takes a yes from the table."""
        self.freed |= set(self.taken)
        self.revoke({*self._viewers.values(), *map(seat, self.taken)})

    def forget(self, people: Set[PlayerId]) -> None:
        """Revoke those people's links, and keep nothing about them."""
        if people & {*self.taken, *self.freed, *(each.person for each in self._viewers.values())}:
            self.freed -= people
            self.revoke(set(map(seat, people)))

    def revoke(self, viewers: Set[Viewer]) -> None:
        self._viewers = {key: each for key, each in self._viewers.items() if each not in viewers}
        self.taken = {each: name for each, name in self.taken.items() if seat(each) not in viewers}
        self._save()

    def _load(self, stored: dict[str, Any]) -> None:
        if stored["format"] == 1:
            # Its seats went by name.
            stored["keys"] = [
                (k, role, name and default_id(name)) for k, role, name in stored["keys"]
            ]
            stored |= {"taken": {default_id(name): name for name in stored["taken"]}, "freed": []}
        viewers = {token: Viewer(Role(role), person) for token, role, person in stored["keys"]}
        taken, freed = dict(stored["taken"]), frozenset(stored["freed"])
        self._viewers, self.taken, self.freed = viewers, taken, freed

    def _save(self) -> None:
        keys = [[token, each.role, each.person] for token, each in self._viewers.items()]
        stored = {"format": FORMAT, "keys": keys, "taken": self.taken, "freed": sorted(self.freed)}
        try:
            write_atomically(self._path, json.dumps(stored, ensure_ascii=False))
        except OSError as error:
            log.warning(
                "Cannot write %s (%s): links last until a stop.", self._path, error.strerror
            )
