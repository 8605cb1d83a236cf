"""Stickers as the JSON that a page draws, and the commands of an album's buttons."""

from collections.abc import Iterator

from kortspill.commands.album import ShowStickers
from kortspill.dialogue.public_state import PublicState
from kortspill.dialogue.script import StickerSheet
from kortspill.front_ends.web.buttons import as_data
from kortspill.front_ends.web.json_values import Json
from kortspill.lang.nb.stickers import stickers


def describe(sheet: StickerSheet, public: PublicState) -> Json:
    """Describe new stickers, or an album with the places that are still empty."""
    owner = public.known_as(sheet.owner)
    return {
        "owner": owner,
        "is_album": sheet.is_album,
        "stickers": [
            {
                "id": id,
                "name": stickers()[id].name,
                "game": stickers()[id].game,
                "is_owned": id in sheet.stickers,
                "command": as_data(ShowStickers(player=owner, sticker=id)),
            }
            for id in (stickers() if sheet.is_album else sheet.stickers)
        ],
    }


def commands(public: PublicState) -> Iterator[ShowStickers]:
    names = {*public.people, *(each.name for each in public.household.people)}
    return (ShowStickers(player=name, sticker=id) for name in names for id in (None, *stickers()))
