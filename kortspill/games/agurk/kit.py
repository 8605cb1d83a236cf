"""The parts of Agurk."""

from kortspill.dialogue.hosts.kit import Kit
from kortspill.games.agurk.bots import strategy
from kortspill.games.agurk.commentator import AgurkCommentator
from kortspill.games.agurk.dealer import AgurkDealer
from kortspill.games.agurk.referee.talk import AgurkReferee
from kortspill.games.agurk.referee.tracker import AgurkTracker
from kortspill.games.agurk.rules import Agurk

KIT = Kit(
    game=Agurk(),
    commentator=AgurkCommentator,
    dealer=AgurkDealer,
    bot=strategy,
    referee=AgurkReferee,
    tracker=AgurkTracker,
)
