"""Whether to act on the likeliest meaning of an utterance, ask back or ignore it."""

import math
from dataclasses import dataclass

from kortspill.intents import NOTHING, Heard, Intent, Reading

# Leads of one meaning over another, in the natural logarithms of the recogniser's scores.
SURE_OF_A_MOVE = 3.3
SURE_OF_THE_REST = 1.8
#: A command that trails talk to ignore by less than this is worth asking back about.
WORTH_ASKING = 2.5


@dataclass(frozen=True)
class Meaning:
    """One reading of an utterance, with the best of the guesses that have it."""

    reading: Reading
    text: str
    score: float
    #: Whether that guess stops in the middle of a sentence.
    unfinished: bool


def decide(ranked: list[Meaning], *, sure_of_the_rest: float = SURE_OF_THE_REST) -> Heard:
    """`ranked` is likeliest first."""
    command = next((meaning for meaning in ranked if meaning.reading != NOTHING), None)
    if command is None:
        return Heard(ranked[0].text if ranked else "", NOTHING)
    rival = next((meaning for meaning in ranked if meaning is not command), None)
    lead = command.score - rival.score if rival else math.inf
    if lead < -WORTH_ASKING:
        return Heard(ranked[0].text, NOTHING)
    costly = command.reading.is_move or command.reading.intent == Intent.TELL
    needed = SURE_OF_A_MOVE if costly else sure_of_the_rest
    is_sure = lead >= needed and not command.unfinished and not command.reading.doubtful
    return Heard(command.text, command.reading, is_sure)
