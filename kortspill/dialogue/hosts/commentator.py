"""What a game has to say of its public facts, whoever holds the cards."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import asdict
from itertools import islice
from typing import Any, Generic, cast

from kortspill.dialogue.hosts import results
from kortspill.dialogue.room import Room
from kortspill.engine.cards import Rank
from kortspill.engine.contract import B
from kortspill.engine.events import Event, GameOver, Seat
from kortspill.engine.ledger import Ledger
from kortspill.intents import Reading
from kortspill.lang.nb.phrasebook import Phrase

MOVES_RECALLED = 60
#: The topic of «hvorfor?» that it answers, whom it is about, and its words.
Reason = tuple[str, Container[Seat], Phrase]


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

    def describe_score(self) -> None:
        """«Hvem leder?»"""
        results.announce_scores(self.room)
        self.add_to_scores()
        if self.board.over:
            results.announce_winners(self.room)
        else:
            results.announce_leader(self.room)

    def explain(self, reading: Reading) -> None:
        """«Hvorfor?»: the latest event of the kind, and about the player, that was asked about."""
        seat = self.room.seat_of(reading.player)
        reasons = [
            (topic == reading.topic, seat in seats, reason)
            for event in self._events_backwards()
            for topic, seats, reason in self.reasons_for(event)
        ]
        if reasons:
            reason = max(reasons, key=lambda each: each[:2])[2]
            self.room.say(reason.key, **reason.facts)
        else:
            self.room.say("why_nothing")

    def reasons_for(self, event: Event) -> Iterator[Reason]:
        """The one that a bare «hvorfor?» gets comes first."""
        if isinstance(event, GameOver):
            winners = [self.room.person(seat) for seat in event.winners]
            key = "why_fewest" if self.board.low_score_wins else "why_most"
            yield "won", self.board.seats, Phrase(key, {"winners": winners})

    def rule_behind(self, refused: Reading) -> str:
        """The topic of the rules that tells why a move came to nothing."""
        return "allowed"

    def foresee(self, rank: Rank) -> Phrase | None:
        """What a move with that rank would lead to."""
        return None

    def _events_backwards(self) -> Iterator[Event]:
        table = self.room.table
        if isinstance(table, Ledger):
            groups = [noted.events for _, noted in islice(table.backwards(), MOVES_RECALLED)]
        else:
            groups = [action.events for action in table.actions[: -MOVES_RECALLED - 1 : -1]]
        return (event for events in groups for event in reversed(events))

    def add_to_scores(self) -> None:
        """What else tells how the players stand."""

    def recall(self) -> None:
        """What nobody remembers after a break."""

    def status(self) -> Iterable[Phrase]:
        yield Phrase("screen_round", {"round": str(self.board.round)})

    def heading(self) -> Phrase:
        """For the cards that lie face up."""
        return Phrase("screen_table")

    @staticmethod
    def rule_facts(rules: Any) -> dict[str, object]:
        """What the wordings of the rules can refer to."""
        return asdict(rules)

    @staticmethod
    def rule_additions(rules: Any, topic: str | None) -> Iterable[Phrase]:
        """What the house rules add to the wording of that topic, or with None of the whole."""
        return ()
