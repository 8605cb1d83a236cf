"""The characters' faces, on one line of text."""

from kortspill.dialogue.script import Mood
from kortspill.front_ends.terminal.card_art import Row
from kortspill.lang.nb.characters import Character

#: By character: a colour, and the head round two eyes and a mouth.
HEADS = {
    "pirate": ("ansibrightred", "/[{0}{1}●]\\"),
    "sun": ("ansibrightyellow", "*({0}{1}{0})*"),
    "viking": ("ansibrightgreen", "\\[{0}{1}{0}]/"),
    "astronaut": ("ansibrightmagenta", "(({0}{1}{0}))"),
}
EYES_AND_MOUTHS = {Mood.CALM: "•u", Mood.GLAD: "^u", Mood.SAD: "•n", Mood.AMAZED: "°o"}


def remark(character: Character, mood: Mood, text: str) -> Row:
    colour, head = HEADS[character.id]
    return [(f"{colour} bold", head.format(*EYES_AND_MOUTHS[mood])), (colour, f" {text} ")]
