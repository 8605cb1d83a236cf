"""«… nei, konger», when the table has already begun to answer."""

from kortspill.dialogue.attempts import Attempt
from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.questions.meanings import Mark, Mend, Request
from kortspill.dialogue.room import Room
from kortspill.dialogue.script import Script
from kortspill.engine.events import Undone
from kortspill.engine.table import Action, Table
from kortspill.intents import Reading


def as_correction(room: Room, correction: Reading) -> Mend | Reading:
    """A plain reading where nothing has to be taken back."""
    attempt = room.attempts.behind(room.sender, correction)
    if attempt is None or room.tabletop is None:
        return correction
    since = room.table.actions[attempt.index :]
    if any(each is attempt.action for each in since):
        # Cards that the computer has played for somebody go back only with their consent.
        is_final = any(isinstance(each, Action) and each.by_stand_in for each in since)
        return correction if is_final else Mend(attempt.mended_by(correction), attempt)
    came_to_nothing = attempt.action is None and attempt.version == room.version
    return attempt.mended_by(correction) if came_to_nothing else correction


def attempt_move(room: Room, request: Request) -> bool:
    """Make a move so that it can be mended. Whether the game changed."""
    table, index = room.table, len(room.table.actions)
    host_of(room).make_move(request)
    action = table.actions[index] if len(table.actions) > index else None
    attempt = Attempt(request.reading, room.version, action, index, tuple(room.script.lines))
    if action or Mark.MENDED not in request.marks:
        room.attempts.add(room.sender, attempt)
    return len(table.actions) != index


def mend(room: Room, mended: Reading, first: Attempt) -> None:
    """It is tried on a copy of the game, so that the first move stands if this one cannot."""
    table, questions = room.table, list(room.questions)
    room.tabletop = table.before(first.index)
    room.happened(Undone())
    _acknowledge(room, mended, first.reading)
    if isinstance(table, Table) and isinstance(host := host_of(room), Dealer):
        host.hide_what_was_seen(table.actions[first.index :])
    start = len(room.script.lines)
    if attempt_move(room, Request(mended, Mark.MENDED)):
        return

    asked = room.question.lines if room.question else ()
    reasons = [line for line in room.script.lines[start:] if line not in asked]
    room.tabletop, room.questions, room.script = table, questions, Script()
    room.script.add(*reasons)
    room.say("first_move_stands")
    if room.version == first.version:
        # The correction cut it short.
        room.script.add(*first.reply)
    elif room.in_game:
        host_of(room).prompt()


def _acknowledge(room: Room, mended: Reading, first: Reading) -> None:
    if mended.is_move and mended.rank and mended.rank != first.rank and not mended.suit:
        room.say(f"mended_{mended.intent}", rank=mended.rank)
    elif mended.is_move and mended.player != first.player:
        room.say("mended_player", name=mended.player)
    else:
        room.say("mended")
