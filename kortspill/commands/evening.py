"""The commands that fit a game to the evening."""

from kortspill.commands.base import Command, Trait


class LastRound(
    Command, intent="last_round", traits=Trait.ALTERS_THE_GAME | Trait.NEEDS_A_GAME | Trait.COSTLY
):
    """«Siste runde»"""


class Brief(Command, intent="brief", traits=Trait.DIGRESSION | Trait.ONLY_IF_SURE):
    """«Ikke snakk så mye»; with `off`, «fortell mer»."""

    off: bool = False
