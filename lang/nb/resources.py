"""The data files beside this module, and those in each game's folder."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from kortspill.registry import GAMES

# libyaml, where there is one, reads our files ten times as fast.
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_text(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


@cache
def read_yaml(name: str) -> Any:
    return yaml.load(read_text(name), _LOADER)


@cache
def of_each_game(name: str) -> dict[str, Any]:
    """By id, for the games that have that file. Words lie as code does, but under lang/nb."""
    found = {}
    for game, package in GAMES.items():
        root, _, folder = package.rpartition(".games.")
        file = files(f"{root}.lang.nb") / "games" / folder / name
        if file.is_file():
            found[game] = yaml.load(file.read_text(encoding="utf-8"), _LOADER)
    return found


def game_names() -> dict[str, str]:
    return {game: words["name"] for game, words in of_each_game("words.yaml").items()}


def games_with(trait: str) -> list[str]:
    """Those whose words.yaml says so."""
    return [game for game, words in of_each_game("words.yaml").items() if words.get(trait)]


def has_suits(game: str | None) -> bool:
    return game in games_with("suits_matter")


def talks_like(game: str | None) -> str | None:
    """The game whose labelled phrases hold for this one too, or else itself."""
    like: str | None = of_each_game("words.yaml").get(game or "", {}).get("talks_like", game)
    return like


@cache
def first_names() -> frozenset[str]:
    """In lower case."""
    return frozenset(
        read_text("first_names.txt").lower().split() + read_yaml("words.yaml")["also_names"]
    )
