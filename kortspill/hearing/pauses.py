"""Endpointing: how long a pause must be before an utterance is taken to be over."""

from kortspill.commands.base import CommonSlot, Verb
from kortspill.hearing.meanings import is_expected, is_half_a_move
from kortspill.models.nb import tuning
from kortspill.utterance import Heard, Situation


def pause_after(heard: Heard, situation: Situation, *, is_familiar: bool = False) -> float:
    """Return the seconds of silence that end this utterance."""
    factor = tuning.CHILD_PAUSE_FACTOR if situation.awaits_child else 1
    return factor * _for_an_adult(heard, situation, is_familiar)


def _for_an_adult(heard: Heard, situation: Situation, is_familiar: bool) -> float:
    command = heard.command
    if is_half_a_move(command) and command not in situation.expected:
        return tuning.HESITATION
    is_awaited = is_expected(command, situation) or not situation.expected
    if not (heard.sure and is_awaited):
        return tuning.USUAL_PAUSE
    if " " not in heard.text:
        # One word may well be the first of several: «ja … jeg har to».
        return tuning.FAMILIAR_PAUSE if is_familiar else tuning.USUAL_PAUSE
    if isinstance(command, Verb) and (awaited := command.likely_next(len(situation.names))):
        return tuning.PAUSE_FOR_NAME if awaited is CommonSlot.PLAYER else tuning.USUAL_PAUSE
    is_whole = command.names_a_card or situation.expected
    return tuning.SENTENCE_PAUSE if is_whole else tuning.USUAL_PAUSE
