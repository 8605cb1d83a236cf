"""What Hopp i havet is, apart from its talk."""

from kortspill.games.hopp_i_havet.referee.tracker import FishTracker
from kortspill.games.hopp_i_havet.rules import HoppIHavet
from kortspill.registry import Definition

DEFINITION = Definition(game=HoppIHavet(), tracker=FishTracker)
