"""Loading the shared cue files and each game's cues.yaml, and checking the names in them."""

from typing import Any

from kortspill.binding import check
from kortspill.commands.common import SetUp
from kortspill.lang.nb.resources import game_file, of_each_game, read_yaml

SHARED = ("referee", "intent", "move", "set_up", "talk")
SECTIONS = ("referee", "intents", "set_up")


def check_cues(file: str, cues: dict[str, Any], game: str | None = None) -> None:
    """Raise `ValueError` for an intent, slot or topic that no command has."""
    for section in SECTIONS:
        for block in cues.get(section, ()):
            values = block.get("values", {})
            check(f"{file}: {section}", block.get("intent", SetUp.intent), values, game)
    for intent, slots in cues.get("slots", {}).items():
        for slot, values in slots.items():
            for value in values:
                check(f"{file}: slots", intent, {slot: value}, game)
    for intent, move in cues.get("moves", {}).items():
        check(f"{file}: moves", intent, dict.fromkeys(move.get("roles", {}).values()), game)


def _load() -> dict[str, Any]:
    """Merge the files. A game's block goes first if it narrows a shared intent, and else last."""
    cues: dict[str, Any] = {}
    for file in (f"parser/{kind}_cues.yaml" for kind in SHARED):
        check_cues(file, read_yaml(file))
        cues |= read_yaml(file)
    for game, own in GAME_CUES.items():
        check_cues(game_file(game, "cues.yaml"), own, game)
    for section in SECTIONS:
        shared = {block.get("intent") for block in cues[section]}
        blocks = [block for own in GAME_CUES.values() for block in own.get(section, ())]
        first = [block for block in blocks if block.get("intent") in shared]
        cues[section] = [*first, *cues[section], *(each for each in blocks if each not in first)]
    games = GAME_CUES.items()
    return cues | {
        "games": {game: own.get("also_called", ()) for game, own in games},
        "hints": {word: game for game, own in games for word in own.get("hinted_by", ())},
    }


GAME_CUES = of_each_game("cues.yaml")
CUES = _load()
