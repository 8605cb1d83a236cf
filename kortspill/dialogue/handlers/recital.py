"""«Lær stemmen min»: the table asks for one word at a time, while the card game waits."""

from dataclasses import replace

from kortspill.commands.base import Trait
from kortspill.commands.common import NOTHING, Pause, Quit, Skip
from kortspill.commands.voices import LearnVoice, Recited
from kortspill.dialogue import members
from kortspill.dialogue.handlers import voices
from kortspill.dialogue.handlers.dispatch import handle
from kortspill.dialogue.mode import Display
from kortspill.dialogue.public_state import WordToSay
from kortspill.dialogue.questions.asking import ask_again, asking
from kortspill.dialogue.questions.kinds import YesOrNo
from kortspill.dialogue.questions.voices import Recital
from kortspill.dialogue.seats import UNNAMED
from kortspill.dialogue.turn import Turn
from kortspill.engine.cards import Card, Rank, Suit, ranks_in
from kortspill.engine.players import PlayerId
from kortspill.lang.nb.phrasebook import Phrase, all_wordings, label
from kortspill.lang.nb.speech.pronunciation import as_spoken
from kortspill.utterance import Heard

#: After so many words in a row that were missed twice, the table cannot be hearing them.
MOST_MISSED = 3
OFFER = "learn_voice"


@handle.register
def learn_voice(command: LearnVoice, turn: Turn) -> None:
    session = turn.session
    if not (turn.is_spoken or session.mode.listens or session.screens.online is not None):
        turn.say("cannot_hear_here")
        voices.go_on(turn)
    elif (learner := voices.owner(turn, command)) is None:
        return
    elif turn.seats.seat_with(learner.id) is None:
        turn.say("voice_needs_a_seat", name=learner.name)
    elif turn.sender in (None, learner.id) or voices.may_decide(turn, learner):
        _begin(turn, learner.id, turn.sender)


def offer(turn: Turn, *, has_just_misheard: bool) -> None:
    """Offer the game, once, if the table keeps mishearing the one whose move it is."""
    session, seat = turn.session, turn.seats.awaited
    if seat is None or seat != turn.table.board.turn or session.paused:
        return
    person = turn.seats.players[seat].id
    if not session.spoken.keeps_mishearing(person) or turn.question_for(person):
        return
    is_anothers = has_just_misheard and turn.speaker != seat
    if is_anothers or not session.household.offer_once(person, OFFER):
        return
    if has_just_misheard:
        turn.script.cut(0)
    else:
        turn.script.cut_prompt()
    channel = session.spoken.channels.get(person)
    question = YesOrNo(lambda turn: _begin(turn, person, channel), _decline)
    with asking(turn, question, seat):
        turn.say("offer_recital", player=turn.person(seat))


def take(turn: Turn, heard: Heard, *, addressed: bool) -> bool:
    """Answer an utterance that belongs to a recital, and return whether it did.

    No move is made meanwhile. Any other command that is more than a remark ends the recital.
    """
    command, recital = heard.command, turn.question
    is_a_word = isinstance(command, Recited) or command.has(Trait.MOVE, Trait.ANSWER)
    if not isinstance(recital, Recital) or turn.session.paused:
        return isinstance(command, Recited) or (is_a_word and _is_from_a_phone(turn))
    word = recital.word.word
    if examples := [each for each in heard.examples if each.word == word and is_a_word]:
        turn.session.archive.voices.of(recital.learner).add(examples[:1], is_recited=True)
        turn.session.archive.voices.prolong_evening()
        _next(turn, replace(recital, learned=recital.learned + 1, missed_in_a_row=0))
    elif turn.is_spoken and (is_a_word or (addressed and command == NOTHING)):
        miss(turn, recital)
    elif is_a_word or isinstance(command, Skip) or (command == NOTHING and not turn.is_spoken):
        _next(turn, recital)
    elif command == NOTHING or command.has(Trait.DIGRESSION):
        return False
    elif not heard.sure or command.doubtful:
        ask_again(turn)
    elif isinstance(command, Pause | Quit):
        _finish(turn, recital)
    else:
        _close(turn, recital)
        return False
    return True


