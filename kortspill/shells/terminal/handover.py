"""Passing one screen between people who must not see each other's cards."""

from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.response import Line, Response
from kortspill.lang.nb.phrasebook import label

#: Clears the screen and the scrollback.
WIPE = "\x1b[H\x1b[2J\x1b[3J"


class Handover:
    def __init__(self, dialogue: Dialogue) -> None:
        self._room = dialogue.room
        #: Whose secrets may be on the screen.
        self.holder: str | None = None
        self._waiting: dict[str, list[Line]] = {}

    @property
    def needed(self) -> str | None:
        """Who must have the screen to themselves for the game to go on."""
        room = self._room
        if not (room.in_game and room.is_shared) or room.real_cards or room.paused:
            return None
        seat = host_of(room).speaker
        return None if seat is None or room.plays_open(seat) else room.players[seat].name

    @property
    def is_settled(self) -> bool:
        return self.holder == self.needed

    @property
    def request(self) -> str:
        """What to do with the screen while it is not settled."""
        return label("screen_hide" if self.holder else "screen_pass", name=self.needed)

    def visible(self, response: Response) -> list[Line]:
        """The lines that may be shown now. The rest wait for their owners."""
        if not self._room.is_shared:
            return list(response.lines)
        for owner in {line.owner for line in response.lines} - {self.holder}:
            if owner:
                self._waiting[owner] = [line for line in response.lines if line.owner == owner]
        return [line for line in response.lines if line.owner in (None, self.holder)]

    def hand_over(self) -> list[Line]:
        """The screen has reached the one who needs it: these lines were waiting."""
        self.holder = self.needed
        return self._waiting.pop(self.holder or "", [])
