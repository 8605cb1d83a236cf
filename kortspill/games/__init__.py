"""Pure rules: no input or output, no Norwegian, no clock, no chance."""

from typing import Any

from kortspill.engine.contract import Game
from kortspill.games.agurk.rules import Agurk
from kortspill.games.hopp_i_havet.rules import HoppIHavet

GAMES: dict[str, Game[Any]] = {game.id: game for game in (HoppIHavet(), Agurk())}
