"""Proposals: asking for consent, taking the answers, and going on without those who are gone.

A handler gets from `needs` whose yes a request takes, and calls `propose`. Once they have agreed,
the same command comes to it again, as `agreed`.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from kortspill.commands.base import Command
from kortspill.commands.common import No, Yes
from kortspill.dialogue.proposal import Consent, Proposal
from kortspill.dialogue.turn import Turn
from kortspill.engine.players import PlayerId
from kortspill.lang.nb.phrasebook import Phrase
from kortspill.utterance import Heard

#: How long the table waits for those who are away or offline, before it goes on without them.
WAIT_S = 20


def propose(
    turn: Turn,
    command: Command,
    needs: Sequence[Consent],
    wish: Phrase,
    *,
    for_next_deal: bool = False,
) -> bool:
    """Ask for the consents in `needs`, if any. Return whether the request must wait for them."""
    if not needs or command.agreed or _has_waited_by_repeating(turn, wish):
        return False
    session = turn.session
    session.proposals_made += 1
    withdraw(turn, lambda old: old.command == command or not old.is_for_next_deal)
    proposal = Proposal(
        session.proposals_made,
        command,
        turn.sender,
        wish,
        _fewest(needs),
        session.version,
        tuple(turn.seats.players),
        tuple(session.questions),
        is_for_next_deal=for_next_deal,
    )
    session.proposals.append(proposal)
    turn.say("proposal", wish=wish)
    _ask_or_wait(turn, proposal)
    return True


def withdraw(turn: Turn, is_meant: Callable[[Proposal], bool]) -> None:
    turn.session.proposals = [each for each in turn.session.proposals if not is_meant(each)]


def notice(turn: Turn) -> None:
    """Record that the sender is there, and has had the chance to refuse the others' proposals."""
    turn.session.proposals = [
        each if each.proposer == turn.sender else replace(each, is_noticed=True)
        for each in turn.session.proposals
    ]


def pass_at_deal(turn: Turn) -> list[Command]:
    """Close the next-deal proposals that others saw and did not refuse. Return their commands."""
    passed = [each for each in turn.session.proposals if each.is_for_next_deal and each.is_noticed]
    withdraw(turn, passed.__contains__)
    return [each.command for each in passed]


def is_answer(turn: Turn, heard: Heard) -> bool:
    """Return whether a seat said yes or no to the open proposal. The game's buttons never count."""
    proposal = turn.session.proposal
    if not (proposal and heard.text and isinstance(heard.command, Yes | No)):
        return False
    is_asked_since = turn.question and turn.question not in proposal.earlier_questions
    if is_asked_since or proposal.version != turn.session.version:
        return False
    return turn.sender is not None and turn.sender in (proposal.proposer, *proposal.voters)


def explain_how_to_answer(turn: Turn) -> bool:
    """Say why the room's yes or no did not settle the open proposal. Return whether it did."""
    if turn.sender or (proposal := turn.session.proposal) is None:
        return False
    turn.say("proposal_needs_a_seat", names=_names(turn, proposal.voters))
    return True


def answer(turn: Turn, *, is_yes: bool) -> Proposal | None:
    """Take the sender's answer, or else the table page's. Return the proposal if now agreed."""
    proposal, voter = turn.session.proposal, turn.sender
    assert proposal is not None
    if not is_yes and voter == proposal.proposer:
        turn.session.proposals.pop()
        turn.say("proposal_withdrawn")
        return None
    left = tuple(
        need for need in proposal.needs if (voter not in need.voters if voter else need.is_personal)
    )
    if left == proposal.needs:
        turn.say("proposal_is_not_yours", names=_names(turn, proposal.voters))
        return None
    name = turn.sender_name
    if not is_yes:
        turn.session.proposals.pop()
        turn.say("proposal_refused_by" if name else "proposal_refused", name=name)
        return None
    turn.say("proposal_accepted_by" if name else "proposal_accepted", name=name)
    if not left:
        return _agree(turn, proposal)
    _ask_or_wait(turn, replace(proposal, needs=left))
    return None


def pass_time(turn: Turn, seconds: float) -> Proposal | None:
    """Start, cancel or end the wait for absent voters. Return the proposal if now agreed."""
    if (proposal := turn.session.proposal) is None:
        return None
    if (proposal.waited_s is not None) != _is_deserted(turn, proposal):
        _ask_or_wait(turn, proposal)
    elif proposal.waited_s is not None:
        turn.session.proposals[-1] = replace(proposal, waited_s=proposal.waited_s + seconds)
        if proposal.waited_s + seconds >= WAIT_S:
            turn.say("proposal_unanswered", wish=proposal.wish)
            return _agree(turn, proposal)
    return None


def _fewest(needs: Sequence[Consent]) -> tuple[Consent, ...]:
    """Leave out each consent that is implied by another, from fewer people."""

    def is_implied(need: Consent) -> bool:
        others = (each for each in needs if each != need and each.is_personal >= need.is_personal)
        return any(each.voters <= need.voters for each in others)

    return tuple(need for need in dict.fromkeys(needs) if not is_implied(need))


def _agree(turn: Turn, proposal: Proposal) -> Proposal:
    turn.session.proposals.pop()
    return replace(proposal, command=replace(proposal.command, agreed=True, confirmed=True))


def _ask_or_wait(turn: Turn, proposal: Proposal) -> None:
    is_deserted = _is_deserted(turn, proposal)
    turn.session.proposals[-1] = replace(proposal, waited_s=0 if is_deserted else None)
    if is_deserted:
        key = (
            "proposal_waits_for_a_repeat"
            if turn.session.screens.online is None
            else "proposal_waits"
        )
        turn.say(key, names=_names(turn, proposal.voters), seconds=WAIT_S)
        return
    if len(proposal.voters) == len(proposal.needs):
        turn.say("proposal_asks_all", names=_names(turn, proposal.voters))
        return
    for need in proposal.needs:
        asked = need.voters & _reachable(turn) or need.voters
        turn.say("proposal_asks", names=_names(turn, asked))


def _has_waited_by_repeating(turn: Turn, wish: Phrase) -> bool:
    """Return whether the proposer repeated it, which ends the wait where no server keeps time."""
    proposal = turn.session.proposal
    if proposal is None or turn.session.screens.online is not None or proposal.waited_s is None:
        return False
    return (proposal.proposer, proposal.wish) == (turn.sender, wish)


def _is_deserted(turn: Turn, proposal: Proposal) -> bool:
    """Return whether all who could answer are gone, so that the table should go on without them."""
    reachable = _reachable(turn)
    can_be_answered = any(need.is_personal or need.voters & reachable for need in proposal.needs)
    return not (can_be_answered or proposal.is_for_next_deal)


def _reachable(turn: Turn) -> set[PlayerId]:
    return {
        each.id
        for each in turn.seats.players
        if each.is_present and turn.session.screens.is_online(each.id)
    }


def _names(turn: Turn, people: frozenset[PlayerId]) -> list[str]:
    return [player.name for player in turn.seats.players if player.id in people]
