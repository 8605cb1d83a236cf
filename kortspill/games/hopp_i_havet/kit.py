"""The parts of Hopp i havet."""

from kortspill.dialogue.hosts.kit import Kit
from kortspill.games.hopp_i_havet.bots import strategy
from kortspill.games.hopp_i_havet.commentator import FishCommentator
from kortspill.games.hopp_i_havet.dealer import FishDealer
from kortspill.games.hopp_i_havet.referee.talk import FishReferee
from kortspill.games.hopp_i_havet.referee.tracker import FishTracker
from kortspill.games.hopp_i_havet.rules import HoppIHavet

KIT = Kit(
    game=HoppIHavet(),
    commentator=FishCommentator,
    dealer=FishDealer,
    bot=strategy,
    referee=FishReferee,
    tracker=FishTracker,
)
