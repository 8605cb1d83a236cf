"""The handler for ending a game early: after this round, or after those that there is time for."""

from kortspill.commands.common import SetUp
from kortspill.commands.evening import LastRound
from kortspill.dialogue import consent, needs
from kortspill.dialogue.handlers.dispatch import handle
from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.setup import short_game
from kortspill.dialogue.turn import Turn
from kortspill.engine import duration
from kortspill.lang.nb.phrasebook import Phrase


@handle.register
def last_round(command: LastRound, turn: Turn) -> None:
    table, host = turn.table, host_of(turn)
    board, last = table.board, table.board.round_in_play
    if command.minutes is not None:
        last = duration.last_round_within(table, command.minutes)
    last = min(last, board.rules.round_limit or last)
    ending = results.ending_after(board, last)
    wish = Phrase("wish_to_end", {"name": turn.sender_name, "ending": ending})
    if last == board.final_round:
        _say_that_it_ends_in_time(turn, command, ending)
        host.go_on()
    elif consent.propose(turn, command, needs.of_another_adult(turn), wish):
        return
    else:
        host.end_after(last)


def acknowledge_time(turn: Turn, command: SetUp) -> None:
    """Answer a wish for a short game that deals no cards."""
    if not turn.session.in_game:
        key = "short_game_next" if command.minutes is None else "timed_game_next"
        turn.say(key, minutes=command.minutes)
    elif turn.table.has_begun:
        end_in_time(turn)
    else:
        short_game.announce(turn)
        host_of(turn).prompt()


def end_in_time(turn: Turn) -> None:
    """Let a game that has begun end within the time limit, if there is one."""
    limit, turn.session.next_game.time_limit = turn.session.next_game.time_limit, None
    if not (limit and turn.session.in_game):
        return
    if duration.is_known(turn.table.rules):
        minutes = short_game.minutes_within(limit, duration.minutes_left(turn.table))
        last_round(LastRound(minutes=minutes), turn)
    else:
        turn.say("length_unknown")


def _say_that_it_ends_in_time(turn: Turn, command: LastRound, ending: Phrase) -> None:
    left = duration.minutes_left(turn.table)
    if turn.table.rules.round_limit == 1:
        turn.say("has_one_round")
    else:
        turn.say("ends_anyway", ending=ending)
    if command.minutes is not None:
        turn.say("minutes_left", minutes=left)
