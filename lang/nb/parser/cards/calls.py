"""«Hjerter fem, Olsen!»: a warning of one's last card is part of the move that it is said with."""

import re
from collections.abc import Callable

from kortspill.intents import Intent, Reading, Situation
from kortspill.lang.nb.parser.text.words import CLASSES, CUES, VOCABULARY
from kortspill.lang.nb.templates import bare_words


def read_with_call(
    text: str, situation: Situation, read: Callable[[str, Situation], Reading]
) -> Reading | None:
    """None unless it is a call, alone or before, within or after a card."""
    if (call := CUES["calls"].get(situation.game)) is None:
        return None
    pattern = rf"^\W*(?:{call})\b\W*|[\s,;]*\b(?:{call})\W*$|[,.!]\s*(?:{call})(?=[,.!])"
    rest = re.sub(pattern, "", text, flags=re.IGNORECASE)
    is_only_spoken_of = re.search(VOCABULARY["not_calling"], rest, flags=re.IGNORECASE)
    if rest == text or is_only_spoken_of or text.rstrip().endswith("?"):
        return None
    if set(bare_words(rest).split()) <= CLASSES["beside_a_call"]:
        return Reading(Intent.CALL)
    reading = read(rest, situation)
    return reading.but(calls=1) if reading.intent is Intent.PLAY else None
