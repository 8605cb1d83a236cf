"""Who may do what: from one person's own seat, whatever costs the others needs their consent.

A shared keyboard or microphone, and the table's page, speak for the room and need none. A handler
says whose yes a request takes, and calls `propose`. Once they have agreed, the same request comes
to it again with `Mark.AGREED`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from kortspill.dialogue.proposal import Consent, Proposal
from kortspill.dialogue.questions.meanings import Agreed, Mark, Request
from kortspill.dialogue.room import Room
from kortspill.engine.players import Player, PlayerId
from kortspill.intents import YES_OR_NO, Reading
from kortspill.lang.nb.phrasebook import Phrase

#: How long the table waits for those who are away or offline, before it goes on without them.
WAIT_S = 20


def of_another_adult(room: Room) -> list[Consent]:
    """Return what the sender needs for a change to everybody's game. The only adult needs none."""
    adults = _other_adults(room)
    return [Consent(adults)] if room.sender and adults else []


def of_each(room: Room, players: Iterable[Player]) -> list[Consent]:
    """Return what the sender needs for a change to those seats. An adult answers for a child."""
    needs = []
    for player in players:
        if room.sender and player.is_person and player.id != room.sender:
            needs += of_another_adult(room) if player.child else [Consent(frozenset([player.id]))]
    return needs


def of_hand_owners(room: Room, players: Iterable[Player]) -> list[Consent]:
    """Return what it takes to put cards that all have seen back into those people's hands."""
    needs = []
    for player in players:
        # The room cannot speak for a hand that is on a screen of its own.
        if player.id != room.sender and (room.sender or player.id in room.screens.owners):
            voters = _other_adults(room) if player.child else frozenset([player.id])
            needs += [Consent(voters, is_personal=True)] if voters else []
    return needs


def propose(room: Room, request: Request, needs: Sequence[Consent], wish: Phrase) -> bool:
    """Ask for `needs`, unless none is lacking. Return whether the request must wait for them."""
    if not needs or Mark.AGREED in request.marks or _has_waited_by_repeating(room, wish):
        return False
    room.proposals_made += 1
    room.proposal = Proposal(
        room.proposals_made,
        request,
        room.sender,
        wish,
        tuple(dict.fromkeys(needs)),
        room.version,
        tuple(room.players),
        tuple(room.questions),
    )
    room.say("proposal", wish=wish)
    _ask_or_wait(room, room.proposal)
    return True


def is_answer(room: Room, reading: Reading) -> bool:
    """Whether this is a yes or no to the open proposal. One at a shared microphone never is."""
    if (proposal := room.proposal) is None or reading.intent not in YES_OR_NO:
        return False
    if room.question and room.question not in proposal.earlier_questions:
        return False
    return room.sender is not None and room.sender in (proposal.proposer, *proposal.voters)


def answer(room: Room, *, is_yes: bool) -> Agreed | None:
    """Take the sender's answer, or with no sender the table's page's. Return what is now agreed."""
    proposal, voter = room.proposal, room.sender
    assert proposal is not None
    if not is_yes and voter == proposal.proposer:
        room.proposal = None
        room.say("proposal_withdrawn")
        return None
    left = tuple(
        need for need in proposal.needs if (voter not in need.voters if voter else need.is_personal)
    )
    if left == proposal.needs:
        room.say("proposal_is_not_yours", names=_names(room, proposal.voters))
        return None
    name = room.name_of(room.sender_seat)
    if not is_yes:
        room.proposal = None
        room.say("proposal_refused_by" if name else "proposal_refused", name=name)
        return None
    room.say("proposal_accepted_by" if name else "proposal_accepted", name=name)
    if not left:
        return _agree(room, proposal)
    _ask_or_wait(room, replace(proposal, needs=left))
    return None


def pass_time(room: Room, seconds: float) -> Agreed | None:
    """Begin, break off or end the wait for those who are gone. Return what is now agreed."""
    if (proposal := room.proposal) is None:
        return None
    if (proposal.waited_s is not None) != _is_deserted(room, proposal):
        _ask_or_wait(room, proposal)
    elif proposal.waited_s is not None:
        room.proposal = replace(proposal, waited_s=proposal.waited_s + seconds)
        if proposal.waited_s + seconds >= WAIT_S:
            room.say("proposal_unanswered", wish=proposal.wish)
            return _agree(room, proposal)
    return None


def _agree(room: Room, proposal: Proposal) -> Agreed:
    room.proposal = None
    marks = proposal.request.marks | Mark.AGREED | Mark.CONFIRMED
    return Agreed(replace(proposal.request, marks=marks), proposal.proposer)


def _ask_or_wait(room: Room, proposal: Proposal) -> None:
    is_deserted = _is_deserted(room, proposal)
    room.proposal = replace(proposal, waited_s=0 if is_deserted else None)
    if is_deserted:
        key = "proposal_waits_for_a_repeat" if room.screens.online is None else "proposal_waits"
        room.say(key, names=_names(room, proposal.voters), seconds=WAIT_S)
        return
    for need in proposal.needs:
        asked = need.voters & _reachable(room) or need.voters
        room.say("proposal_asks", names=_names(room, asked))


def _has_waited_by_repeating(room: Room, wish: Phrase) -> bool:
    """Where no server keeps the time, saying it again ends the wait for those who are away."""
    proposal = room.proposal
    if proposal is None or room.screens.online is not None or proposal.waited_s is None:
        return False
    return (proposal.proposer, proposal.wish) == (room.sender, wish)


def _is_deserted(room: Room, proposal: Proposal) -> bool:
    reachable = _reachable(room)
    return not any(need.is_personal or need.voters & reachable for need in proposal.needs)


def _reachable(room: Room) -> set[PlayerId]:
    return {each.id for each in room.players if each.is_present and room.screens.is_online(each.id)}


def _other_adults(room: Room) -> frozenset[PlayerId]:
    adults = (player.id for player in room.players if player.is_person and not player.child)
    return frozenset(adult for adult in adults if adult != room.sender)


def _names(room: Room, people: frozenset[PlayerId]) -> list[str]:
    return [player.name for player in room.players if player.id in people]
