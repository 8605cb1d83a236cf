"""What a front end asks of the conversation."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Mode:
    #: Every person gets a child's seat.
    child: bool = False
    #: A program is listening: computer players finish the game without asking.
    for_program: bool = False
    #: Nothing but the seed and the input may affect the replies.
    repeatable: bool = False
    #: There is no screen to keep a hand secret on.
    speaker_only: bool = False
    #: All play at one keyboard, where a move without a choice is not worth a key or a hand-over.
    one_screen: bool = False
    #: Nobody can play without a screen of their own.
    own_screens: bool = False
    #: Names must be of a kind that can be heard.
    listens: bool = False
