"""The parts that host Agurk."""

from kortspill.dialogue.hosts.kit import Kit
from kortspill.games.agurk.answers import answers
from kortspill.games.agurk.bots import strategy
from kortspill.games.agurk.commentator import AgurkCommentator
from kortspill.games.agurk.dealer import AgurkDealer
from kortspill.games.agurk.lesson import lesson
from kortspill.games.agurk.referee.talk import AgurkReferee

KIT = Kit(
    commentator=AgurkCommentator,
    dealer=AgurkDealer,
    bot=strategy,
    referee=AgurkReferee,
    answers=answers,
    lesson=lesson,
)
