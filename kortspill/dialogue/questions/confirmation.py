"""Asking the speaker to confirm what was heard, when speech recognition or the parser is unsure."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from kortspill.commands.base import Command, Trait, Verb
from kortspill.commands.common import No, Tell, Unsure, Yes
from kortspill.dialogue.questions.asking import asking
from kortspill.dialogue.questions.kinds import (
    NEVER_MIND,
    Decline,
    EitherOr,
    Question,
    Reaction,
    YesOrNo,
)
from kortspill.dialogue.questions.paraphrase import paraphrase
from kortspill.dialogue.turn import Turn
from kortspill.engine.events import Seat
from kortspill.lang.nb.phrasebook import Phrase
from kortspill.utterance import Heard


@dataclass(frozen=True)
class Confirmation(YesOrNo):
    #: The question that was open when the doubtful words came.
    interrupted: Question | None = None

    def reaction_to(self, answer: Command) -> Reaction | None:
        """Return what the answer leads to. A repeat, in place of a yes, completes half a card."""
        if self.interrupted and type(answer) is type(_half_a_card(self.interrupted)):
            return self.interrupted.reaction_to(answer)
        return super().reaction_to(answer)


def confirm_heard(turn: Turn, heard: Heard, command: Command, expected: Sequence[Command]) -> None:
    """Ask the speaker to confirm what was heard. An unexpected move or answer is ignored."""
    question = turn.question
    starts_a_game = command.names_a_card and turn.session.tabletop is None
    is_in_place = starts_a_game or isinstance(command, (Tell, Unsure, *map(type, expected)))
    if command.has(Trait.MOVE, Trait.ANSWER) and not is_in_place:
        return
    if isinstance(command, Yes | No):
        turn.say("say_it_again")
        return
    again = _half_a_card(question) or (question.asked_by if question else None)
    meant = (question.reaction_to(command) if question else None) or command
    # A move is for the mover to confirm, also when a shared microphone heard it.
    is_move = isinstance(meant, Verb) and not turn.session.real_cards
    on_yes = replace(meant, confirmed=True) if isinstance(meant, Command) else meant
    confirmation = Confirmation(on_yes, again or Decline(reply="say_it_again"))
    _ask(turn, confirmation, question, turn.speaker if is_move else turn.sender_seat, meant, heard)


def confirm_correction(
    turn: Turn, heard: Heard, move: Verb, correct: Callable[[Turn], None]
) -> None:
    """Ask whether the last move is to be replaced by `move`."""
    _ask(turn, Confirmation(correct, NEVER_MIND), turn.question, turn.sender_seat, move, heard)


def drop_late_answer(turn: Turn, heard: Heard) -> bool:
    """Drop a confirmation at a yes or no that follows much other talk. Return whether it did."""
    question, questions = turn.question, turn.session.questions
    is_late_answer = heard.late and isinstance(heard.command, Yes | No)
    if not (is_late_answer and isinstance(question, Confirmation)):
        return False
    questions.remove(question)
    if question.interrupted and question.interrupted not in questions:
        questions.append(question.interrupted)
    return True


def _half_a_card(question: Question | None) -> Verb | None:
    """Return the partly named card, if the question is for the rest and may tell of a hand."""
    asked = question.interrupted if isinstance(question, Confirmation) else question
    begun = asked.partial if isinstance(asked, EitherOr) else None
    return begun if begun and begun.names_a_card and asked and asked.is_private else None


def _ask(
    turn: Turn,
    confirmation: Confirmation,
    before: Question | None,
    seat: Seat | None,
    meant: Reaction,
    heard: Heard,
) -> None:
    interrupted = before.interrupted if isinstance(before, Confirmation) else before
    wording = None
    if isinstance(meant, Verb) and not _half_a_card(interrupted):
        wording = meant.confirmation(len(turn.seats.players))
    # What may have been misheard is quoted. What was typed is put in the table's own words.
    asked = paraphrase(heard.command) if heard.sure else Phrase("did_you_say", {"text": heard.text})
    if (asked := Phrase(*wording) if wording else asked) is None:
        turn.say_anew("not_understood")
        return
    with asking(turn, replace(confirmation, interrupted=interrupted), seat):
        # What a shared microphone heard, all have heard. From a seat, it may tell of a hand.
        turn.say_discreetly(turn.sender_seat, asked.key, **asked.facts)
