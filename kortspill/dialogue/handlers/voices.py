"""Keeping and forgetting a person's voice, and who may decide that."""

from kortspill.commands.common import NewGame
from kortspill.commands.voices import AboutAVoice, ForgetVoice, KeepVoice
from kortspill.dialogue import consent, members, needs
from kortspill.dialogue.handlers.dispatch import handle
from kortspill.dialogue.handlers.preferences import carry_on
from kortspill.dialogue.hosts import results
from kortspill.dialogue.mode import Display
from kortspill.dialogue.questions.asking import ask_sender, asking
from kortspill.dialogue.questions.kinds import YesOrNo
from kortspill.dialogue.questions.voices import WhoseVoice
from kortspill.dialogue.turn import Turn
from kortspill.engine.players import Player, PlayerId
from kortspill.lang.nb.phrasebook import Phrase

#: Fewer examples from play are not worth a question.
WORTH_KEEPING = 10
OFFER = "keep_voice"


@handle.register
def keep_voice(command: KeepVoice, turn: Turn) -> None:
    if (person := owner(turn, command)) is None:
        return
    voices = turn.session.archive.voices
    if voices.of(person.id).is_kept:
        turn.say("voice_is_kept", voice=_voice_of(turn, person))
    elif not _has_an_adult(turn):
        turn.say("voice_needs_an_adult")
    elif turn.is_spoken and not _can_be_typed(turn):
        turn.say("voice_needs_a_screen")
    elif turn.is_spoken or not may_decide(turn, person):
        _ask_to_keep(turn, person)
        return
    elif voices.keep(person.id):
        turn.say("voice_kept", voice=_voice_of(turn, person))
    go_on(turn)


@handle.register
def forget_voice(command: ForgetVoice, turn: Turn) -> None:
    if (person := owner(turn, command)) is None:
        return
    wish = Phrase("wish_to_forget_voice", {"name": turn.sender_name, "owner": person.name})
    is_seated = turn.seats.seat_with(person.id) is not None
    consents = needs.of_each(turn, [person]) if is_seated else needs.of_another_adult(turn)
    if consent.propose(turn, command, consents, wish):
        return
    if turn.session.forget_voice(person.id):
        turn.say("voice_forgotten", voice=_voice_of(turn, person))
    go_on(turn)


def owner(turn: Turn, command: AboutAVoice) -> Player | None:
    """Return whose voice is meant; or else ask, or say why it is nobody's."""
    people = [turn.seats.players[seat] for seat in turn.seats.people]
    if name := command.player or turn.sender_name:
        if member := members.person_named(turn.session, name):
            seated = (each for each in people if each.id == member.id)
            return next(seated, Player(member.name, child=member.child, id=member.id))
        turn.say("voice_of_nobody", name=name)
    elif len(people) == 1:
        return people[0]
    elif names := [each.name for each in people or members.people(turn.session)]:
        ask_sender(turn, WhoseVoice(command, tuple(names)), "whose_voice", names=names)
        return None
    else:
        turn.say("voice_needs_a_name")
    go_on(turn)
    return None


def may_decide(turn: Turn, person: Player) -> bool:
    """Return whether the sender has the say over that voice, and else tell them who has."""
    if (seat := turn.sender_seat) is None:
        return True
    if turn.seats.players[seat].child:
        turn.say("voice_is_for_an_adult")
    elif person.id != turn.sender and not person.child:
        turn.say("voice_is_their_own", name=person.name)
    else:
        return True
    return False


def ask_once_to_keep(turn: Turn, id: PlayerId) -> bool:
    """Ask whether to keep the voice, if an adult can answer and never has. Return whether so."""
    session, seat = turn.session, turn.seats.seat_with(id)
    is_open = _has_an_adult(turn) and not session.archive.voices.of(id).is_kept
    if seat is None or not (is_open and _can_be_typed(turn)):
        return False
    if not session.household.offer_once(id, OFFER):
        return False
    if _is_offering_a_rematch(turn):
        turn.script.cut_prompt()
    _ask_to_keep(turn, turn.seats.players[seat])
    return True


def offer_to_keep(turn: Turn) -> None:
    """At the end of a game, ask about one of the voices that were learned in play."""
    if _is_offering_a_rematch(turn):
        people = (turn.seats.players[seat].id for seat in turn.seats.people)
        for id in people:
            is_worth_it = len(turn.session.archive.voices.of(id).learned) >= WORTH_KEEPING
            if is_worth_it and ask_once_to_keep(turn, id):
                return


def go_on(turn: Turn) -> None:
    """Take up whatever the table was at."""
    if turn.session.tabletop and not turn.session.in_game:
        results.offer_another_game(turn)
    else:
        carry_on(turn)


def _ask_to_keep(turn: Turn, person: Player) -> None:
    # In mid-game, the others' «ja» and «nei» are to stay their own.
    is_own = turn.sender == person.id and not person.child
    question = YesOrNo(KeepVoice(player=person.name), _leave_unkept)
    with asking(turn, question, turn.sender_seat if is_own and turn.session.in_game else None):
        turn.say("offer_to_keep_voice", voice=_voice_of(turn, person))


def _leave_unkept(turn: Turn) -> None:
    turn.say("voice_not_kept")
    go_on(turn)


def _voice_of(turn: Turn, person: Player) -> Phrase:
    is_alone = [turn.seats.id_of(seat) for seat in turn.seats.people] == [person.id]
    return Phrase("your_voice" if is_alone else "voice_of", {"name": person.name})


def _has_an_adult(turn: Turn) -> bool:
    return any(each.is_person and not each.child for each in turn.seats.players)


def _can_be_typed(turn: Turn) -> bool:
    mode = turn.session.mode
    has_keys = mode.display is not Display.NONE and not mode.is_recorded
    return has_keys or bool(turn.session.screens.online)


def _is_offering_a_rematch(turn: Turn) -> bool:
    question = turn.question_for(None)
    return isinstance(question, YesOrNo) and question.on_yes == NewGame()
