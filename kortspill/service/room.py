"""A room owns one conversation: its dialogue, its archive and its watchers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.response import Response
from kortspill.dialogue.screens import Screens
from kortspill.engine.players import Player, PlayerId
from kortspill.service.activity import Activity
from kortspill.storage.archive import Archive
from kortspill.utterance import Situation


@dataclass(frozen=True)
class Update:
    """A response that a room has published, and what it answers."""

    response: Response
    #: The seat that it answers; None for a microphone or a screen that all share.
    sender: PlayerId | None = None
    #: It came from a web page, so nobody has said it aloud in the room.
    from_page: bool = False
    #: The words that the computer's own microphone heard.
    heard: str | None = None


class Room:
    """One conversation, which every front end drives in the same way.

    A front end hands an utterance to `dialogue`, and the response to `publish`. Its screens and
    loudspeakers `watch`. `activity` and `situation` may be read from any thread; the rest blocks,
    and takes one caller at a time.
    """

    def __init__(
        self,
        archive: Archive,
        make_dialogue: Callable[[Archive], Dialogue],
        activity: Activity | None = None,
    ) -> None:
        self.archive, self._make_dialogue = archive, make_dialogue
        self.activity = activity or Activity()
        self.screens = Screens()
        #: What the recogniser may know, as of the latest update.
        self.situation = Situation()
        self._dialogue: Dialogue | None = None
        self._latest: Update | None = None
        self._watchers: list[Callable[[Update], None]] = []

    @property
    def is_open(self) -> bool:
        return self._dialogue is not None

    @property
    def dialogue(self) -> Dialogue:
        if self._dialogue is None:
            self._dialogue = self._make_dialogue(self.archive)
            self._dialogue.give_screens(self.screens)
        return self._dialogue

    @property
    def latest(self) -> Response:
        """The last response that was published, or else how things stand."""
        return self._latest.response if self._latest else self.dialogue.look()

    def open(
        self, game: str | None = None, players: Sequence[Player] = (), *, resume: bool = False
    ) -> Response:
        """Publish a greeting, a deal or a recap. Raises `BadName`, `RuleError` or `NoSavedGame`."""
        return self.publish(self.dialogue.open(game, players, resume=resume))

    def restore(self) -> Response:
        """Reload the latest save, as after a restart or a fault. The recap is not published."""
        self.close()
        self.archive.holds_notices = True  # Nobody may get to hear the recap.
        dialogue, saved = self.dialogue, self.archive.latest()
        is_resumed = saved is not None and (self.activity.is_active or not saved.winners)
        recap = dialogue.open(resume=True) if is_resumed else dialogue.look()
        if self.activity.is_active and not self.activity.is_playing:
            dialogue.pause()
        self.archive.holds_notices = False
        self.situation = dialogue.situation
        return recap

    def close(self) -> None:
        """Have a last try at saving, and drop the dialogue."""
        self.archive.leave_game()
        self._dialogue = self._latest = None

    def end_evening(self) -> None:
        """Let go of the voices that are not kept, if the evening is over."""
        if self._dialogue:
            self.situation = self._dialogue.situation  # It sees to its own part.
        self.archive.voices.end_evening()

    def give_screens(self, screens: Screens) -> None:
        """Say who has a screen of their own. It outlasts `restore`."""
        self.screens = screens
        self.dialogue.give_screens(screens)

    def watch(self, watcher: Callable[[Update], None]) -> None:
        """Call `watcher` with the latest update, and each new one in the publisher's thread."""
        self._watchers.append(watcher)
        if self._latest:
            watcher(self._latest)

    def publish(
        self,
        response: Response,
        sender: PlayerId | None = None,
        *,
        from_page: bool = False,
        heard: str | None = None,
    ) -> Response:
        """Pass a response to every watcher, and return it."""
        self._latest = Update(response, sender, from_page, heard)
        self.situation = self.dialogue.situation
        self.activity.record(response.public)
        for watcher in self._watchers:
            watcher(self._latest)
        return response
