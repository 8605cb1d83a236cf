"""Which utterances are for the game, on a speaker that also runs the home."""

from enum import Enum, auto

from kortspill.intents import LONGEST_UTTERANCE, Heard, Intent, Situation
from kortspill.lang.nb import home


class Attention(Enum):
    """How much the game expects to be spoken to."""

    #: A move or an answer is awaited.
    PLAYING = auto()
    PAUSED = auto()
    JUST_FINISHED = auto()
    #: The players quit or walked off in mid-game.
    LEFT = auto()
    NO_GAME = auto()


_INVITATIONS = {Intent.NEW_GAME, Intent.RESUME, Intent.RULES, Intent.SET_UP, Intent.OPEN_HANDS}
#: Said only at a card table, as is a move that names its card.
_CARD_TALK = {
    Intent.GO_FISH,
    Intent.DRAW,
    Intent.PASS,
    Intent.HAND,
    Intent.SCORE,
    Intent.TURN,
    Intent.TABLE,
}
_ALSO_HEEDED = {
    Attention.PAUSED: {Intent.RESUME, Intent.YES, Intent.COME_BACK, Intent.QUIT},
    Attention.JUST_FINISHED: {
        Intent.NEW_GAME,
        Intent.REVIEW,
        Intent.UNDO,
        Intent.REDO,
        Intent.TELL,
    },
}


def is_for_the_game(heard: Heard, situation: Situation, attention: Attention) -> bool:
    text, reading, intent = heard.text, heard.reading, heard.reading.intent
    if len(text) > LONGEST_UTTERANCE:
        return attention is Attention.PLAYING
    if home.mentions_the_home(text, situation):
        return False
    is_about_cards = reading.get("game") is not None or home.mentions_cards(text)
    if not (is_about_cards or reading.is_move) and home.sounds_like_a_home_command(text, situation):
        return False
    if attention is Attention.PLAYING:
        return True
    if attention is Attention.NO_GAME:
        return intent is Intent.CHILD_MODE or (is_about_cards and intent in _INVITATIONS)
    heeded = {Intent.CHILD_MODE, *_CARD_TALK, *_ALSO_HEEDED.get(attention, ())}
    return reading.is_move or intent in heeded or (is_about_cards and intent is not Intent.NONE)
