"""The data files beside this module, and those in each game's folder."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

import yaml

from kortspill.registry import ALL_GAMES

# libyaml, where there is one, reads our files ten times as fast.
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_text(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


@cache
def read_yaml(name: str) -> Any:
    return _load(files(__package__) / name)


@cache
def of_each_game(name: str) -> dict[str, Any]:
    """Load this file from each game's language folder that has it, by the game's id."""
    found = {game: _folder(game) / name for game in ALL_GAMES}
    return {game: _load(file) for game, file in found.items() if file.is_file()}


def game_file(game: str, name: str) -> str:
    """Return the path of a game's file, for a message."""
    return str(_folder(game) / name)


def game_module(game: str, name: str) -> str | None:
    """Return the full name of a module in the game's language folder, if it is there."""
    return f"{_package(game)}.{name}" if (_folder(game) / f"{name}.py").is_file() else None


def game_names() -> dict[str, str]:
    return {game: words["name"] for game, words in of_each_game("words.yaml").items()}


@cache
def first_names() -> frozenset[str]:
    """Return common first names, in lower case."""
    return frozenset(
        read_text("first_names.txt").lower().split() + read_yaml("words.yaml")["also_names"]
    )


def _load(file: Traversable) -> Any:
    text = file.read_text(encoding="utf-8")
    return yaml.load(text, _LOADER) if file.name.endswith(".yaml") else text


def _package(game: str) -> str:
    return ALL_GAMES[game].replace(".games.", ".lang.nb.games.")


def _folder(game: str) -> Traversable:
    return files(_package(game))
