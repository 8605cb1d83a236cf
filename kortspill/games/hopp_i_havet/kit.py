"""The parts that host Hopp i havet."""

from kortspill.dialogue.hosts.kit import Kit
from kortspill.games.hopp_i_havet.answers import answers
from kortspill.games.hopp_i_havet.bots import strategy
from kortspill.games.hopp_i_havet.commentator import FishCommentator
from kortspill.games.hopp_i_havet.dealer import FishDealer
from kortspill.games.hopp_i_havet.lesson import lesson
from kortspill.games.hopp_i_havet.referee.talk import FishReferee

KIT = Kit(
    commentator=FishCommentator,
    dealer=FishDealer,
    bot=strategy,
    referee=FishReferee,
    answers=answers,
    lesson=lesson,
)
