"""The commentator, which describes and explains a game's public state for dealer and referee."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import asdict
from enum import StrEnum
from itertools import islice
from typing import Any, Generic, cast

from kortspill.commands.base import Verb
from kortspill.commands.common import ExplainRules, OnTheTable, Why
from kortspill.dialogue.hosts import results
from kortspill.dialogue.turn import Turn
from kortspill.engine.contract import B
from kortspill.engine.events import Event, GameOver, Seat
from kortspill.engine.ledger import Ledger
from kortspill.lang.nb.phrasebook import Phrase

MOVES_RECALLED = 60
#: An answer to «hvorfor?»: its topic, the seats that it is about, and its words.
Explanation = tuple[StrEnum | None, Container[Seat], Phrase]


class Commentator(Generic[B]):
    """The base commentator. It is enough for a game with nothing public but hands and scores."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn

    @property
    def board(self) -> B:
        return cast(B, self.turn.table.board)

    def describe_table(self, asked: OnTheTable) -> None:
        """Answer «hva ligger på bordet?»."""
        seat = self.turn.seats.seat_of(asked.player)
        results.announce_hand_sizes(self.turn, self.board.seats if seat is None else [seat])

    def recap_scores(self) -> None:
        """Say the scores when a game is resumed."""
        results.announce_scores(self.turn)
        self.add_to_scores()

    def announce_final_scores(self) -> None:
        """Say the scores before the winner is named, unless going out has decided it."""
        if not self.board.out or self.board.round == self.board.last_round:
            results.announce_scores(self.turn)

    def explain(self, about: StrEnum | None, player: str | None) -> None:
        """Answer «hvorfor?» from the latest event with that topic and that player."""
        seat = self.turn.seats.seat_of(player)
        reasons = [
            (topic == about, seat in seats, reason)
            for event in self._events_backwards()
            for topic, seats, reason in self.reasons_for(event)
        ]
        if reasons:
            reason = max(reasons, key=lambda each: each[:2])[2]
            self.turn.say(reason.key, **reason.facts)
        else:
            self.turn.say("why_nothing")

    def reasons_for(self, event: Event) -> Iterator[Explanation]:
        """Yield the explanations of an event. The one for a bare «hvorfor?» comes first."""
        if isinstance(event, GameOver):
            winners = [self.turn.person(seat) for seat in event.winners]
            key = "why_fewest" if self.board.low_score_wins else "why_most"
            yield Why.Topic.WON, self.board.seats, Phrase(key, {"winners": winners})

    def rule_behind(self, refused: Verb | None) -> StrEnum:
        """Return the topic of the rules that explains why a move was refused."""
        return ExplainRules.Topic.ALLOWED

    def _events_backwards(self) -> Iterator[Event]:
        table = self.turn.table
        if isinstance(table, Ledger):
            groups = [noted.events for _, noted in islice(table.backwards(), MOVES_RECALLED)]
        else:
            groups = [action.events for action in table.actions[: -MOVES_RECALLED - 1 : -1]]
        return (event for events in groups for event in reversed(events))

    def add_to_scores(self) -> None:
        """Say anything besides the scores that tells how the players stand."""

    def recall(self) -> None:
        """Remind the players of what they may have forgotten in a break."""

    def status(self) -> Iterable[Phrase]:
        yield Phrase("screen_round", {"round": str(self.board.round)})

    def goal(self) -> Phrase | None:
        """Return a few words for what ends the game, unless it is simply played out once."""
        rules, last = self.board.rules.in_force, self.board.final_round
        if last and (last > 1 or self.board.last_round):
            return Phrase("screen_last_round", {"round": str(last)})
        if limit := rules.get("limit"):
            return Phrase("screen_limit", {"limit": str(limit)})
        wins = rules.get("wins")
        return Phrase("screen_wins", {"wins": str(wins)}) if isinstance(wins, int) else None

    def heading(self) -> Phrase:
        """Return the heading for the cards that lie face up."""
        return Phrase("screen_table")

    @staticmethod
    def rule_facts(rules: Any) -> dict[str, object]:
        """Return the facts that the wordings of the rules can refer to."""
        return asdict(rules)

    @staticmethod
    def rule_additions(rules: Any, topic: StrEnum | None) -> Iterable[Phrase]:
        """Return what the house rules add to the explanation of a topic, or of the whole game."""
        return ()
