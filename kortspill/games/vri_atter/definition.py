"""What Vri åtter is, apart from its talk."""

from kortspill.games.vri_atter.highlights import HIGHLIGHTS
from kortspill.games.vri_atter.referee.tracker import WinKeeper
from kortspill.games.vri_atter.rules import Eights
from kortspill.games.vri_atter.verbs import CallLastCard, DrawOne, EightsTopic, PassTurn, PlayCard
from kortspill.registry import Definition

DEFINITION = Definition(
    game=Eights(),
    verbs=(PlayCard, DrawOne, PassTurn, CallLastCard),
    topics=EightsTopic,
    tracker=WinKeeper,
    from_age=6,
    highlights=HIGHLIGHTS,
)
