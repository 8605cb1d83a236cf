"""The parts of Vri åtter."""

from kortspill.dialogue.hosts.kit import Kit
from kortspill.games.vri_atter.bots import strategy
from kortspill.games.vri_atter.commentator import EightsCommentator
from kortspill.games.vri_atter.dealer import EightsDealer
from kortspill.games.vri_atter.referee.talk import EightsReferee
from kortspill.games.vri_atter.referee.tracker import WinKeeper
from kortspill.games.vri_atter.rules import Eights

KIT = Kit(
    game=Eights(),
    commentator=EightsCommentator,
    dealer=EightsDealer,
    bot=strategy,
    referee=EightsReferee,
    tracker=WinKeeper,
)
