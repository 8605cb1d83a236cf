"""Reading a place in a hand, however it is put: «3», «nr. 3», «den andre fra høyre»."""

import re
from collections.abc import Callable
from typing import Any

from kortspill.binding import bind
from kortspill.commands.common import NOTHING
from kortspill.lang.nb.numerals import whole_number
from kortspill.lang.nb.parser.extension import Extension
from kortspill.lang.nb.parser.result import Parse, Stage
from kortspill.lang.nb.resources import of_each_game
from kortspill.lang.nb.templates import bare_words

GAME, INTENT = "svarteper", "draw"
WORDS = of_each_game("cues.yaml")[GAME]
#: Each way to name a place, with its slots. The first that fits counts.
PLACES: list[tuple[str, dict[str, Any]]] = [
    (WORDS["last_but_one"], {"position": -2}),
    (WORDS["last"], {"position": -1}),
    (WORDS["middle"], {"in_the_middle": 1}),
    *((pattern, {"position": place}) for place, pattern in enumerate(WORDS["ordinals"], 1)),
]
#: «2,5» and «minus to» are no places.
_NOT_WHOLE = re.compile(r"\d[.,/]\d|(?<!\S)[-−]\d")


class PlaceReader(Extension):
    def parse(self, text: str, parse: Callable[[str], Parse]) -> Parse | None:
        if bare_words(text) in WORDS["also_called"]:
            return Parse(NOTHING, Stage.CUES)  # A cry, and no wish for a new game.
        slots, rest = _place_in(_after_any_repair(bare_words(text)))
        if not slots or _NOT_WHOLE.search(text):
            return None
        command = bind(INTENT, slots, GAME)
        if not set(rest) <= set(WORDS["beside_a_place"]):
            # «… fra Petter» is left.
            neighbour = parse(f"trekk fra {rest[-1]}").command
            is_plain = set(rest[:-1]) <= set(WORDS["beside_a_place"]) and "fra" in rest
            if not (is_plain and neighbour.intent == INTENT and neighbour.said.get("player")):
                return None
            command = command.updated_by(neighbour)
        return Parse(command, Stage.CUES)


def _after_any_repair(words: str) -> str:
    return re.split(rf" (?:{'|'.join(WORDS['repairs'])}) ", words)[-1]


def _place_in(words: str) -> tuple[dict[str, Any], list[str]]:
    """Return the slots for the place that the words name, and the other words."""
    words, from_the_left = re.subn(rf"\b(?:{WORDS['left']})\b", "", words)
    words, from_the_right = re.subn(rf"\b(?:{WORDS['right']})\b", "", words)
    slots, rest = _counted_place(words)
    if not slots and from_the_left != from_the_right:
        slots = {"position": 1}
    if from_the_right and slots.get("position", 0) > 0:
        slots = {"position": -slots["position"]}
    return slots, rest


def _counted_place(words: str) -> tuple[dict[str, Any], list[str]]:
    for pattern, slots in PLACES:
        rest, found = re.subn(rf"\b(?:{pattern})\b", "", words, count=1)
        if found:
            return slots, rest.split()
    said = words.split()
    for at, word in enumerate(said):
        # In «ta to kort» the number is no place.
        is_a_count = said[at + 1 :][:1] == ["kort"]
        if (number := whole_number(word)) is not None and not is_a_count:
            return {"position": number}, said[:at] + said[at + 1 :]
    return {}, said


EXTENSION = PlaceReader()
