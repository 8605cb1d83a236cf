"""The parts that host a game, and finding those of the one on the table."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any

from kortspill.dialogue.hosts.coach import Coach
from kortspill.dialogue.hosts.commentator import Commentator
from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.hosts.referee import Referee
from kortspill.dialogue.room import Room
from kortspill.engine.bot import Bot
from kortspill.engine.ledger import Ledger
from kortspill.registry import GAMES


@dataclass(frozen=True, kw_only=True)
class Kit:
    """A game's folder has one, as `KIT` in kit.py."""

    commentator: type[Commentator[Any]]
    #: With the table's own cards.
    dealer: type[Dealer[Any]]
    bot: Bot
    #: With real cards.
    referee: type[Referee[Any]]


@cache
def kit_of(game: str) -> Kit:
    kit: Kit = import_module(f"{GAMES[game]}.kit").KIT
    return kit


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
