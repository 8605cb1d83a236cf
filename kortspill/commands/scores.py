"""The commands that write on the score sheet, or mend it."""

from enum import StrEnum

from kortspill.commands.base import Command, Trait
from kortspill.engine.cards import Rank

#: In place of a name, for «alle» and «de andre»: everybody whom the command does not name.
THE_REST = "@rest"


class Points(Command, intent="points", traits=Trait.ALTERS_THE_GAME | Trait.COSTLY):
    """«Nora fikk ti, og bestemor minus fem»"""

    #: What they got in a round, a change of their totals, their totals, or points left in a hand.
    Topic = StrEnum("Topic", "ROUND ADD TOTAL IN_HAND")
    topic: Topic = Topic.ROUND
    #: A name, `SPEAKER`, `THE_REST`, or None where nobody was named; and a number with its sign.
    entries: tuple[tuple[str | None, int], ...] = ()


class Mend(Command, intent="mend", traits=Trait.ALTERS_THE_GAME | Trait.COSTLY):
    """«I første runde var det knekt, ikke dame». What is left unsaid stands."""

    #: Counted from 1, or back from -1. Without it, the latest entry that fits the rest.
    round: int | None = None
    #: The round is not to count.
    strike: bool = False

    player: str | None = None
    rank: Rank | None = None
    count: int | None = None
    #: In place of `player` and `count`, where several people's numbers are given anew.
    entries: tuple[tuple[str | None, int], ...] = ()

    wrong_player: str | None = None
    wrong_rank: Rank | None = None
    wrong_count: int | None = None
