"""Handlers for undo and redo."""

from kortspill.commands.base import Command
from kortspill.commands.common import Redo, Undo
from kortspill.dialogue import consent, needs
from kortspill.dialogue.handlers.dispatch import handle
from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.turn import Turn
from kortspill.engine.table import Action, Table
from kortspill.lang.nb.phrasebook import Phrase


@handle.register
def undo(command: Undo, turn: Turn) -> None:
    table, seat = turn.session.tabletop, turn.sender_seat
    if table is None or not (table.to_undo() if isinstance(table, Table) else table.actions):
        turn.say("nothing_to_undo")
    elif (
        seat is not None
        and turn.seats.profile(seat).needs_guidance
        and (table.undone or table.board.over)
    ):
        turn.address(seat, "game_is_over" if table.board.over else "child_has_undone")
    elif not (isinstance(table, Table) and _undo_must_wait(turn, command, table)):
        host_of(turn).undo()


@handle.register
def redo(command: Redo, turn: Turn) -> None:
    table = turn.session.tabletop
    if table is None or not table.undone:
        turn.say("nothing_to_redo")
    elif not (isinstance(table, Table) and _redo_must_wait(turn, command, table)):
        host_of(turn).redo()


def _undo_must_wait(turn: Turn, command: Command, table: Table) -> bool:
    actions = table.to_undo()
    consents = needs.to_undo(turn, table, actions)
    wish = _wish(turn, "wish_undo_end" if table.board.over else "wish_undo_move", actions[0])
    if any(each.is_personal for each in consents):
        owners = [player.name for player in needs.stood_in_for(turn, actions)]
        wish = Phrase("wish_undo_stand_in", {**wish.facts, "owners": owners})
    return consent.propose(turn, command, consents, wish)


def _redo_must_wait(turn: Turn, command: Command, table: Table) -> bool:
    actions = table.to_redo()
    wish = _wish(turn, "wish_redo_move", actions[0])
    return consent.propose(turn, command, needs.to_redo(turn, actions), wish)


def _wish(turn: Turn, key: str, first: Action) -> Phrase:
    is_own, facts = first.seat == turn.sender_seat, {"player": turn.seats.players[first.seat].name}
    move = Phrase(
        "the_ending" if first.is_agreement else "own_move" if is_own else "move_of", facts
    )
    return Phrase(key, {"name": turn.sender_name or Phrase("somebody"), "move": move})
