"""What Agurk is, apart from its talk."""

from kortspill.games.agurk.highlights import HIGHLIGHTS
from kortspill.games.agurk.referee.tracker import AgurkTracker
from kortspill.games.agurk.rules import Agurk
from kortspill.games.agurk.verbs import AgurkTopic, PlayRank
from kortspill.registry import Definition

DEFINITION = Definition(
    game=Agurk(),
    verbs=(PlayRank,),
    topics=AgurkTopic,
    tracker=AgurkTracker,
    from_age=8,
    highlights=HIGHLIGHTS,
)
