"""The words for the stickers, from stickers.yaml here and in each game's folder."""

from functools import cache
from typing import NamedTuple

from kortspill.lang.nb.resources import of_each_game, read_yaml


class StickerWords(NamedTuple):
    name: str
    #: What it is given for.
    reason: str
    #: None for one that any game can give.
    game: str | None


@cache
def stickers() -> dict[str, StickerWords]:
    """Return every sticker by its id, in the album's order."""
    files = [(None, read_yaml("stickers.yaml")), *of_each_game("stickers.yaml").items()]
    return {
        id: StickerWords(name, reason, game)
        for game, file in files
        for id, (name, reason) in file.items()
    }
