"""Which utterances are for the game, on a speaker that also runs the home."""

from enum import Enum, auto

from kortspill.commands.base import Command, Trait
from kortspill.commands.common import (
    NOTHING,
    ChildMode,
    ComeBack,
    ExplainRules,
    History,
    NewGame,
    OpenHands,
    Quit,
    Redo,
    Resume,
    Review,
    Score,
    SetUp,
    Tell,
    Undo,
    Yes,
)
from kortspill.commands.lessons import TakeLesson
from kortspill.commands.voices import AboutAVoice, Recited
from kortspill.lang.nb import home
from kortspill.utterance import LONGEST_UTTERANCE, Heard, Situation


class Attention(Enum):
    """How much the game expects to be spoken to."""

    #: A move or an answer is awaited.
    PLAYING = auto()
    PAUSED = auto()
    JUST_FINISHED = auto()
    #: The players quit or walked off in mid-game.
    LEFT = auto()
    NO_GAME = auto()


_INVITATIONS = (SetUp, Resume, ExplainRules, OpenHands, TakeLesson)
_ALSO_HEEDED: dict[Attention, tuple[type[Command], ...]] = {
    Attention.PAUSED: (Resume, Yes, ComeBack, Quit),
    Attention.JUST_FINISHED: (NewGame, Review, Undo, Redo, Tell, TakeLesson),
}


def is_for_the_game(heard: Heard, situation: Situation, attention: Attention) -> bool:
    text, command = heard.text, heard.command
    if len(text) > LONGEST_UTTERANCE or isinstance(command, Recited):
        return attention is Attention.PLAYING
    if home.mentions_the_home(text, situation):
        return False
    names_a_game = (
        isinstance(command, SetUp | ExplainRules | History | Score | TakeLesson) and command.game
    )
    is_about_cards = bool(names_a_game) or home.mentions_cards(text)
    if not (is_about_cards or command.names_a_card) and home.sounds_like_a_home_command(
        text, situation
    ):
        return False
    if attention is Attention.PLAYING:
        return True
    if attention is Attention.NO_GAME:
        return isinstance(command, ChildMode | AboutAVoice) or (
            is_about_cards and isinstance(command, _INVITATIONS)
        )
    is_card_talk = command.names_a_card or command.has(Trait.CARD_TALK)
    is_heeded = isinstance(command, (ChildMode, *_ALSO_HEEDED.get(attention, ())))
    return is_card_talk or is_heeded or (is_about_cards and command != NOTHING)
