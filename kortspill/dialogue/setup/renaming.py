"""Giving a seat a new name, so that no hand or link passes to somebody else by it."""

from collections.abc import Sequence
from dataclasses import replace

from kortspill.dialogue.seats import UNNAMED
from kortspill.dialogue.turn import Turn
from kortspill.engine.players import BadName, NameFault, Player


def is_known(turn: Turn, name: str) -> bool:
    """Return whether somebody who has played here, or has joined by phone, goes by that name."""
    household = turn.session.household
    known = {*household.members, *turn.session.screens.owners}
    return household.id_of(name) in known | {player.id for player in turn.seats.players}


def check_not_taken(turn: Turn, player: Player, name: str) -> None:
    """Raise `BadName` if a phone would become somebody else's, and so get their saved hands."""
    is_on_a_phone = turn.sender and player.id in turn.session.screens.owners
    is_anothers = turn.session.household.id_of(name) != player.id and is_known(turn, name)
    if is_on_a_phone and is_anothers and player.name != UNNAMED:
        raise BadName(name, NameFault.TAKEN)


def rename(turn: Turn, player: Player, name: str) -> None:
    """Rename the player, or give the seat to the person who already has that name.

    Raises `BadName` if the hand would then go to somebody else's phone.
    """
    id = turn.session.household.id_of(name)
    if id == player.id or not is_known(turn, name):
        id = player.id
        turn.session.household.rename(player, name)
        turn.session.settings.rename(player.name, name)
    elif id in turn.session.screens.owners and turn.seats.is_shared:
        raise BadName(name, NameFault.TWICE)
    elif not _has_a_past(turn, player):
        turn.session.household.drop(player.id)  # It was only a misspelling.

    def renamed(players: Sequence[Player]) -> list[Player]:
        kept = (each for each in players if each.id == player.id or each.id != id)
        return [replace(each, name=name, id=id) if each.id == player.id else each for each in kept]

    remembered = renamed(turn.session.settings.players)
    relabel_seats(turn, renamed(turn.seats.players))
    turn.session.settings.players = remembered


def _has_a_past(turn: Turn, player: Player) -> bool:
    has_played = any(player.id in each.players for each in turn.session.archive.other_results())
    return has_played or bool(turn.session.household.stickers_of(player.id))


def introduce(turn: Turn, players: list[Player]) -> list[Player]:
    """Return `players`, in which a lone person who has said a new name keeps their id.

    At a shared keyboard that holds only for someone without a name: else it may be a newcomer.
    """
    household, ids = turn.session.household, [player.id for player in players]
    people = [player for player in turn.seats.players if player.is_person]
    old = people[0] if len(people) == 1 else None
    new = next((each for each in players if each.is_person), None)
    if not (old and new and old.id not in ids and (turn.sender or old.name == UNNAMED)):
        return players
    if not is_known(turn, new.name):
        household.rename(old, new.name)
    return household.identify(players)


def relabel_seats(turn: Turn, players: Sequence[Player]) -> None:
    """Give the seats the names and ids of `players`, in order."""
    sender, begins = turn.sender_seat, turn.seats.seat_of(turn.session.next_game.begins)
    seats = zip(turn.seats.players, players, strict=True)
    turn.seats.players[:] = [replace(old, name=new.name, id=new.id) for old, new in seats]
    turn.sender = turn.seats.id_of(sender)
    turn.session.next_game.begins = turn.seats.name_of(begins)
    turn.session.memory.last_said, turn.session.memory.last_news = {}, {}
    turn.session.raise_version()
