"""Who may do what: from one person's own seat, whatever costs the others needs their consent.

A shared keyboard or microphone, and the table page, speak for the room and need none.
"""

from collections.abc import Container, Iterable, Sequence

from kortspill.dialogue.proposal import Consent
from kortspill.dialogue.turn import Turn
from kortspill.engine.players import Player, PlayerId
from kortspill.engine.table import Action, Table


def of_another_adult(turn: Turn, *, preferably: Container[PlayerId] = ()) -> list[Consent]:
    """Return the consent needed to change everybody's game. The only adult needs none."""
    adults = _other_adults(turn)
    voters = frozenset(adult for adult in adults if adult in preferably) or adults
    return [Consent(voters)] if turn.sender and voters else []


def of_each(turn: Turn, players: Iterable[Player]) -> list[Consent]:
    """Return the consents needed to change those seats. An adult answers for a child."""
    needs = []
    for player in players:
        if turn.sender and player.is_person and player.id != turn.sender:
            needs += of_another_adult(turn) if player.child else [Consent(frozenset([player.id]))]
    return needs


def to_undo(turn: Turn, table: Table, actions: Sequence[Action]) -> list[Consent]:
    """Return the consents needed to take back the table's latest `actions`."""
    is_free = _are_senders_own(turn, actions) and not (
        table.board.over or _showed_hidden_cards(table, actions)
    )
    owners = _of_hand_owners(turn, stood_in_for(turn, actions))
    return owners if is_free else of_another_adult(turn) + owners


def to_redo(turn: Turn, actions: Sequence[Action]) -> list[Consent]:
    return [] if _are_senders_own(turn, actions) else of_another_adult(turn)


def stood_in_for(turn: Turn, actions: Iterable[Action]) -> list[Player]:
    """Return the people whose cards the computer played in those actions."""
    return [*dict.fromkeys(turn.seats.players[a.seat] for a in actions if a.by_stand_in)]


def _of_hand_owners(turn: Turn, players: Iterable[Player]) -> list[Consent]:
    """Return the consents needed to put cards that all have seen back into those hands."""
    needs = []
    for player in players:
        # The room cannot speak for a hand that is on a screen of its own.
        if player.id != turn.sender and (turn.sender or player.id in turn.session.screens.owners):
            voters = _other_adults(turn) if player.child else frozenset([player.id])
            needs += [Consent(voters, is_personal=True)] if voters else []
    return needs


def _other_adults(turn: Turn) -> frozenset[PlayerId]:
    adults = (player.id for player in turn.seats.players if player.is_person and not player.child)
    return frozenset(adult for adult in adults if adult != turn.sender)


def _are_senders_own(turn: Turn, actions: Sequence[Action]) -> bool:
    """Return whether the sender is the only person with a move among the actions."""
    movers = {
        each.seat for each in actions if each.move and turn.seats.players[each.seat].is_person
    }
    return movers == {turn.sender_seat} and not any(each.is_agreement for each in actions)


def _showed_hidden_cards(table: Table, actions: Sequence[Action]) -> bool:
    """Return whether the first mover has since had cards from a deck, the stock or a hand."""
    seat = actions[0].seat
    # Cards that are asked for and at once laid down never show in the hand, but do in the score.
    before = table.view_before(len(table.actions) - len(actions))
    has_gained = any(card not in before.hand for card in table.view(seat).hand)
    has_scored = before.board.scores[seat] != table.board.scores[seat]
    own = [each for each in actions if each.seat == seat or each.move is None]
    return has_gained or has_scored or any(each.shows_hidden_cards for each in own)
