"""How long a pause must be before an utterance is taken to be over."""

from kortspill.commands.base import Mention, Verb
from kortspill.hearing.meanings import is_expected, is_half_a_move
from kortspill.intents import Heard, Situation

#: In seconds from the last sound. The shortest is a little longer than a comma.
AFTER_A_WHOLE_SENTENCE = 0.38
FOR_A_NAME = 0.5
USUAL = 0.7
HESITATION = 2.2
#: A child's pauses are so much longer.
FOR_A_CHILD = 1.4


def pause_after(heard: Heard, situation: Situation) -> float:
    return _for_an_adult(heard, situation) * (FOR_A_CHILD if situation.awaits_child else 1)


def _for_an_adult(heard: Heard, situation: Situation) -> float:
    reading = heard.reading
    if is_half_a_move(reading) and reading not in situation.expected:
        return HESITATION
    is_awaited = is_expected(reading, situation) or not situation.expected
    # One word may well be the first of several: «ja … jeg har to».
    if not (heard.sure and is_awaited and " " in heard.text):
        return USUAL
    if isinstance(reading, Verb) and (awaited := reading.likely_next(len(situation.names))):
        return FOR_A_NAME if awaited is Mention.PLAYER else USUAL
    return AFTER_A_WHOLE_SENTENCE if reading.names_a_card or situation.expected else USUAL
