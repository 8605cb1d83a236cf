"""Checking what was heard, when the ear is not sure."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from kortspill.dialogue.questions.asking import as_answer, asking
from kortspill.dialogue.questions.kinds import EitherOr, Question, YesOrNo
from kortspill.dialogue.questions.meanings import (
    NEVER_MIND,
    Declined,
    Meaning,
    Mend,
    confirmed,
    reading_in,
)
from kortspill.dialogue.room import Room
from kortspill.engine.cards import Card
from kortspill.intents import NOTHING, YES_OR_NO, Heard, Intent, Reading, Trait

#: These are in place at any time.
NEED_NO_CUE = (Intent.TELL, Intent.UNSURE)


@dataclass(frozen=True)
class AskBack(YesOrNo):
    #: The question that was open when the doubtful words came.
    interrupted: Question | None = None

    def meaning_of(self, answer: Reading) -> Meaning | None:
        """Saying it again, in place of a yes, still completes half a card."""
        if answer.intent is Intent.PLAY and self.interrupted and _half_a_card(self.interrupted):
            return self.interrupted.meaning_of(answer)
        return super().meaning_of(answer)


def _half_a_card(question: Question | None) -> Reading | None:
    """What was said of a card to play, if the question is for the rest."""
    asked = question.interrupted if isinstance(question, AskBack) else question
    begun = asked.partial if isinstance(asked, EitherOr) else None
    return begun if begun and begun.intent is Intent.PLAY and begun.is_move else None


def ask_back(room: Room, text: str, reading: Reading, expected: Sequence[Reading]) -> None:
    """A doubtful move or answer that is also out of place was most likely not said at all."""
    intent, question = reading.intent, room.question
    starts_a_game = reading.is_move and room.tabletop is None
    is_in_place = intent in (*NEED_NO_CUE, *(each.intent for each in expected)) or starts_a_game
    if intent.has(Trait.MOVE, Trait.ANSWER) and not is_in_place:
        return
    if intent in YES_OR_NO:
        room.say("say_it_again")
        return
    again = _half_a_card(question) or (question.asked_by if question else None)
    is_answer = intent in (Intent.ASK, Intent.CHOOSE) or room.wanted or again
    meant = (as_answer(room, reading) if is_answer else None) or reading
    _ask(room, text, confirmed(meant), again or Declined("say_it_again"), question)


def ask_before_mending(room: Room, text: str, mend: Mend) -> None:
    _ask(room, text, mend, NEVER_MIND, room.question)


def drop_late_answer(room: Room, heard: Heard) -> bool:
    """After much other talk, a yes or a no is hardly to the table. Whether this was one."""
    question = room.question
    if not (heard.late and heard.reading.intent in YES_OR_NO and isinstance(question, AskBack)):
        return False
    room.questions.remove(question)
    if question.interrupted and question.interrupted not in room.questions:
        room.questions.append(question.interrupted)
    return True


def _ask(room: Room, text: str, on_yes: Meaning, on_no: Meaning, before: Question | None) -> None:
    reading = reading_in(on_yes) or NOTHING
    interrupted = before.interrupted if isinstance(before, AskBack) else before
    # A move is for the mover to confirm, also when a shared microphone heard it.
    is_move = reading.intent.has(Trait.MOVE) and not (isinstance(on_yes, Mend) or room.real_cards)
    seat = room.speaker if is_move else room.sender_seat
    # What a shared microphone heard, all have heard. From a seat, it may tell of a hand.
    say = partial(room.say_discreetly, room.sender_seat)
    with asking(room, AskBack(on_yes, on_no, interrupted=interrupted), seat):
        # The first half of a card may have been given in private.
        is_all_said = reading.intent is Intent.PLAY and not _half_a_card(interrupted)
        if is_all_said and reading.rank and reading.suit:
            key = "did_you_turn" if reading.turn_to else "did_you_play_card"
            say(key, card=Card(reading.rank, reading.suit), suit=reading.turn_to or reading.suit)
        elif reading.suit or reading.turn_to or not (reading.is_move and reading.rank):
            say("did_you_say", text=text)
        elif reading.intent is Intent.ASK and reading.player and len(room.players) > 2:
            say("did_you_ask_whom", target=reading.player, rank=reading.rank)
        else:
            say(f"did_you_{reading.intent}", rank=reading.rank)
