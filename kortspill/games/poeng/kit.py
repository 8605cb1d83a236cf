"""The parts that host the score sheet."""

from kortspill.dialogue.hosts.kit import Kit
from kortspill.games.poeng.answers import answers
from kortspill.games.poeng.commentator import SheetCommentator
from kortspill.games.poeng.referee import SheetReferee

KIT = Kit(commentator=SheetCommentator, referee=SheetReferee, answers=answers)
