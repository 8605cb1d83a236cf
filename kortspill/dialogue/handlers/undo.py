"""Undo and redo, and whose consent each takes."""

from collections.abc import Sequence

from kortspill.commands.base import Command
from kortspill.commands.common import (
    Redo,
    Undo,
)
from kortspill.dialogue import consent
from kortspill.dialogue.handlers.dispatch import handle
from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.proposal import Consent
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
    is_free = _are_senders_own(turn, actions) and not (
        table.board.over or _showed_hidden_cards(table, actions)
    )
    stood_in_for = dict.fromkeys(
        turn.seats.players[each.seat] for each in actions if each.by_stand_in
    )
    needs: list[Consent] = [] if is_free else consent.of_another_adult(turn)
    personal = consent.of_hand_owners(turn, stood_in_for)
    key = (
        "wish_undo_stand_in"
        if personal
        else "wish_undo_end"
        if table.board.over
        else "wish_undo_move"
    )
    return consent.propose(turn, command, needs + personal, _wish(turn, key, actions[0]))


def _redo_must_wait(turn: Turn, command: Command, table: Table) -> bool:
    actions = table.to_redo()
    needs = [] if _are_senders_own(turn, actions) else consent.of_another_adult(turn)
    return consent.propose(turn, command, needs, _wish(turn, "wish_redo_move", actions[0]))


def _are_senders_own(turn: Turn, actions: Sequence[Action]) -> bool:
    """Whether no other person has a move among them."""
    movers = {
        each.seat for each in actions if each.move and turn.seats.players[each.seat].is_person
    }
    return movers == {turn.sender_seat}


def _showed_hidden_cards(table: Table, actions: Sequence[Action]) -> bool:
    """Whether the one who moved first has since had cards from a deck, the stock or a hand."""
    seat = actions[0].seat
    # Cards that are asked for and at once laid down never show in the hand, but do in the score.
    before = table.view_before(len(table.actions) - len(actions))
    has_gained = any(card not in before.hand for card in table.view(seat).hand)
    has_scored = before.board.scores[seat] != table.board.scores[seat]
    own = [each for each in actions if each.seat == seat or each.move is None]
    return has_gained or has_scored or any(each.shows_hidden_cards for each in own)


def _wish(turn: Turn, key: str, first: Action) -> Phrase:
    is_own = first.seat == turn.sender_seat
    move = Phrase(
        "own_move" if is_own else "move_of", {"player": turn.seats.players[first.seat].name}
    )
    return Phrase(key, {"name": turn.sender_name or Phrase("somebody"), "move": move})
