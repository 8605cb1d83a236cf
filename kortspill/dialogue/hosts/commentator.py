"""What a game has to say of its public facts, whoever holds the cards."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any, Generic, cast

from kortspill.dialogue.hosts import results
from kortspill.dialogue.room import Room
from kortspill.engine.contract import B
from kortspill.intents import Reading
from kortspill.lang.nb.phrasebook import Phrase


class Commentator(Generic[B]):
    """As it is, it will do for a game with nothing on the table but hands and scores."""

    def __init__(self, room: Room) -> None:
        self.room = room

    @property
    def board(self) -> B:
        return cast(B, self.room.table.board)

    def describe_table(self, reading: Reading) -> None:
        """«Hva ligger på bordet?», «hvor mange kort har Åse?»"""
        seat = self.room.seat_of(reading.player)
        for each in self.board.seats if seat is None else [seat]:
            results.announce_cards_held(self.room, each)

    def recall(self) -> None:
        """What nobody remembers after a break."""

    def status(self) -> Iterable[Phrase]:
        yield Phrase("screen_round", {"round": str(self.board.round)})

    @staticmethod
    def rule_facts(rules: Any) -> dict[str, object]:
        """What the wordings of the rules can refer to."""
        return asdict(rules)
