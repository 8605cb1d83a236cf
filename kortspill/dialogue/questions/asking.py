"""Asking something, and taking the next utterance as its answer."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from kortspill.dialogue.questions.kinds import EitherOr, Question, YesOrNo
from kortspill.dialogue.questions.meanings import NEVER_MIND, Meaning, confirmed
from kortspill.dialogue.room import Room
from kortspill.intents import Intent, Reading

#: These get their answer and leave an open question open.
ASIDES = frozenset(
    {
        Intent.HAND,
        Intent.SCORE,
        Intent.TURN,
        Intent.TABLE,
        Intent.HINT,
        Intent.REVIEW,
        Intent.RULES,
        Intent.HELP,
        Intent.REPEAT,
        Intent.PAUSE,
        Intent.SLOWER,
        Intent.FASTER,
        Intent.NICKNAME,
        Intent.EASIER,
        Intent.HARDER,
    }
)
SHRUGS = frozenset({Intent.YES, Intent.UNSURE, Intent.CHOOSE})


@contextmanager
def asking(room: Room, question: Question) -> Iterator[None]:
    """What is said inside is the question, and can be said again."""
    start = len(room.lines)
    yield
    room.question = replace(question, lines=tuple(room.lines[start:]))


def ask(room: Room, question: Question, key: str, **facts: object) -> None:
    """In one wording, to the whole table."""
    with asking(room, question):
        room.say(key, **facts)


def confirm(room: Room, reading: Reading, key: str, **facts: object) -> None:
    ask(room, YesOrNo(confirmed(reading)), key, **facts)


def ask_again(room: Room) -> None:
    if room.question:
        room.lines += room.question.lines


def offer_to_choose(room: Room, choice: EitherOr) -> None:
    ask(room, replace(choice, favourite_is_offered=True), "shall_i_choose")


def as_answer(room: Room, reading: Reading) -> Meaning | None:
    """What `reading` amounts to after the open question; None if it has been dealt with."""
    question = room.question
    if question is None or reading.intent in ASIDES:
        return reading
    room.question = None
    if meaning := question.meaning_of(reading):
        return meaning
    return _after_shrug(room, question, reading) if reading.intent in SHRUGS else reading


def _after_shrug(room: Room, question: Question, reading: Reading) -> Meaning | None:
    """An answer that answers nothing. A child must still get on."""
    match question:
        case EitherOr() if question.favourite_is_offered or reading.get("topic") == "choose_for_me":
            room.say("i_choose")
            return question.favourite
        case EitherOr():
            offer_to_choose(room, question)
        case YesOrNo() if room.has_child:
            return question.on_yes if question.harmless else question.on_no
        case _ if room.has_child:
            return NEVER_MIND
        case _:
            room.question = question
            ask_again(room)
    return None
