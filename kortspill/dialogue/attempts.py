"""The latest moves as they were said, for a correction that comes too late to be part of one."""

from dataclasses import dataclass

from kortspill.dialogue.script import Line
from kortspill.engine.ledger import Entry
from kortspill.engine.players import PlayerId
from kortspill.engine.table import Action
from kortspill.intents import Intent, Reading, Trait

#: A card is named as a whole: a new rank keeps neither the old suit nor «det laveste».
CARD = {"rank", "ranks", "suit", "preferred_suit", "pick"}
MOST_TRIES_KEPT = 50


@dataclass(frozen=True)
class Attempt:
    reading: Reading
    #: The game's, afterwards.
    version: int
    #: What it added to the game's actions, and where. None if it was refused or asked about.
    action: Action | Entry | None = None
    index: int = 0
    reply: tuple[Line, ...] = ()

    def mended_by(self, correction: Reading) -> Reading:
        """What the correction leaves unsaid is kept."""
        new = correction.but(corrects=None).values
        if self.reading.turn_to and correction.slots.keys() == {"suit"}:
            new["turn_to"] = new.pop("suit")  # «… vri til spar. Nei, ruter.»
        replaced = {*CARD, "turn_to"} if CARD & new.keys() else set()
        kept = {key: value for key, value in self.reading.values.items() if key not in replaced}
        return Reading.of(correction.intent, **(kept | new))


class Attempts:
    """For each sender, the last question, card or report, and the answers and draws since."""

    def __init__(self) -> None:
        self._by_sender: dict[PlayerId | None, list[Attempt]] = {}
        #: Each sender's moves at the latest version that they tried one at.
        self._tried: dict[PlayerId | None, list[Attempt]] = {}

    def add(self, sender: PlayerId | None, attempt: Attempt) -> None:
        """Anything but a move or an aside leaves the sender with nothing to correct."""
        intent = attempt.reading.intent
        if intent.has(Trait.ASIDE):
            return
        attempts = self._by_sender.setdefault(sender, [])
        if intent.has(Trait.NAMES_A_CARD) or intent is Intent.TELL or not intent.has(Trait.MOVE):
            attempts.clear()
        if intent.has(Trait.MOVE):
            tried = [e for e in self._tried.get(sender, []) if e.version == attempt.version]
            self._tried[sender] = [*tried[-MOST_TRIES_KEPT:], attempt]
            attempts[:] = [*(each for each in attempts if each.reading.intent != intent), attempt]

    def said_at(self, sender: PlayerId | None, version: int) -> list[Reading]:
        """The moves that they have said, and that came to nothing, since the game last changed."""
        tried = self._tried.get(sender, [])
        return [each.reading for each in tried if each.version == version and not each.action]

    def refused(self, sender: PlayerId | None, version: int) -> Reading | None:
        for latest in self._by_sender.get(sender, [])[-1:]:
            if latest.action is None and latest.version == version:
                return latest.reading
        return None

    def behind(self, sender: PlayerId | None, correction: Reading) -> Attempt | None:
        """The latest that is of the correction's kind."""
        for attempt in reversed(self._by_sender.get(sender, [])):
            said = attempt.reading
            if said.intent is correction.intent and correction.topic in (None, said.topic):
                return attempt
        return None
