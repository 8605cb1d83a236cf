"""Routing a command to its handler. Each module in `handlers/` registers its own with `handle`."""

from kortspill.commands.base import Command, Trait
from kortspill.commands.common import Louder, Repeat, Tell
from kortspill.dialogue.answers.answering import answer_first
from kortspill.dialogue.handlers import (  # noqa: F401
    album,
    controls,
    draft,
    exclamations,
    game_questions,
    household,
    last_round,
    lessons,
    links,
    moves,
    preferences,
    presence,
    recital,
    resume,
    scores,
    set_up,
    small_talk,
    undo,
    voices,
)
from kortspill.dialogue.handlers.dispatch import handle
from kortspill.dialogue.proposal import Proposal
from kortspill.dialogue.questions.asking import ask_again
from kortspill.dialogue.questions.kinds import Reaction
from kortspill.dialogue.script import Line
from kortspill.dialogue.turn import Turn
from kortspill.lang.nb.phrasebook import Phrase, all_wordings, render


def act(turn: Turn, reaction: Reaction) -> None:
    """Carry out a reaction. If one seat among several changes the shared state, say who did."""
    if not isinstance(reaction, Command):
        reaction(turn)
        return
    session, key, name = turn.session, f"wish_{reaction.intent}", turn.sender_name
    is_attributed = name and turn.seats.is_shared and key in all_wordings()
    before = session.shared_state if is_attributed else None
    proposals, position = session.proposals_made, turn.script.position
    _route(turn, reaction)
    if is_attributed and session.shared_state != before and session.proposals_made == proposals:
        turn.script.insert(position, Line(render(Phrase(key, {"name": name}), 0)))


def carry_out(turn: Turn, agreed: Proposal | None) -> None:
    """Handle a proposal that has its consent, in the proposer's name."""
    if agreed:
        sender, turn.sender, turn.session.paused = turn.sender, agreed.proposer, False
        _route(turn, agreed.command)
        turn.sender = sender


def _route(turn: Turn, command: Command) -> None:
    command = lessons.during_a_lesson(turn, command)
    question = turn.question
    if unanswered := answer_first(turn, command):
        _handle(turn, unanswered)
    is_repeat = isinstance(command, Repeat) or command == Louder(topic=Louder.Topic.UNHEARD)
    if command.has(Trait.DIGRESSION) and not is_repeat and turn.question is question:
        ask_again(turn)


def _handle(turn: Turn, command: Command) -> None:
    needs_a_game = command.has(Trait.NEEDS_A_GAME, Trait.MOVE, Trait.ANSWER)
    if needs_a_game and not (turn.session.in_game or _is_a_late_report(turn, command)):
        moves.without_a_game(command, turn)
    else:
        handle(command, turn)


def _is_a_late_report(turn: Turn, command: Command) -> bool:
    """Return whether it is a report to a referee who may have ended the game too early."""
    is_report = isinstance(command, Tell) or command.has(Trait.EVERY_TURN)
    return is_report and turn.session.real_cards and turn.session.tabletop is not None
