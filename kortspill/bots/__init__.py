"""Computer players and hints."""

from kortspill.bots import agurk, hopp_i_havet
from kortspill.bots.contract import Bot
from kortspill.games.agurk import Agurk
from kortspill.games.hopp_i_havet import HoppIHavet

BOTS: dict[str, Bot] = {HoppIHavet.id: hopp_i_havet, Agurk.id: agurk}
