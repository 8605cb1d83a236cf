"""The parts that host Svarteper."""

from kortspill.dialogue.hosts.kit import Kit
from kortspill.games.svarteper import bot
from kortspill.games.svarteper.answers import answers
from kortspill.games.svarteper.commentator import MaidCommentator
from kortspill.games.svarteper.dealer import MaidDealer
from kortspill.games.svarteper.lesson import lesson
from kortspill.games.svarteper.referee import MaidReferee

KIT = Kit(
    commentator=MaidCommentator,
    dealer=MaidDealer,
    bot=bot,
    referee=MaidReferee,
    answers=answers,
    lesson=lesson,
)
