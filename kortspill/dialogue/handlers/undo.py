"""Undo and redo, and whose consent each takes."""

from collections.abc import Sequence

from kortspill.dialogue import consent
from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.proposal import Consent
from kortspill.dialogue.questions.meanings import Request
from kortspill.dialogue.room import Room
from kortspill.engine.table import Action, Table
from kortspill.lang.nb.phrasebook import Phrase


def undo(room: Room, request: Request) -> None:
    table, seat = room.tabletop, room.sender_seat
    if table is None or not (table.to_undo() if isinstance(table, Table) else table.actions):
        room.say("nothing_to_undo")
    elif seat is not None and room.players[seat].child and (table.undone or table.board.over):
        room.address(seat, "game_is_over" if table.board.over else "child_has_undone")
    elif not (isinstance(table, Table) and _undo_must_wait(room, request, table)):
        host_of(room).undo()


def redo(room: Room, request: Request) -> None:
    table = room.tabletop
    if table is None or not table.undone:
        room.say("nothing_to_redo")
    elif not (isinstance(table, Table) and _redo_must_wait(room, request, table)):
        host_of(room).redo()


def _undo_must_wait(room: Room, request: Request, table: Table) -> bool:
    actions = table.to_undo()
    is_free = _are_senders_own(room, actions) and not (
        table.board.over or _showed_hidden_cards(table, actions)
    )
    stood_in_for = dict.fromkeys(room.players[each.seat] for each in actions if each.by_stand_in)
    needs: list[Consent] = [] if is_free else consent.of_another_adult(room)
    personal = consent.of_hand_owners(room, stood_in_for)
    # One yes is enough where it counts for both.
    needs = [need for need in needs if not any(each.voters <= need.voters for each in personal)]
    key = (
        "wish_undo_stand_in"
        if personal
        else "wish_undo_end"
        if table.board.over
        else "wish_undo_move"
    )
    return consent.propose(room, request, needs + personal, _wish(room, key, actions[0]))


def _redo_must_wait(room: Room, request: Request, table: Table) -> bool:
    actions = table.to_redo()
    needs = [] if _are_senders_own(room, actions) else consent.of_another_adult(room)
    return consent.propose(room, request, needs, _wish(room, "wish_redo_move", actions[0]))


def _are_senders_own(room: Room, actions: Sequence[Action]) -> bool:
    """Whether no other person has a move among them."""
    movers = {each.seat for each in actions if each.move and room.players[each.seat].is_person}
    return movers == {room.sender_seat}


def _showed_hidden_cards(table: Table, actions: Sequence[Action]) -> bool:
    """Whether the one who moved first has since had cards from a deck, the stock or a hand."""
    seat = actions[0].seat
    # Cards that are asked for and at once laid down never show in the hand, but do in the score.
    before = table.view_before(len(table.actions) - len(actions))
    has_gained = any(card not in before.hand for card in table.view(seat).hand)
    has_scored = before.board.scores[seat] != table.board.scores[seat]
    own = [each for each in actions if each.seat == seat or each.move is None]
    return has_gained or has_scored or any(each.shows_hidden_cards for each in own)


def _wish(room: Room, key: str, first: Action) -> Phrase:
    is_own = first.seat == room.sender_seat
    move = Phrase("own_move" if is_own else "move_of", {"player": room.players[first.seat].name})
    return Phrase(key, {"name": room.sender_name or Phrase("somebody"), "move": move})
