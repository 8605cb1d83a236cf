"""Asking something, and taking the next utterance as its answer."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from kortspill.dialogue.questions.kinds import EitherOr, Question, YesOrNo
from kortspill.dialogue.questions.meanings import NEVER_MIND, Meaning, confirmed
from kortspill.dialogue.room import Room
from kortspill.engine.events import Seat
from kortspill.intents import Reading, Trait


@contextmanager
def asking(room: Room, question: Question, seat: Seat | None = None) -> Iterator[None]:
    """What is said inside is the question. Only `seat` can answer it; without one, anybody."""
    room.script.begin_step()
    start = len(room.script.lines)
    yield
    lines = tuple(room.script.lines[start:])
    room.open_question(replace(question, lines=lines), room.id_of(seat))


def ask(room: Room, question: Question, key: str, **facts: object) -> None:
    """In one wording, of the whole table."""
    with asking(room, question):
        room.say(key, **facts)


def ask_sender(room: Room, question: Question, key: str, **facts: object) -> None:
    """About what they have just said."""
    with asking(room, question, room.sender_seat):
        room.say(key, **facts)


def confirm(room: Room, reading: Reading, key: str, **facts: object) -> None:
    ask_sender(room, YesOrNo(confirmed(reading)), key, **facts)


def ask_again(room: Room) -> None:
    if room.question:
        room.script.begin_step()
        room.script.add(*room.question.lines)


def offer_to_choose(room: Room, choice: EitherOr) -> None:
    seat = room.seat_with(choice.player)
    with asking(room, replace(choice, favourite_is_offered=True), seat):
        room.say_discreetly(seat, "shall_i_choose")


def as_answer(room: Room, reading: Reading) -> Meaning | None:
    """What `reading` amounts to after the open question; None if it has been dealt with."""
    question = room.question
    if question is None or reading.intent.has(Trait.LEAVES_A_QUESTION_OPEN):
        return reading
    meaning = question.meaning_of(reading)
    is_answer = meaning or reading.intent.has(Trait.ANSWER)
    # One person who talks of something else does not close a question for the others.
    if is_answer or question.player or not room.sender:
        room.questions.remove(question)
    return meaning or (_after_shrug(room, question, reading) if is_answer else reading)


def _after_shrug(room: Room, question: Question, reading: Reading) -> Meaning | None:
    """An answer that answers nothing. A child must still get on."""
    match question:
        case EitherOr() if question.favourite_is_offered or reading.topic == "choose_for_me":
            room.say_discreetly(room.seat_with(question.player), "i_choose")
            return question.favourite
        case EitherOr():
            offer_to_choose(room, question)
        case YesOrNo() if room.has_child:
            return question.on_yes if question.harmless else question.on_no
        case _ if room.has_child:
            return NEVER_MIND
        case _:
            room.questions.append(question)
            ask_again(room)
    return None
