"""Who has a screen of their own, such as a phone."""

from dataclasses import dataclass

from kortspill.engine.players import PlayerId


@dataclass(frozen=True)
class Screens:
    #: The people whose hand is shown on a screen of their own.
    owners: frozenset[PlayerId] = frozenset()
    #: The people whose screen is connected just now. None where nothing keeps track of that.
    online: frozenset[PlayerId] | None = None

    def is_online(self, person: PlayerId) -> bool:
        return self.online is None or person in self.online
