"""The sentence templates, filled in for one table."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from hassil import Intents, recognize
from hassil.intents import SlotList, TextSlotList

from kortspill.binding import bind, check
from kortspill.commands.base import Command, Value
from kortspill.commands.child import Describe, Exclaim
from kortspill.commands.scores import Points
from kortspill.engine.cards import Deck
from kortspill.engine.players import words_in
from kortspill.lang.nb.characters import CHARACTERS
from kortspill.lang.nb.inflection import WORDS, all_forms, spoken_forms
from kortspill.lang.nb.looks import look_lists, without_padding
from kortspill.lang.nb.resources import game_file, game_names, of_each_game, read_yaml
from kortspill.utterance import Situation

#: In the order in which they are tried.
SHARED_FILES = [
    f"sentences/{name}.yaml"
    for name in (
        "referee",
        "table",
        "household",
        "evening",
        "questions",
        "lessons",
        "child",
        "voices",
        "album",
    )
]
ENTRIES = "entries"
HIGHEST_COUNT = 45
HIGHEST_AGE_OR_SCORE = 100
USUAL_MINUTES = (5, 10, 15, 20, 30)
USUAL_LIMITS = (
    *range(10, 50),
    *range(50, 150, 5),
    *range(150, 200, 10),
    250,
    *range(200, 1001, 100),
)
ROUND_SCORES = (*range(110, 200, 10), *range(200, 501, 50))
POINTS_OFF = (*range(1, 31), *range(35, 101, 5))

Pairs = Iterable[tuple[str, Value]]


def templates_for(situation: Situation) -> Intents:
    """Return the templates that apply now, with lists of lower-case words as they are spoken."""
    return _for_table(circumstance(situation), situation.deck, situation.names, situation.nicknames)


def circumstance(situation: Situation) -> str:
    """Return the conditions that hold, for a `when` in the data files to be compared with."""
    game = f"{situation.game} in-game" if situation.game else "no-game"
    cards = " real-cards" if situation.real_cards else " dealt"
    return game + cards + " animals" * situation.deck.has_animals + " child" * situation.has_child


def applies(block: Mapping[str, Any], circumstance: str) -> bool:
    return "when" not in block or holds(block["when"], circumstance)


def holds(conditions: Iterable[str], circumstance: str) -> bool:
    return any(set(circumstance.split()).issuperset(each.split()) for each in conditions)


def match_template(text: str, situation: Situation) -> Command | None:
    """Return the command, if the text is one of the templates, word for word."""
    words, table = bare_words(text), replace(situation, expected=(), voice=())
    if (command := _match(words, table)) or not table.has_child:
        return command
    # A child's own sentences have no cues to read them loosely.
    command = _match(without_padding(words), table)
    return command if isinstance(command, Describe | Exclaim) else None


# A game is the same few sentences over and over.
@lru_cache(maxsize=512)
def _match(words: str, situation: Situation) -> Command | None:
    # A wildcard would take «vi er sultne» for names; the cues judge new names instead.
    no_new_names: dict[str, SlotList] = {"free_name": _slot_list([])}
    result = recognize(words, templates_for(situation), slot_lists=no_new_names)
    if result is None:
        return None
    values = {name: entity.value for name, entity in result.entities.items()}
    said = [entity.value for entity in result.entities_list if entity.name == ENTRIES]
    command = bind(result.intent.name, {**values, ENTRIES: None}, situation.game)
    return replace(command, entries=_paired(said)) if isinstance(command, Points) else command


def _paired(said: list[Any]) -> tuple[tuple[str | None, int], ...]:
    """Pair names with numbers. «Jeg» fills no slot, and so leaves a number without a name."""
    names = (each for each in said if isinstance(each, str))
    return tuple((next(names, None), each) for each in said if isinstance(each, int))


def bare_words(text: str) -> str:
    return " ".join(words_in(unicodedata.normalize("NFC", text).lower()))


@lru_cache(maxsize=64)
def _for_table(
    now: str, deck: Deck, names: tuple[str, ...], nicknames: tuple[tuple[str, str], ...]
) -> Intents:
    templates = _without_names(now, deck)
    called = [*zip(names, names, strict=True), *nicknames]
    players = _slot_list((bare_words(spelling), name) for spelling, name in called)
    return replace(templates, slot_lists={**templates.slot_lists, "player": players})


@cache
def _without_names(now: str, deck: Deck) -> Intents:
    intents = {
        name: {"data": fitting}
        for name, blocks in blocks_by_intent().items()
        if (fitting := [block for block in blocks if applies(block, now)])
    }
    templates = Intents.from_dict({**rules_and_lists(), "intents": intents})
    lists = word_lists(deck)
    templates.slot_lists.update({name: _slot_list(pairs) for name, pairs in lists.items()})
    return templates


@cache
def rules_and_lists() -> dict[str, Any]:
    """Load sentences/table.yaml, with the expansion rules and lists that the other files add."""
    source: dict[str, Any] = dict(read_yaml("sentences/table.yaml"))
    for own in (*map(read_yaml, SHARED_FILES), *of_each_game("sentences.yaml").values()):
        source |= {key: source[key] | own.get(key, {}) for key in ("expansion_rules", "lists")}
    return source


@cache
def blocks_by_intent() -> dict[str, list[dict[str, Any]]]:
    """Load and check the blocks of templates, in the order in which they are tried."""
    files = of_each_game("sentences.yaml").items()
    games = [checked(game_file(game, "sentences.yaml"), own, game) for game, own in files]
    referee, *shared = (checked(file, read_yaml(file)) for file in SHARED_FILES)
    common = [name for file in shared for name in file]
    own = [name for game in games for name in game if name not in common]
    return {
        name: [block for file in (*games, referee, *shared) for block in file.get(name, ())]
        for name in (*referee, *own, *common)
    }


def checked(file: str, source: Mapping[str, Any], game: str | None = None) -> dict[str, Any]:
    """Return a file's intents. Raise `ValueError` for a slot or topic that no command has."""
    for intent, blocks in source["intents"].items():
        for block in blocks:
            named = re.findall(r"{\w+:(\w+)}", " ".join(block["sentences"]))
            check(f"{file}: {intent}", intent, dict.fromkeys(named) | block.get("slots", {}), game)
    return dict(source["intents"])


