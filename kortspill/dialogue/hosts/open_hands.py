"""Opening hands to the room: at once where that is safe, and else from the next deal."""

from collections.abc import Iterable

from kortspill.commands.common import ChildMode
from kortspill.dialogue import consent
from kortspill.dialogue.hosts.lessons import EVERY_LESSON
from kortspill.dialogue.turn import Turn
from kortspill.engine.events import Seat


def reveal(turn: Turn, seats: Iterable[Seat]) -> None:
    """Open those hands in mid-deal if the room asks, except any that is on a screen of its own."""
    for seat in seats:
        if turn.sender is None and not turn.seats.profile(seat).has_screen:
            turn.session.secrecy.reveal(seat)


def seats_meant(turn: Turn, command: ChildMode) -> list[Seat]:
    """Return the seats of the people that the command names, or else every person's."""
    named = [turn.seats.seat_of(name) for name in (command.player, *command.others)]
    return [seat for seat in turn.seats.people if not command.player or seat in named]


def settle_at_deal(turn: Turn) -> None:
    """Carry out and announce what has waited for a new deal."""
    secrecy = turn.session.secrecy
    for command in consent.pass_at_deal(turn):
        if isinstance(command, ChildMode):
            seats = seats_meant(turn, command)
            secrecy.children_at_next_deal |= {turn.seats.players[seat].id for seat in seats}
        else:
            secrecy.open_hands = secrecy.opens_at_next_deal = True
    children, secrecy.children_at_next_deal = secrecy.children_at_next_deal, frozenset()
    for player in turn.seats.players:
        if player.id in children and not player.child:
            turn.session.memory.taught.discard(EVERY_LESSON)
            turn.say("child_mode_on_for", name=player.name)
    turn.seats.change_players(lambda player: player.as_child() if player.id in children else player)
    if secrecy.opens_at_next_deal and secrecy.open_hands and not turn.seats.play_blind:
        turn.say("open_hands_on")
    secrecy.opens_at_next_deal = False
    turn.seats.keep_secrets()
