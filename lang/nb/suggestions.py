"""Sentences to offer in help and completion, taken from the templates."""

from collections.abc import Iterator
from itertools import product
from string import Formatter
from typing import Any

from kortspill.lang.nb.resources import game_names, read_yaml
from kortspill.lang.nb.templates import applies, blocks_by_intent, circumstance, holds, word_lists
from kortspill.registry import GAMES
from kortspill.utterance import Situation


def completions(situation: Situation) -> list[str]:
    """Return every way to fill in the first sentence of each block."""
    lists = _lists(situation)
    return [text for block in _blocks(situation) for text in _filled(block["sentences"][0], lists)]


def examples(situation: Situation) -> list[str]:
    """Return one sentence for each block that is marked for help."""
    source, now = read_yaml("sentences/table.yaml"), circumstance(situation)
    cards = source["animal_examples"] if situation.deck.has_animals else {}
    lists = (
        source["examples"]
        | cards
        | {
            "player": [f"{name}," for name in situation.names[:1]],
            "game": [name.lower() for game, name in game_names().items() if game in GAMES],
        }
    )
    blocks = [block for block in _blocks(situation) if holds(block.get("help", ()), now)]
    texts = [text for block in blocks for text in _filled(block["sentences"][0], lists)]
    return [text + "?" * bool({*text.split()} & {*source["question_words"]}) for text in texts]


def plain_sentence(intent: str) -> str | None:
    """Return an intent's first wording that has no blank to fill in, and sets no slot."""
    blocks = (block for block in blocks_by_intent().get(intent, ()) if "slots" not in block)
    return next((b["sentences"][0] for b in blocks if "{" not in b["sentences"][0]), None)


def _blocks(situation: Situation) -> Iterator[dict[str, Any]]:
    for blocks in blocks_by_intent().values():
        yield from (block for block in blocks if applies(block, circumstance(situation)))


def _lists(situation: Situation) -> dict[str, list[str]]:
    words = word_lists(situation.deck)
    lists = {name: [*dict.fromkeys(w for w, _ in pairs)] for name, pairs in words.items()}
    for name, source in read_yaml("sentences/table.yaml")["lists"].items():
        lists[name] = [value["in"] for value in source.get("values", [{"in": ""}])]
    return lists | {"player": list(situation.names)}


def _filled(sentence: str, lists: dict[str, list[str]]) -> Iterator[str]:
    parts = [
        [literal + word for word in (lists[name] if name else [""])]
        for literal, name, _, _ in Formatter().parse(sentence)
    ]
    return ("".join(choice) for choice in product(*parts))
