"""The parts that make a game, and finding those of the one on the table."""

from dataclasses import dataclass
from typing import Any

from kortspill.dialogue.hosts.coach import Coach
from kortspill.dialogue.hosts.commentator import Commentator
from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.hosts.referee import Referee
from kortspill.dialogue.room import Room
from kortspill.engine.bot import Bot
from kortspill.engine.contract import Game, Rules
from kortspill.engine.ledger import Ledger
from kortspill.engine.tracker import Tracker
from kortspill.games import kit_of


@dataclass(frozen=True, kw_only=True)
class Kit:
    """A game's folder has one, as `KIT` in kit.py."""

    game: Game[Any]
    commentator: type[Commentator[Any]]
    #: With the table's own cards.
    dealer: type[Dealer[Any]]
    bot: Bot
    #: With real cards.
    referee: type[Referee[Any]]
    tracker: type[Tracker]

    @property
    def rules_type(self) -> type[Rules]:
        return self.game.rules_type


def host_of(room: Room) -> Dealer[Any] | Referee[Any]:
    table, kit = room.table, kit_of(room.table.game.id)
    return (
        kit.referee(room, table) if isinstance(table, Ledger) else kit.dealer(room, table, kit.bot)
    )


def coach_of(room: Room) -> Coach | Referee[Any]:
    """Who answers for a hand. A referee sees none, and says what it can."""
    host = host_of(room)
    return Coach(host) if isinstance(host, Dealer) else host


def commentator_of(room: Room) -> Commentator[Any]:
    return kit_of(room.table.game.id).commentator(room)
