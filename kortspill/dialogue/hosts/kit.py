"""The parts that host a game, and looking them up for the game on the table."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import Any

from kortspill.dialogue.answers.base import Answers
from kortspill.dialogue.hosts.commentator import Commentator
from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.hosts.referee import Referee
from kortspill.dialogue.hosts.teacher import teacher_for
from kortspill.dialogue.hosts.tutor import Tutor
from kortspill.dialogue.practice import Lesson
from kortspill.dialogue.turn import Turn
from kortspill.engine.bot import Bot
from kortspill.engine.ledger import Ledger
from kortspill.registry import ALL_GAMES


@dataclass(frozen=True, kw_only=True)
class Kit:
    """The parts that host one game. Each game's folder has one, as `KIT` in kit.py."""

    commentator: type[Commentator[Any]]
    #: The host for the table's own cards, and the computer's play. The score sheet has neither.
    dealer: type[Dealer[Any]] | None = None
    bot: Bot | None = None
    #: The host for real cards.
    referee: type[Referee[Any]]
    #: Its own direct answers, beside those that hold in every game.
    answers: Answers = field(default_factory=Answers)
    #: Its first lesson, for those who are going to play by these rules.
    lesson: Callable[[Any], Lesson] | None = None


@cache
def kit_of(game: str) -> Kit:
    kit: Kit = import_module(f"{ALL_GAMES[game]}.kit").KIT
    return kit


def host_of(turn: Turn) -> Dealer[Any] | Referee[Any]:
    table, kit = turn.table, kit_of(turn.table.game.id)
    if isinstance(table, Ledger):
        return kit.referee(turn, kit.commentator(turn), table)
    assert kit.dealer
    assert kit.bot
    dealer = teacher_for(kit.dealer) if turn.session.practice else kit.dealer
    return dealer(turn, kit.commentator(turn), table, kit.bot)


def tutor_of(turn: Turn) -> Tutor | None:
    """Return the tutor, or None without a game or with real cards, which the table cannot see."""
    host = host_of(turn) if turn.session.tabletop else None
    return Tutor(host) if isinstance(host, Dealer) else None


def commentator_of(turn: Turn) -> Commentator[Any]:
    return kit_of(turn.table.game.id).commentator(turn)
