"""The list of games: the one place outside a game's own folders that knows it by name."""

from collections import ChainMap
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from kortspill.commands.base import GameTopic, Verb
from kortspill.engine.contract import Game, Rules
from kortspill.engine.highlights import Highlights
from kortspill.engine.tracker import Tracker

#: The card games that the table deals: id and package, in the order in which they are offered.
GAMES = {
    "hopp-i-havet": "kortspill.games.hopp_i_havet",
    "agurk": "kortspill.games.agurk",
    "vri-atter": "kortspill.games.vri_atter",
    "svarteper": "kortspill.games.svarteper",
}
#: The id of the score sheet for any other game. It is always refereed.
SCORE_SHEET = "poeng"
#: All that can be on the table, the card games first.
ALL_GAMES = ChainMap({SCORE_SHEET: "kortspill.games.poeng"}, GAMES)


@dataclass(frozen=True, kw_only=True)
class Definition:
    """What a game is, apart from its talk. Its folder has one as `DEFINITION` in definition.py."""

    game: Game[Any]
    #: What players say to move.
    verbs: tuple[type[Verb], ...]
    #: What they ask and report about, beyond what every game has.
    topics: type[GameTopic] = GameTopic
    #: Follows the game when it is played with real cards.
    tracker: type[Tracker]
    #: The age that it is recommended from.
    from_age: int = 6
    #: What opponents remark on, and what a child gets praise and stickers for.
    highlights: Highlights = field(default_factory=Highlights)

    @property
    def rules_type(self) -> type[Rules]:
        return self.game.rules_type


@cache
def definition_of(game: str) -> Definition:
    """Import a game's definition. Nothing waits for a game that it does not play."""
    definition: Definition = import_module(f"{ALL_GAMES[game]}.definition").DEFINITION
    return definition


def page_folder(game: str) -> Path:
    """Return where a game keeps its drawing and its styles for the web pages, if it has any."""
    return Path(import_module(ALL_GAMES[game]).__path__[0]) / "page"
