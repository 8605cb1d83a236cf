"""The handler for going on: with this game, with one that was left, or with one more."""

from kortspill.commands.common import ComeBack, NewGame, Resume
from kortspill.dialogue import consent, needs, unfinished
from kortspill.dialogue.handlers.dispatch import handle
from kortspill.dialogue.handlers.last_round import end_in_time
from kortspill.dialogue.handlers.preferences import carry_on
from kortspill.dialogue.hosts import results
from kortspill.dialogue.setup.resuming import open_save, report_notices
from kortspill.dialogue.snapshot import save
from kortspill.dialogue.turn import Turn
from kortspill.lang.nb.phrasebook import Phrase


@handle.register
def resume(command: Resume, turn: Turn) -> None:
    session = turn.session
    save(turn)  # The same utterance may have made a move.
    session.archive.take_stock()
    if unfinished.is_asked_for(session, command):
        _fetch(turn, command)
    elif not session.in_game:
        handle(NewGame(), turn)
    elif command.topic is Resume.Topic.BACK and turn.seats.away:
        handle(ComeBack(), turn)
    else:
        turn.say("go_on")
        carry_on(turn)


def _fetch(turn: Turn, command: Resume) -> None:
    session = turn.session
    meant = unfinished.meant_by(session, command)
    if command.topic is Resume.Topic.MORE and not unfinished.their_own(session, command.game):
        handle(NewGame(game=command.game or _last_played(turn)), turn)
        return
    path = session.archive.first_save(lambda each: each == meant)
    consents = needs.of_another_adult(turn) if path and session.in_game else []
    wish = Phrase("wish_earlier_game", {"name": turn.sender_name})
    if consent.propose(turn, command, consents, wish):
        return
    is_first_game = session.tabletop is None
    if path and open_save(turn, path):
        if is_first_game and session.next_game.time_limit:
            turn.script.cut_prompt()
            end_in_time(turn)
        return
    report_notices(turn)
    turn.say("no_saved_game_of" if command.game else "no_saved_game", game=command.game)
    if session.tabletop and not session.in_game:
        results.offer_another_game(turn)
    carry_on(turn)


def _last_played(turn: Turn) -> str | None:
    latest = turn.session.archive.latest()
    return latest.game if latest else None
