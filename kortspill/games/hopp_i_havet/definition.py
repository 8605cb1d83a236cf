"""What Hopp i havet is, apart from its talk."""

from kortspill.games.hopp_i_havet.highlights import HIGHLIGHTS
from kortspill.games.hopp_i_havet.referee.tracker import FishTracker
from kortspill.games.hopp_i_havet.rules import HoppIHavet
from kortspill.games.hopp_i_havet.verbs import AskFor, DrawCard, FishTopic, Give, GoFish
from kortspill.registry import Definition

DEFINITION = Definition(
    game=HoppIHavet(),
    verbs=(AskFor, Give, GoFish, DrawCard),
    topics=FishTopic,
    tracker=FishTracker,
    from_age=4,
    highlights=HIGHLIGHTS,
)
