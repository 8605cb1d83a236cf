"""The parts that host Vri åtter."""

from kortspill.dialogue.hosts.kit import Kit
from kortspill.games.vri_atter.answers import answers
from kortspill.games.vri_atter.bots import strategy
from kortspill.games.vri_atter.commentator import EightsCommentator
from kortspill.games.vri_atter.dealer import EightsDealer
from kortspill.games.vri_atter.lesson import lesson
from kortspill.games.vri_atter.referee.talk import EightsReferee

KIT = Kit(
    commentator=EightsCommentator,
    dealer=EightsDealer,
    bot=strategy,
    referee=EightsReferee,
    answers=answers,
    lesson=lesson,
)