def miss(turn: Turn, recital: Recital) -> None:
    """Ask for the word once more, and after that go on without it."""
    if not recital.is_second_try:
        _ask(turn, replace(recital, is_second_try=True))
    elif recital.missed_in_a_row + 1 < MOST_MISSED:
        _next(turn, replace(recital, missed_in_a_row=recital.missed_in_a_row + 1))
    else:
        turn.say("recital_unheard")
        _finish(turn, recital)


def _is_from_a_phone(turn: Turn) -> bool:
    """Return whether the room's microphone has caught the recital of the one who is to move."""
    awaited = turn.seats.id_of(turn.seats.awaited)
    is_reciting = awaited and isinstance(turn.question_for(awaited), Recital)
    return bool(is_reciting and turn.is_spoken and not turn.sender)


def _begin(turn: Turn, learner: PlayerId, channel: PlayerId | None) -> None:
    """Begin a recital into that person's own page, or else into the shared microphone."""
    seat = turn.seats.seat_with(learner)
    assert seat is not None
    turn.session.spoken.trouble[learner].clear()
    is_on_a_page = channel or turn.session.mode.display is Display.PERSONAL
    turn.address(seat, "recital_begins_on_a_page" if is_on_a_page else "recital_begins")
    _ask(turn, Recital(learner, _words(turn, learner), player=channel))


def _decline(turn: Turn) -> None:
    turn.say("recital_declined")
    voices.go_on(turn)


def _words(turn: Turn, learner: PlayerId) -> tuple[WordToSay, ...]:
    """List the ranks as this game's moves have them, «ja», «nei» and the others' names."""
    table = turn.session.tabletop
    key = f"recited_rank_{table.game.id if table else None}"
    key = key if key in all_wordings() else "recited_rank"
    ranks = sorted(ranks_in(table.rules.pack) if table and table.rules.pack else Rank)
    shown = {rank: Phrase(key, {"rank": rank}, turn.deck).label for rank in ranks}
    words = [WordToSay(as_spoken(text), text, rank=rank) for rank, text in shown.items()]
    for answer, text in ((True, label("say_yes")), (False, label("say_no"))):
        words.append(WordToSay(as_spoken(text), text, answer=answer))
    for seat, player in enumerate(turn.seats.players):
        if player.id != learner and player.name != UNNAMED:
            words += [WordToSay(w, w.title(), seat=seat) for w in members.words_in(player.name)]
    return tuple({each.word: each for each in words}.values())


def _ask(turn: Turn, recital: Recital) -> None:
    _withdraw(turn)
    with asking(turn, recital, turn.seats.seat_with(recital.player)):
        turn.say("recite_again" if recital.is_second_try else "recite", word=recital.word.shown)
        if recital.word.rank:
            turn.script.illustrate(Card(recital.word.rank, Suit.HEARTS))


def _next(turn: Turn, recital: Recital) -> None:
    if recital.at + 1 < len(recital.words):
        _ask(turn, replace(recital, at=recital.at + 1, is_second_try=False))
    else:
        _finish(turn, recital)


def _withdraw(turn: Turn) -> None:
    if isinstance(question := turn.question, Recital):
        turn.session.questions.remove(question)


def _close(turn: Turn, recital: Recital) -> None:
    _withdraw(turn)
    turn.session.archive.voices.write()
    if recital.learned == len(recital.words):
        turn.say("recital_whole")
    else:
        turn.say("recital_partly" if recital.learned else "recital_empty", count=recital.learned)


def _finish(turn: Turn, recital: Recital) -> None:
    _close(turn, recital)
    if not (recital.learned and voices.ask_once_to_keep(turn, recital.learner)):
        voices.go_on(turn)
