"""Giving a seat a new name, so that no hand or link passes to somebody else by it."""

from collections.abc import Sequence
from dataclasses import replace

from kortspill.dialogue.room import Room
from kortspill.engine.players import BadName, NameFault, Player


def is_known(room: Room, name: str) -> bool:
    """Whether somebody who has played here, or has joined by phone, goes by that name."""
    known = {*room.household.names, *room.screens.owners}
    known |= {player.id for player in (*room.players, *room.settings.players)}
    known |= {player.id for game in room.archive.other_games() for player in game.players}
    return room.household.id_of(name) in known


def rename(room: Room, player: Player, name: str) -> None:
    """Rename the player; or, if the name is somebody's already, give that person the seat.

    Raises `BadName` if the hand would then go to somebody else's phone.
    """
    id = room.household.id_of(name)
    if id == player.id or not is_known(room, name):
        id = player.id
        room.household.names[id] = name
        room.settings.rename(player.name, name)
    elif id in room.screens.owners and room.is_shared:
        raise BadName(name, NameFault.TWICE)

    def renamed(players: Sequence[Player]) -> list[Player]:
        kept = (each for each in players if each.id == player.id or each.id != id)
        return [replace(each, name=name, id=id) if each.id == player.id else each for each in kept]

    remembered = renamed(room.settings.players)
    relabel_seats(room, renamed(room.players))
    room.settings.players = remembered


def relabel_seats(room: Room, players: Sequence[Player]) -> None:
    """Give the seats the names and ids of `players`, in order."""
    sender, begins = room.sender_seat, room.seat_of(room.begins)
    seats = zip(room.players, players, strict=True)
    room.players[:] = [replace(old, name=new.name, id=new.id) for old, new in seats]
    room.sender, room.begins = room.id_of(sender), room.name_of(begins)
    room.last_said, room.last_news = {}, {}
    room.raise_version()
