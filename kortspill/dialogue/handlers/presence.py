"""Handlers for leaving the table and coming back to it.

Whoever is away is so for the evening: the game in play keeps their seat, and the next has none.
"""

from collections.abc import Sequence
from dataclasses import replace

from kortspill.commands.common import SPEAKER, AboutAPlayer, ComeBack, Leave, Pause, Quit, SetUp
from kortspill.dialogue import consent, needs
from kortspill.dialogue.handlers.dispatch import handle
from kortspill.dialogue.handlers.preferences import carry_on
from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.hosts.referee import Referee
from kortspill.dialogue.questions.asking import ask_sender, confirm
from kortspill.dialogue.questions.kinds import Decline, YesOrNo
from kortspill.dialogue.seats import UNNAMED
from kortspill.dialogue.turn import Turn
from kortspill.engine.players import Player
from kortspill.lang.nb.phrasebook import Phrase


@handle.register
def leave(command: Leave, turn: Turn) -> None:
    if not (going := _who_leaves(turn, command)):
        if not turn.session.in_game:
            _go_on(turn)
        return
    session, names = turn.session, [player.name for player in going]
    settled = replace(command, player=names[0], others=tuple(names[1:]))
    staying = [each for each in turn.seats.players if each.is_present and each not in going]
    deed = _deed(turn, names)
    wish = Phrase("wish_leave_other", {"name": turn.sender_name, "deed": deed})
    if not staying and session.in_game:
        # With nobody left to wait for, the game would be over before they came back.
        handle(Pause(), turn)
    elif not staying:
        confirm(turn, Quit(), "confirm_quit")
    elif consent.propose(turn, settled, needs.of_each(turn, going), wish):
        return
    elif command.topic is Leave.Topic.REMARK and not command.confirmed:
        confirm(turn, settled, "confirm_leave", deed=deed)
    elif session.in_game and isinstance(host := host_of(turn), Referee):
        if host.leave([turn.seats.players.index(player) for player in going]):
            _set_away(turn, going, away=True)
            if session.in_game:
                turn.say("how_to_come_back", names=names)
                carry_on(turn)
    else:
        _set_away(turn, going, away=True)
        turn.say("left", deed=deed)
        turn.say("how_to_come_back", names=names)
        _go_on(turn)


@handle.register
def come_back(command: ComeBack, turn: Turn) -> None:
    away, names = turn.seats.away, _names_in(turn, command)
    if not names and len(away) > 1:
        first, *others = (player.name for player in away)
        everybody = YesOrNo(ComeBack(player=first, others=tuple(others)), Decline(reply="say_who"))
        ask_sender(turn, everybody, "are_all_back", names=[first, *others])
        return
    names = names or [player.name for player in away]
    meant = {turn.seats.id_by_name(name) for name in names}
    back = [seat for seat, each in enumerate(turn.seats.players) if each.away and each.id in meant]
    if back and turn.session.in_game and isinstance(host := host_of(turn), Referee):
        host.come_back(back)
    _set_away(turn, [player for player in away if player.id in meant], away=False)
    if welcome := [name for name in names if name != UNNAMED]:
        turn.say("came_back", names=welcome)
    else:
        turn.say("go_on")
    if joining := tuple(name for name in names if turn.seats.seat_of(name) is None):
        handle(SetUp(joining=joining), turn)
    else:
        _go_on(turn)


def _who_leaves(turn: Turn, command: Leave) -> list[Player]:
    """Return those of the people meant who are at the table, and say what is so of the rest."""
    seats, going = turn.seats, []
    is_guess = turn.session.real_cards and turn.sender is None
    speaker = None if is_guess else seats.name_of(turn.speaker)
    if speaker is None and len(seats.people) == 1:
        speaker = seats.name_of(seats.people[0])
    for said in (command.player or SPEAKER, *command.others):
        name = speaker if said == SPEAKER else said
        seat = seats.seat_of(name)
        if name is None:
            turn.say("who_leaves")
        elif seat is None:
            turn.say("not_playing", name=name)
        elif not (player := seats.players[seat]).is_present:
            turn.say("is_away" if player.away else "not_a_person", name=player.name)
        elif player not in going:
            going.append(player)
    return going


def _names_in(turn: Turn, command: AboutAPlayer) -> list[str]:
    """Return who is named. «Jeg» is known only from a seat, as is no name from one who is away."""
    is_away = any(player.id == turn.sender for player in turn.seats.away)
    said = (command.player or (SPEAKER if is_away else None), *command.others)
    names = (turn.sender_name if name == SPEAKER else name for name in said)
    return [*dict.fromkeys(filter(None, names))]


def _deed(turn: Turn, names: list[str]) -> Phrase:
    """Return what the table does about those who leave, to follow «jeg»."""
    if not turn.session.in_game:
        return Phrase("leave_out", {"names": names})
    return Phrase("pass_over" if turn.session.real_cards else "stand_in", {"names": names})


def _set_away(turn: Turn, people: Sequence[Player], *, away: bool) -> None:
    ids = {person.id for person in people}
    turn.seats.change_players(lambda each: replace(each, away=away) if each.id in ids else each)


def _go_on(turn: Turn) -> None:
    if turn.session.tabletop and not turn.session.in_game:
        results.offer_another_game(turn)
    else:
        carry_on(turn)
