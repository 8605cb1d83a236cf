"""Who may do what: from one person's own seat, whatever costs the others needs their consent.

A shared keyboard or microphone, and the table's page, speak for the room and need none. A handler
says whose yes a request takes, and calls `propose`. Once they have agreed, the same command comes
to it again, as `agreed`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from kortspill.commands.base import Command
from kortspill.commands.common import (
    No,
    Yes,
)
from kortspill.dialogue.proposal import Consent, Proposal
from kortspill.dialogue.turn import Turn
from kortspill.engine.players import Player, PlayerId
from kortspill.lang.nb.phrasebook import Phrase

#: How long the table waits for those who are away or offline, before it goes on without them.
WAIT_S = 20


def of_another_adult(turn: Turn) -> list[Consent]:
    """Return what the sender needs for a change to everybody's game. The only adult needs none."""
    adults = _other_adults(turn)
    return [Consent(adults)] if turn.sender and adults else []


def of_each(turn: Turn, players: Iterable[Player]) -> list[Consent]:
    """Return what the sender needs for a change to those seats. An adult answers for a child."""
    needs = []
    for player in players:
        if turn.sender and player.is_person and player.id != turn.sender:
            needs += of_another_adult(turn) if player.child else [Consent(frozenset([player.id]))]
    return needs


def of_hand_owners(turn: Turn, players: Iterable[Player]) -> list[Consent]:
    """Return what it takes to put cards that all have seen back into those people's hands."""
    needs = []
    for player in players:
        # The room cannot speak for a hand that is on a screen of its own.
        if player.id != turn.sender and (turn.sender or player.id in turn.session.screens.owners):
            voters = _other_adults(turn) if player.child else frozenset([player.id])
            needs += [Consent(voters, is_personal=True)] if voters else []
    return needs


def propose(turn: Turn, command: Command, needs: Sequence[Consent], wish: Phrase) -> bool:
    """Ask for `needs`, unless none is lacking. Return whether the request must wait for them."""
    if not needs or command.agreed or _has_waited_by_repeating(turn, wish):
        return False
    turn.session.proposals_made += 1
    turn.session.proposal = Proposal(
        turn.session.proposals_made,
        command,
        turn.sender,
        wish,
        _fewest(needs),
        turn.session.version,
        tuple(turn.seats.players),
        tuple(turn.session.questions),
    )
    turn.say("proposal", wish=wish)
    _ask_or_wait(turn, turn.session.proposal)
    return True


def is_answer(turn: Turn, command: Command) -> bool:
    """Whether this is a yes or no to the open proposal. One at a shared microphone never is."""
    if (proposal := turn.session.proposal) is None or not isinstance(command, Yes | No):
        return False
    if turn.question and turn.question not in proposal.earlier_questions:
        return False
    return turn.sender is not None and turn.sender in (proposal.proposer, *proposal.voters)


def answer(turn: Turn, *, is_yes: bool) -> Proposal | None:
    """Take the sender's answer, or with no sender the table's page's. Return what is now agreed."""
    proposal, voter = turn.session.proposal, turn.sender
    assert proposal is not None
    if not is_yes and voter == proposal.proposer:
        turn.session.proposal = None
        turn.say("proposal_withdrawn")
        return None
    left = tuple(
        need for need in proposal.needs if (voter not in need.voters if voter else need.is_personal)
    )
    if left == proposal.needs:
        turn.say("proposal_is_not_yours", names=_names(turn, proposal.voters))
        return None
    name = turn.seats.name_of(turn.sender_seat)
    if not is_yes:
        turn.session.proposal = None
        turn.say("proposal_refused_by" if name else "proposal_refused", name=name)
        return None
    turn.say("proposal_accepted_by" if name else "proposal_accepted", name=name)
    if not left:
        return _agree(turn, proposal)
    _ask_or_wait(turn, replace(proposal, needs=left))
    return None


def pass_time(turn: Turn, seconds: float) -> Proposal | None:
    """Begin, break off or end the wait for those who are gone. Return what is now agreed."""
    if (proposal := turn.session.proposal) is None:
        return None
    if (proposal.waited_s is not None) != _is_deserted(turn, proposal):
        _ask_or_wait(turn, proposal)
    elif proposal.waited_s is not None:
        turn.session.proposal = replace(proposal, waited_s=proposal.waited_s + seconds)
        if proposal.waited_s + seconds >= WAIT_S:
            turn.say("proposal_unanswered", wish=proposal.wish)
            return _agree(turn, proposal)
    return None


def _fewest(needs: Sequence[Consent]) -> tuple[Consent, ...]:
    """Leave out each consent that another, from fewer people, is sure to give as well."""

    def is_implied(need: Consent) -> bool:
        others = (each for each in needs if each != need and each.is_personal >= need.is_personal)
        return any(each.voters <= need.voters for each in others)

    return tuple(need for need in dict.fromkeys(needs) if not is_implied(need))


def _agree(turn: Turn, proposal: Proposal) -> Proposal:
    turn.session.proposal = None
    return replace(proposal, command=replace(proposal.command, agreed=True, confirmed=True))


def _ask_or_wait(turn: Turn, proposal: Proposal) -> None:
    is_deserted = _is_deserted(turn, proposal)
    turn.session.proposal = replace(proposal, waited_s=0 if is_deserted else None)
    if is_deserted:
        key = (
            "proposal_waits_for_a_repeat"
            if turn.session.screens.online is None
            else "proposal_waits"
        )
        turn.say(key, names=_names(turn, proposal.voters), seconds=WAIT_S)
        return
    for need in proposal.needs:
        asked = need.voters & _reachable(turn) or need.voters
        turn.say("proposal_asks", names=_names(turn, asked))


def _has_waited_by_repeating(turn: Turn, wish: Phrase) -> bool:
    """Where no server keeps the time, saying it again ends the wait for those who are away."""
    proposal = turn.session.proposal
    if proposal is None or turn.session.screens.online is not None or proposal.waited_s is None:
        return False
    return (proposal.proposer, proposal.wish) == (turn.sender, wish)


def _is_deserted(turn: Turn, proposal: Proposal) -> bool:
    reachable = _reachable(turn)
    return not any(need.is_personal or need.voters & reachable for need in proposal.needs)


def _reachable(turn: Turn) -> set[PlayerId]:
    return {
        each.id
        for each in turn.seats.players
        if each.is_present and turn.session.screens.is_online(each.id)
    }


def _other_adults(turn: Turn) -> frozenset[PlayerId]:
    adults = (player.id for player in turn.seats.players if player.is_person and not player.child)
    return frozenset(adult for adult in adults if adult != turn.sender)


def _names(turn: Turn, people: frozenset[PlayerId]) -> list[str]:
    return [player.name for player in turn.seats.players if player.id in people]
