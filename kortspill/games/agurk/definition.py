"""What Agurk is, apart from its talk."""

from kortspill.games.agurk.referee.tracker import AgurkTracker
from kortspill.games.agurk.rules import Agurk
from kortspill.registry import Definition

DEFINITION = Definition(game=Agurk(), tracker=AgurkTracker)
