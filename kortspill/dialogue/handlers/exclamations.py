"""The handler for what a child cries out: a true word back, and help for one who is stuck."""

from kortspill.commands.child import Exclaim
from kortspill.dialogue.handlers.dispatch import handle
from kortspill.dialogue.handlers.small_talk import prompt_again
from kortspill.dialogue.hosts.kit import host_of, tutor_of
from kortspill.dialogue.turn import Turn


@handle.register
def exclaim(command: Exclaim, turn: Turn) -> None:
    if command.topic is Exclaim.Topic.WON:
        _say_who_won(turn)
    else:
        turn.say_anew(f"cry_{command.topic or Exclaim.Topic.GLAD}")
    is_stuck = command.topic not in (None, Exclaim.Topic.WON, Exclaim.Topic.GLAD)
    tutor = tutor_of(turn) if is_stuck and turn.session.in_game and not turn.question else None
    if tutor is None:
        prompt_again(turn)
    elif turn.speaker == turn.seats.awaited:
        tutor.help_when_stuck()
    else:
        host_of(turn).say_whom_we_wait_for()


def _say_who_won(turn: Turn) -> None:
    if turn.session.tabletop is None or turn.session.in_game:
        turn.say("cry_not_over" if turn.session.in_game else "no_game")
        return
    winners = turn.table.board.winners
    # At a shared microphone it is taken to be a child.
    children = [seat for seat in turn.seats.people if turn.seats.profile(seat).needs_guidance]
    speakers = children if turn.sender is None else [turn.sender_seat]
    if own := [turn.person(seat) for seat in winners if seat in speakers]:
        turn.say("cry_won", winners=own)
    else:
        turn.say("cry_lost", winners=[turn.person(seat) for seat in winners])
