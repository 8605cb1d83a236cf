"""What Svarteper is, apart from its talk."""

from kortspill.games.svarteper.highlights import HIGHLIGHTS
from kortspill.games.svarteper.rules import OldMaid
from kortspill.games.svarteper.tracker import MaidTracker
from kortspill.games.svarteper.verbs import MaidTopic, PullCard
from kortspill.registry import Definition

DEFINITION = Definition(
    game=OldMaid(),
    verbs=(PullCard,),
    topics=MaidTopic,
    tracker=MaidTracker,
    from_age=3,
    highlights=HIGHLIGHTS,
)
