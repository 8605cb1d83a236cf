"""The latest moves as they were said, for a correction that comes too late to be part of one."""

from dataclasses import dataclass

from kortspill.commands.base import Command, Trait, Verb
from kortspill.dialogue.script import Line
from kortspill.engine.ledger import Entry
from kortspill.engine.players import PlayerId
from kortspill.engine.table import Action

#: For each sender.
MOST_KEPT = 50


@dataclass(frozen=True)
class Attempt:
    command: Command
    #: The game's, afterwards.
    version: int
    #: What it added to the game's actions, and where. None if it was refused or asked about.
    action: Action | Entry | None = None
    index: int = 0
    reply: tuple[Line, ...] = ()


class Attempts:
    """For each sender, all that they have lately said, except asides."""

    def __init__(self) -> None:
        self._by_sender: dict[PlayerId | None, list[Attempt]] = {}

    def add(self, sender: PlayerId | None, attempt: Attempt) -> None:
        if not attempt.command.has(Trait.ASIDE):
            self._by_sender[sender] = [*self._by_sender.get(sender, [])[-MOST_KEPT:], attempt]

    def said_at(self, sender: PlayerId | None, version: int) -> list[Command]:
        """Return what they have said in vain since the game last changed."""
        attempts = self._by_sender.get(sender, [])
        return [each.command for each in attempts if each.version == version and not each.action]

    def refused(self, sender: PlayerId | None, version: int) -> Verb | None:
        """Return their latest move, if it was the last that they said, and came to nothing."""
        latest = self.said_at(sender, version)[-1:]
        return latest[0] if latest and isinstance(latest[0], Verb) else None

    def behind(self, sender: PlayerId | None, correction: Command) -> Attempt | None:
        """Return the move that `correction` is about, with only plain answers and draws since."""
        for attempt in reversed(self._by_sender.get(sender, [])):
            said = attempt.command
            if type(said) is type(correction):
                return attempt
            if said.has(Trait.NAMES_A_CARD) or not said.has(Trait.MOVE):
                break
        return None
