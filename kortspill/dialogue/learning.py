"""Learning voices from play: a move or an answer that was heard right becomes examples.

One that was confirmed is learned at once, and any other when the next thing is done, so that a
wrong example cannot sway the hearing of its own correction. An undo takes it out again.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import takewhile

from kortspill.commands.base import CommonSlot, Trait, Verb
from kortspill.commands.common import NOTHING, No, Tell, Undo, Yes
from kortspill.dialogue import members
from kortspill.dialogue.questions.confirmation import Confirmation
from kortspill.dialogue.questions.kinds import Question
from kortspill.dialogue.session import Session
from kortspill.dialogue.spoken import Outcome, Said, Spoken
from kortspill.dialogue.turn import Turn
from kortspill.engine.ledger import Entry
from kortspill.engine.players import PlayerId
from kortspill.engine.table import Action
from kortspill.utterance import Heard


@dataclass(frozen=True)
class _Before:
    """How things stood before an utterance."""

    question: Question | None
    began_at: int
    actions: Sequence[Action | Entry]
    speaker: PlayerId | None


@contextmanager
def learning_from(turn: Turn, heard: Heard, *, addressed: bool = False) -> Iterator[None]:
    """Learn from what comes of the utterance that is handled in the block."""
    session = turn.session
    before = _Before(turn.question, session.began_at, [*_actions(session)], _speaker(turn, heard))
    yield
    if turn.is_spoken and before.speaker and turn.script.lines:
        session.spoken.channels[before.speaker] = turn.sender
    _count_unanswered(turn, heard, before, addressed=addressed)
    if heard.command == NOTHING:
        if addressed and turn.is_spoken and before.speaker and not session.paused:
            session.spoken.trouble[before.speaker].append(True)
    elif turn.script.lines:
        _judge_earlier(turn, heard, before)
        _note(turn, heard, before)


def unlearn_undone(session: Session) -> None:
    """Drop every move that has been taken back or put right. Those of an earlier game stand."""
    for outcome in list(session.spoken.outcomes):
        if outcome.began_at != session.began_at:
            _learn(session, outcome)
            session.spoken.outcomes.remove(outcome)
        elif not _stands(outcome, _actions(session)):
            _drop(session, outcome)


def follow_names(session: Session) -> None:
    """Drop the voice of whoever has left the household, and all examples of a name that is gone."""
    before, voices = session.names, session.archive.voices
    session.names = now = {id: member.name for id, member in session.household.members.items()}
    for person in (id for id, name in before.items() if name != now.get(id)):
        if person not in now:
            session.forget_voice(person)
        gone = {*members.words_in(before[person])} - {*members.words_in(now.get(person, ""))}
        for other in now:
            voices.of(other).remove_words(gone)
        voices.write()


def end_evening(session: Session) -> None:
    """Forget all that nobody has agreed to keep, if the evening is over."""
    if session.archive.voices.end_evening():
        session.spoken = Spoken()


def _speaker(turn: Turn, heard: Heard) -> PlayerId | None:
    """Return whose voice it is. At a shared microphone, only a person's own move tells that."""
    command, question, speaker = heard.command, turn.question, turn.likely_speaker
    if turn.sender or not turn.seats.is_shared:
        return speaker
    if question and question.reaction_to(command):
        return question.player
    if heard.corrects and (first := turn.session.attempts.behind(None, command)) and first.action:
        return turn.seats.id_of(first.action.seat) if isinstance(first.action, Action) else None
    if turn.session.real_cards and isinstance(command, Verb):
        subject = None if CommonSlot.PLAYER in command.slot_names() else command.player
        is_anothers = command.agent or subject or command.corrects
        return None if isinstance(command, Tell) or is_anothers else speaker
    return speaker


def _count_unanswered(turn: Turn, heard: Heard, before: _Before, *, addressed: bool) -> None:
    """Count the shared microphone's ask-backs that other talk followed, since a yes or a move."""
    spoken, command = turn.session.spoken, heard.command
    is_overheard = turn.is_spoken and not (turn.sender or addressed)
    was_asked = spoken.has_just_asked_back or isinstance(before.question, Confirmation)
    is_answer = was_asked and isinstance(command, Yes | No) and heard.sure and turn.script.lines
    if (is_answer and isinstance(command, Yes)) or _new_action(turn, before):
        spoken.unanswered = 0
    elif is_overheard and not is_answer:
        spoken.unanswered += spoken.has_just_asked_back
    elif not is_answer:
        return
    spoken.has_just_asked_back = is_overheard and _asks_back(turn, heard, before)


