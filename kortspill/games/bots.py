"""Computer players and hints."""

from kortspill.engine.bot import Bot
from kortspill.games.agurk.bots import strategy as agurk
from kortspill.games.agurk.rules import Agurk
from kortspill.games.hopp_i_havet.bots import strategy as hopp_i_havet
from kortspill.games.hopp_i_havet.rules import HoppIHavet

BOTS: dict[str, Bot] = {HoppIHavet.id: hopp_i_havet, Agurk.id: agurk}
