"""Asking something, and taking the next utterance as its answer."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from kortspill.commands.base import Command, Trait
from kortspill.commands.common import NewGame, Unsure
from kortspill.dialogue.questions.kinds import NEVER_MIND, EitherOr, Question, Reaction, YesOrNo
from kortspill.dialogue.turn import Turn
from kortspill.engine.events import Seat
from kortspill.lang.nb.resources import game_names


@contextmanager
def asking(turn: Turn, question: Question, seat: Seat | None = None) -> Iterator[None]:
    """Open a question with the lines said in the block. Only `seat`, if given, can answer it."""
    turn.script.begin_step()
    start = len(turn.script.lines)
    yield
    lines = tuple(turn.script.lines[start:])
    turn.open_question(replace(question, lines=lines), turn.seats.id_of(seat))


def ask(turn: Turn, question: Question, key: str, **facts: object) -> None:
    """Ask the whole table, in one wording."""
    with asking(turn, question):
        turn.say(key, **facts)


def ask_sender(turn: Turn, question: Question, key: str, **facts: object) -> None:
    """Ask the sender about what they have just said."""
    with asking(turn, question, turn.sender_seat):
        turn.say(key, **facts)


def confirm(turn: Turn, command: Command, key: str, **facts: object) -> None:
    """Ask the sender to confirm a command. After a yes it is handled again, as `confirmed`."""
    ask_sender(turn, YesOrNo(replace(command, confirmed=True)), key, **facts)


def ask_again(turn: Turn) -> bool:
    """Repeat the open question, unless the room must not know of it. Return whether it did."""
    # Without pages, whoever has the keyboard is the one who was asked.
    is_the_room = turn.sender is None and bool(turn.session.screens.owners)
    if (question := turn.public_question if is_the_room else turn.question) is None:
        return False
    turn.script.begin_step()
    if isinstance(question, EitherOr) and _has_named_the_games(turn, question):
        turn.say("which_of_the_games")
    else:
        turn.script.add(*question.lines)
    return True


def _has_named_the_games(turn: Turn, choice: EitherOr) -> bool:
    """Return whether the choice is between games, which this reply has listed already."""
    said = " ".join(line.text.shown for line in turn.script.lines)
    return all(
        isinstance(option, NewGame) and option.game and game_names()[option.game] in said
        for option in choice.options
    )


def offer_to_choose(turn: Turn, choice: EitherOr) -> None:
    seat = turn.seats.seat_with(choice.player)
    with asking(turn, replace(choice, favourite_is_offered=True), seat):
        turn.say_discreetly(seat, "shall_i_choose")


def as_answer(turn: Turn, command: Command) -> Reaction | None:
    """Take the command as an answer to the open question. Return what is left to do, if any."""
    question = turn.question
    if question is None or command.has(Trait.LEAVES_A_QUESTION_OPEN):
        return command
    reaction = question.reaction_to(command)
    is_answer = reaction or command.has(Trait.ANSWER)
    # One person who talks of something else does not close a question for the others.
    if is_answer or question.player or not turn.sender:
        turn.session.questions.remove(question)
    return reaction or (_after_shrug(turn, question, command) if is_answer else command)


def _after_shrug(turn: Turn, question: Question, shrug: Command) -> Reaction | None:
    """Handle an answer that settles nothing, such as «vet ikke». A child must still get on."""
    leaves_it_to_us = isinstance(shrug, Unsure) and shrug.topic is Unsure.Topic.CHOOSE_FOR_ME
    match question:
        case EitherOr() if question.favourite_is_offered or leaves_it_to_us:
            turn.say_discreetly(turn.seats.seat_with(question.player), "i_choose")
            return question.favourite
        case EitherOr():
            offer_to_choose(turn, question)
        case YesOrNo() if turn.seats.has_child:
            return question.on_yes if question.harmless else question.on_no
        case _ if turn.seats.has_child:
            return NEVER_MIND
        case _:
            turn.session.questions.append(question)
            ask_again(turn)
    return None
