"""The registry: the one place outside a game's own folders that knows it by name."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kortspill.dialogue.hosts.kit import Kit

#: Each game's id and package, in the order in which they are offered.
GAMES = {
    "hopp-i-havet": "kortspill.games.hopp_i_havet",
    "agurk": "kortspill.games.agurk",
    "vri-atter": "kortspill.games.vri_atter",
}


@cache
def kit_of(game: str) -> "Kit":
    """Imported on first use, so that nothing waits for a game that it does not play."""
    kit: Kit = import_module(f"{GAMES[game]}.kit").KIT
    return kit
