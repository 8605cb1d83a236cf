"""Opening hands to the room: at once where that is safe, and else from the next deal."""

from collections.abc import Iterable

from kortspill.dialogue.room import EVERY_LESSON, Room
from kortspill.engine.events import Seat


def reveal(room: Room, seats: Iterable[Seat]) -> None:
    """Let the room open those hands in mid-deal, except any that is on a screen of its own."""
    for seat in seats:
        if room.sender is None and not room.has_screen(seat):
            room.secrecy.reveal(seat)


def settle_at_deal(room: Room) -> None:
    """Carry out and announce what has waited for a new deal."""
    secrecy = room.secrecy
    children, secrecy.children_at_next_deal = secrecy.children_at_next_deal, frozenset()
    for player in room.players:
        if player.id in children and not player.child:
            room.taught.discard(EVERY_LESSON)
            room.say("child_mode_on_for", name=player.name)
    room.change_players(lambda player: player.as_child() if player.id in children else player)
    if secrecy.opens_at_next_deal and secrecy.open_hands:
        room.say("open_hands_on")
    secrecy.opens_at_next_deal = False
    room.keep_secrets()
