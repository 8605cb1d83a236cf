"""Who is who: the id behind each name, and the name of each id after a rename."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from kortspill.engine.players import Player, PlayerId, clean_name, default_id
from kortspill.storage.files import write_atomically

FORMAT = 1


@dataclass
class Household:
    """The ids and current names of people. An id is the first name had, so only renames are stored.

    >>> household = Household()
    >>> household.names[household.id_of("Kari")] = "Anne"
    >>> household.id_of("Anne"), household.id_of("Kari")
    ('kari', 'kari#2')
    """

    #: What those who have been renamed are called now.
    names: dict[PlayerId, str] = field(default_factory=dict)

    def id_of(self, name: str) -> PlayerId:
        """Return the id of whoever has that name now, or else one that nobody else has."""
        first = default_id(name)
        for id, current in self.names.items():
            if default_id(current) == first:
                return id
        ids = (PlayerId(f"{first}#{number}") if number > 1 else first for number in count(1))
        return next(id for id in ids if id not in self.names)

    def identify(self, players: Iterable[Player]) -> list[Player]:
        """Give each player the id that goes with their name."""
        return [replace(player, id=self.id_of(player.name)) for player in players]

    def name_of(self, player: Player) -> str:
        """Return the current name of a player from a save."""
        return self.names.get(player.id, player.name)


class HouseholdFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._written: dict[PlayerId, str] = {}

    def read(self) -> Household:
        """Read the household. Raises `OSError` or `ValueError`."""
        self._written = self._stored()
        return Household(dict(self._written))

    def write(self, household: Household) -> None:
        """Merge the changed names into the file. Raises `OSError` or `ValueError`."""
        if changed := dict(household.names.items() - self._written.items()):
            stored = {"format": FORMAT, "names": self._stored() | changed}
            write_atomically(self.path, json.dumps(stored, ensure_ascii=False, indent=2) + "\n")
            self._written = dict(household.names)

    def _stored(self) -> dict[PlayerId, str]:
        try:
            stored = json.loads(self.path.read_bytes())
            if stored["format"] != FORMAT:
                raise ValueError("from a newer version")
            return {PlayerId(id): clean_name(name) for id, name in stored["names"].items()}
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (LookupError, TypeError, AttributeError, RecursionError) as error:
            raise ValueError(error) from error