def word_lists(deck: Deck = Deck.USUAL) -> dict[str, list[tuple[str, Value]]]:
    ranks = all_forms(deck)
    return {
        "rank_name": [(forms.name, rank.code) for rank, forms in ranks],
        "a_rank": [(forms.noun, rank.code) for rank, forms in ranks],
        "the_rank": [(forms.the, rank.code) for rank, forms in ranks],
        "ranks": [(forms.plural, rank.code) for rank, forms in ranks],
        "the_ranks": [(forms.the_plural, rank.code) for rank, forms in ranks],
        "suit": [(name, symbol) for symbol, name in WORDS["suits"].items() if not deck.has_animals],
        "game": [(name.lower(), game) for game, name in game_names().items()],
        "character": [(each.name.lower(), each.name) for each in CHARACTERS],
        "number": _numbers(range(HIGHEST_COUNT + 1)),
        "age_or_score": _numbers(range(HIGHEST_AGE_OR_SCORE + 1)),
        "minutes": _numbers(USUAL_MINUTES),
        "points": _numbers([*range(HIGHEST_AGE_OR_SCORE + 1), *ROUND_SCORES]),
        "points_off": [(form, -n) for n in POINTS_OFF for form in spoken_forms(n)],
        "few": _numbers(range(2, 11)),
        "limit": _numbers(USUAL_LIMITS),
        **look_lists(deck),
    }


def _numbers(values: Iterable[int]) -> list[tuple[str, Value]]:
    return [(form, value) for value in values for form in spoken_forms(value)]


def _slot_list(pairs: Pairs) -> TextSlotList:
    return TextSlotList.from_tuples(dict.fromkeys(pairs), allow_template=False)