def _judge_earlier(turn: Turn, heard: Heard, before: _Before) -> None:
    """Drop what the utterance took back, and learn what it let stand."""
    session = turn.session
    if heard.command.has(Trait.DIGRESSION) or _asks_back(turn, heard, before):
        return
    unlearn_undone(session)
    for outcome in [each for each in session.spoken.outcomes if not each.is_learned]:
        # It was meant otherwise, even if the move must stand.
        if heard.corrects or isinstance(heard.command, Undo):
            _drop(session, outcome)
        else:
            _learn(session, outcome)


def _note(turn: Turn, heard: Heard, before: _Before) -> None:
    """Record the utterance with what it led to: a question, a move, an answer or nothing."""
    session, spoken, command = turn.session, turn.session.spoken, heard.command
    closed = before.question if turn.question is not before.question else None
    opened = turn.question if turn.question is not before.question else None
    reaction = closed.reaction_to(command) if closed else None
    was_doubted, earlier = isinstance(closed, Confirmation), spoken.waiting_for(closed)
    is_upheld = isinstance(command, Yes) if was_doubted else not isinstance(command, No | Undo)
    said = earlier if reaction and is_upheld else ()
    if before.speaker and turn.is_spoken and command.has(Trait.MOVE, Trait.ANSWER):
        said += (Said(before.speaker, heard.examples),)

    move = _move_made(turn, before)
    if _asks_back(turn, heard, before) or (opened and opened.half_said and not move):
        if opened:
            spoken.wait(opened, said, session.questions)
        return
    if was_doubted and earlier and (reaction or move):
        spoken.trouble[earlier[-1].person].append(True)
    elif move and said:
        spoken.trouble[said[-1].person].append(False)
    is_an_answer = reaction and not isinstance(reaction, Verb)  # A verb with no move was refused.
    if said and (move or is_an_answer):
        spoken.outcomes.append(outcome := Outcome(said, session.began_at, *move or ()))
        session.archive.voices.prolong_evening()
        if was_doubted and is_upheld:
            _learn(session, outcome)


def _asks_back(turn: Turn, heard: Heard, before: _Before) -> bool:
    if isinstance(heard.command, Yes | No) and not heard.sure:
        return bool(turn.script.lines)  # «Si det en gang til.»
    return isinstance(turn.question, Confirmation) and turn.question is not before.question


def _actions(session: Session) -> Sequence[Action | Entry]:
    return session.tabletop.actions if session.tabletop else ()


def _new_action(turn: Turn, before: _Before) -> tuple[Action | Entry, int] | None:
    """Return the first action that the game has gained, and its place."""
    actions = _actions(turn.session) if turn.session.began_at == before.began_at else ()
    pairs = zip(actions, before.actions, strict=False)
    index = len([*takewhile(lambda pair: pair[0] is pair[1], pairs)])
    return (actions[index], index) if index < len(actions) else None


def _move_made(turn: Turn, before: _Before) -> tuple[Action | Entry, int] | None:
    """Return the new action, unless the table made it for a child whose own was refused."""
    new, attempt = _new_action(turn, before), turn.session.attempts.latest(turn.sender)
    is_theirs = new and (isinstance(new[0], Entry) or (attempt and attempt.action is new[0]))
    return new if is_theirs else None


def _stands(outcome: Outcome, actions: Sequence[Action | Entry]) -> bool:
    if (action := outcome.action) is None:
        return True
    since = actions[outcome.index :]
    if not (since and _play_in(since[0]) == _play_in(action)):
        return False
    struck = {id(note) for each in since if isinstance(each, Entry) for note in each.struck}
    return not (isinstance(action, Entry) and struck.intersection(map(id, action.noted)))


def _play_in(action: Action | Entry) -> object:
    return action.written if isinstance(action, Entry) else (action.seat, action.move)


def _learn(session: Session, outcome: Outcome) -> None:
    for said in () if outcome.is_learned else outcome.said:
        session.archive.voices.of(said.person).add(said.examples)
    outcome.is_learned = True


def _drop(session: Session, outcome: Outcome) -> None:
    session.spoken.outcomes.remove(outcome)
    session.spoken.trouble[outcome.said[0].person].append(True)
    for said in outcome.said if outcome.is_learned else ():
        session.archive.voices.of(said.person).remove(said.examples)
