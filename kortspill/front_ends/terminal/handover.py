"""Passing one screen between people who must not see each other's cards."""

from kortspill.dialogue.public_state import PublicState
from kortspill.dialogue.response import PlayerView, Response
from kortspill.dialogue.script import Line
from kortspill.lang.nb.phrasebook import label

#: Clears the screen and the scrollback.
WIPE = "\x1b[H\x1b[2J\x1b[3J"


class Handover:
    """Keeps track of who holds the screen, and of the lines that wait for the others."""

    def __init__(self, response: Response) -> None:
        self._latest = response
        #: Whose secrets may be on the screen.
        self.holder: str | None = None
        self._waiting: dict[str, list[Line]] = {}

    @property
    def public(self) -> PublicState:
        return self._latest.public

    @property
    def player_view(self) -> PlayerView:
        """What may be on the screen now."""
        holders = [self.holder] if self.holder else []
        return self._latest.for_seat(*self.public.open_seats, *holders)

    @property
    def needed(self) -> str | None:
        """Who must have the screen to themselves for the game to go on."""
        public = self.public
        has_no_secrets = public.real_cards or public.paused or public.awaited in public.open_seats
        # A child could not keep the screen to themselves, and in a blind game need not look.
        need_not_look = public.is_blind and public.guides_child
        is_reciting = public.prompt is not None and public.prompt.word is not None
        return None if has_no_secrets or need_not_look or is_reciting else public.awaited

    @property
    def is_settled(self) -> bool:
        return self.holder == self.needed

    @property
    def request(self) -> str:
        """What to do with the screen while it is not settled."""
        return label("screen_hide" if self.holder else "screen_pass", name=self.needed)

    def take(self, response: Response) -> list[Line]:
        """Take a response, and return the lines that may be shown now. The rest wait."""
        self._latest = response
        player_view = self.player_view
        for name in set(response.public.people) - set(player_view.private):
            if lines := [line for line in response.for_seat(name).lines if line.owner]:
                self._waiting[name] = lines
        return player_view.lines

    def hand_over(self) -> list[Line]:
        """Give the screen to the one who needs it, and return the lines that were waiting."""
        self.holder = self.needed
        return self._waiting.pop(self.holder or "", [])
