"""Passing one screen between people who must not see each other's cards."""

from kortspill.dialogue.response import Response, Share
from kortspill.dialogue.scene import Scene
from kortspill.dialogue.script import Line
from kortspill.lang.nb.phrasebook import label

#: Clears the screen and the scrollback.
WIPE = "\x1b[H\x1b[2J\x1b[3J"


class Handover:
    def __init__(self, response: Response) -> None:
        self._latest = response
        #: Whose secrets may be on the screen.
        self.holder: str | None = None
        self._waiting: dict[str, list[Line]] = {}

    @property
    def scene(self) -> Scene:
        return self._latest.scene

    @property
    def share(self) -> Share:
        """What may be on the screen now."""
        holders = [self.holder] if self.holder else []
        return self._latest.for_seat(*self.scene.open_seats, *holders)

    @property
    def needed(self) -> str | None:
        """Who must have the screen to themselves for the game to go on."""
        scene = self.scene
        has_no_secrets = scene.real_cards or scene.paused or scene.awaited in scene.open_seats
        return None if has_no_secrets else scene.awaited

    @property
    def is_settled(self) -> bool:
        return self.holder == self.needed

    @property
    def request(self) -> str:
        """What to do with the screen while it is not settled."""
        return label("screen_hide" if self.holder else "screen_pass", name=self.needed)

    def take(self, response: Response) -> list[Line]:
        """The lines that may be shown now. The rest wait for their owners."""
        self._latest = response
        share = self.share
        for name in set(response.scene.people) - set(share.private):
            if lines := [line for line in response.for_seat(name).lines if line.owner]:
                self._waiting[name] = lines
        return share.lines

    def hand_over(self) -> list[Line]:
        """The screen has reached the one who needs it: these lines were waiting."""
        self.holder = self.needed
        return self._waiting.pop(self.holder or "", [])
