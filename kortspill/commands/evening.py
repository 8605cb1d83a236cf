"""The commands that fit a game to the evening."""

from kortspill.commands.base import Command, Trait


class LastRound(
    Command,
    intent="last_round",
    traits=Trait.ALTERS_THE_GAME | Trait.NEEDS_A_GAME | Trait.COSTLY | Trait.HEEDED_IN_A_PAUSE,
):
    """«Siste runde»"""

    #: It is not this round, but the last that there is time for in so many minutes.
    minutes: int | None = None


class Brief(Command, intent="brief", traits=Trait.DIGRESSION | Trait.ONLY_IF_SURE):
    """«Ikke snakk så mye»; with `off`, «fortell mer»."""

    off: bool = False
