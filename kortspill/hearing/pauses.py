"""Endpointing: how long a pause must be before an utterance is taken to be over."""

from kortspill.hearing.meanings import is_expected, is_half_a_move
from kortspill.intents import Heard, Intent, Situation
from kortspill.models.nb import tuning


def pause_after(heard: Heard, situation: Situation) -> float:
    """Return the seconds of silence that end this utterance."""
    factor = tuning.CHILD_PAUSE_FACTOR if situation.awaits_child else 1
    return factor * _for_an_adult(heard, situation)


def _for_an_adult(heard: Heard, situation: Situation) -> float:
    reading = heard.reading
    if is_half_a_move(reading) and reading not in situation.expected:
        return tuning.HESITATION
    is_awaited = is_expected(reading, situation) or not situation.expected
    # One word may well be the first of several: «ja … jeg har to».
    if not (heard.sure and is_awaited and " " in heard.text):
        return tuning.USUAL_PAUSE
    if reading.slots.keys() == {"suit"}:
        return tuning.USUAL_PAUSE  # «Jeg legger hjerter … fem»
    if reading.intent is Intent.ASK and "player" not in reading.slots and len(situation.names) > 2:
        return tuning.PAUSE_FOR_NAME
    return tuning.SENTENCE_PAUSE if reading.is_move or situation.expected else tuning.USUAL_PAUSE
