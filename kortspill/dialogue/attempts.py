"""A history of the latest commands, so that a late correction can find the move it is about."""

from dataclasses import dataclass

from kortspill.commands.base import Command, Trait, Verb
from kortspill.dialogue.script import Line
from kortspill.engine.ledger import Entry
from kortspill.engine.players import PlayerId
from kortspill.engine.table import Action

#: How many attempts are kept for each sender.
MOST_KEPT = 50


@dataclass(frozen=True)
class Attempt:
    command: Command
    #: The game's version afterwards.
    version: int
    #: What it added to the game's actions, and where. None if it was refused or asked about.
    action: Action | Entry | None = None
    index: int = 0
    reply: tuple[Line, ...] = ()


class Attempts:
    """Each sender's latest commands, except asides."""

    def __init__(self) -> None:
        self._by_sender: dict[PlayerId | None, list[Attempt]] = {}

    def add(self, sender: PlayerId | None, attempt: Attempt) -> None:
        if not attempt.command.has(Trait.DIGRESSION):
            self._by_sender[sender] = [*self._by_sender.get(sender, [])[-MOST_KEPT:], attempt]

    def latest(self, sender: PlayerId | None) -> Attempt | None:
        return next(reversed(self._by_sender.get(sender, [])), None)

    def said_at(self, sender: PlayerId | None, version: int) -> list[Command]:
        """Return the sender's commands that made no move, since the game last changed."""
        attempts = self._by_sender.get(sender, [])
        return [each.command for each in attempts if each.version == version and not each.action]

    def refused(self, sender: PlayerId | None, version: int) -> Verb | None:
        """Return the sender's latest command, if it was a verb that made no move."""
        latest = self.said_at(sender, version)[-1:]
        return latest[0] if latest and isinstance(latest[0], Verb) else None

    def behind(self, sender: PlayerId | None, correction: Command) -> Attempt | None:
        """Return the move that `correction` is about, if only plain answers and draws followed."""
        for attempt in reversed(self._by_sender.get(sender, [])):
            said = attempt.command
            if type(said) is type(correction) or (said.names_a_card and correction.names_a_card):
                return attempt
            if said.has(Trait.NAMES_A_CARD) or not said.has(Trait.MOVE):
                break
        return None
