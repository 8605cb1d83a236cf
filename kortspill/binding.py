"""From an intent's name and plain values, as data files and pages have them, to a command."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from enum import Enum
from functools import cache
from typing import Any, get_args, get_origin

from kortspill.commands import album, child, common, evening, lessons, scores, voices
from kortspill.commands.base import Command, GameTopic, Value
from kortspill.engine.cards import Rank
from kortspill.engine.contract import BEST_OF
from kortspill.registry import ALL_GAMES, Definition, definition_of

#: By intent.
COMMON = {
    kind.intent: kind
    for module in (album, child, common, evening, lessons, scores, voices)
    for kind in vars(module).values()
    if isinstance(kind, type) and issubclass(kind, Command) and "intent" in vars(kind)
    if kind is not voices.Recited
}
#: Only the dialogue may set these.
_MARKS = {each.name for each in fields(Command)}


@cache
def kind_of(intent: str, game: str | None) -> type[Command]:
    """Return the class for an intent: a common one, else that game's verb, else another game's.

    >>> kind_of("play", "vri-atter").__name__, kind_of("play", None).__name__
    ('PlayCard', 'PlayRank')

    Raises `ValueError` for an intent that nothing has.
    """
    verbs = (verb for each in _definitions(game) for verb in each.verbs if verb.intent == intent)
    if (kind := COMMON.get(intent) or next(verbs, None)) is None:
        raise ValueError(f"{intent!r:.40} is not an intent")
    return kind


def bind(intent: str, values: Mapping[str, Value | None], game: str | None = None) -> Command:
    """Make a command of the values that its class has a field for, and leave out the rest.

    >>> bind("ask", {"rank": "K", "suit": "♠"}, "hopp-i-havet").slots
    {'rank': 'K'}

    Raises `ValueError` for an unknown intent, or a value that its field cannot hold.
    """
    kind = kind_of(intent, game)
    types = _types(kind)
    said = {key: value for key, value in values.items() if value is not None}
    bound = {key: _convert(types[key], value, game) for key, value in said.items() if key in types}
    if issubclass(kind, common.SetUp):
        rules = (rule for rule in said.items() if rule[0] not in types and is_house_rule(rule[0]))
        bound["rules"] = tuple(rules)
    return kind(**bound)


def check(where: str, intent: str, values: Mapping[str, Any], game: str | None = None) -> None:
    """Raise `ValueError` for an intent, slot or topic in a data file that no command has.

    A value in capitals stands for a word of the sentence, so it is not checked.
    """
    try:
        kind = kind_of(intent, game)
        for key in values:
            if key not in _types(kind) and not (
                issubclass(kind, common.SetUp) and is_house_rule(key)
            ):
                raise ValueError(f"{key!r} is not a slot of {intent}")
        bind(intent, {key: each for key, each in values.items() if not str(each).isupper()}, game)
    except ValueError as error:
        raise ValueError(f"{where}: {error}") from None


def is_house_rule(key: str) -> bool:
    return key == BEST_OF or any(key in each.rules_type.names() for each in _definitions(None))


def _types(kind: type[Command]) -> dict[str, Any]:
    return {each.name: each.type for each in fields(kind) if each.name not in _MARKS}


def _convert(annotation: Any, value: Any, game: str | None) -> Any:
    if get_origin(annotation) is tuple:
        items = value if isinstance(value, tuple) else (value,)
        return tuple(_convert(get_args(annotation)[0], item, game) for item in items)
    if options := [each for each in get_args(annotation) if each is not type(None)]:
        if len(options) == 1:
            return _convert(options[0], value, game)
        return _topic(options, value, game)
    if annotation is GameTopic:
        return _topic([annotation], value, game)
    if annotation is Rank:
        return Rank.from_code(value)
    return annotation(value[-1] if isinstance(value, tuple) else value)


def _topic(kinds: list[type[Enum]], value: object, game: str | None) -> Enum:
    def members() -> Iterator[Enum]:
        for kind in kinds:
            yield from kind
        for definition in _definitions(game):
            yield from definition.topics

    if (topic := next((each for each in members() if each == value), None)) is None:
        raise ValueError(f"{value!r:.40} is not a topic")
    return topic


def _definitions(first: str | None) -> Iterator[Definition]:
    """Yield every game's, each imported only when it is reached."""
    return map(definition_of, sorted(ALL_GAMES, key=lambda game: game != first))
