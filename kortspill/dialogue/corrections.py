"""Making a move so that it can be taken back by a late correction: «… nei, konger»."""

from dataclasses import dataclass

from kortspill.commands.base import Command, Verb
from kortspill.commands.child import Describe
from kortspill.dialogue import needs
from kortspill.dialogue.attempts import Attempt
from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.hosts.descriptions import Finder
from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.script import Script
from kortspill.dialogue.turn import Turn
from kortspill.engine.events import Undone
from kortspill.engine.table import Action, Table


@dataclass(frozen=True)
class Correction:
    """A late correction, which undoes `first` and all that followed it, and makes `move`."""

    move: Verb
    first: Attempt

    def __call__(self, turn: Turn) -> None:
        """Apply the correction to a copy of the game, so that the first move stands if it fails."""
        session, first = turn.session, self.first
        table, questions = turn.table, list(session.questions)
        session.tabletop = table.before(first.index)
        turn.happened(Undone())
        assert isinstance(first.command, Verb)
        key, facts = self.move.acknowledgement(first.command) or ("mended", {})
        turn.say(key, **facts)
        if isinstance(host := host_of(turn), Dealer):
            host.hide_what_was_seen(
                [a for a in table.actions[first.index :] if isinstance(a, Action)]
            )
        start = len(turn.script.lines)
        if attempt_move(turn, self.move, is_correction=True):
            return

        asked = turn.question.lines if turn.question else ()
        reasons = [line for line in turn.script.lines[start:] if line not in asked]
        session.tabletop, session.questions, turn.script = table, questions, Script()
        turn.script.add(*reasons)
        turn.say("first_move_stands")
        if session.version == first.version:
            # The correction cut it short.
            turn.script.add(*first.reply)
        elif session.in_game:
            host_of(turn).prompt()


def as_correction(turn: Turn, said: Command) -> Correction | Command:
    """Return the correction of the sender's last move, or a command if nothing must be undone."""
    attempt = turn.session.attempts.behind(turn.sender, said)
    first = attempt.command if attempt and turn.session.tabletop else None
    if not (attempt and isinstance(first, Verb) and isinstance(said, Verb)):
        return said
    since = turn.table.actions[attempt.index :]
    # One may name its card, and the other describe it.
    move = first.corrected_by(said) if type(first) is type(said) else said
    if any(each is attempt.action for each in since):
        correction = Correction(move, attempt)
        return correction if _may_take_back(turn, attempt) else said
    came_to_nothing = attempt.action is None and attempt.version == turn.session.version
    return move if came_to_nothing else said


def _may_take_back(turn: Turn, attempt: Attempt) -> bool:
    """Return whether the sender may undo the move without consent, and no stand-in has moved."""
    if not isinstance(table := turn.table, Table):
        return True
    since = table.actions[attempt.index :]
    return not (needs.stood_in_for(turn, since) or needs.to_undo(turn, table, since))


def attempt_move(turn: Turn, command: Command, *, is_correction: bool = False) -> bool:
    """Make a move, and record it for a late correction. Return whether the game changed."""
    session, table, index = turn.session, turn.table, len(turn.table.actions)
    host = host_of(turn)
    if isinstance(command, Describe) and isinstance(host, Dealer) and host.table.actor is not None:
        Finder(host, host.table.actor).move_with(command)
    elif is_correction and isinstance(host, Dealer):
        host.make_move(command, may_retry=False)
    else:
        host.make_move(command)
    action = table.actions[index] if len(table.actions) > index else None
    if action or not is_correction:
        reply = tuple(turn.script.lines)
        session.attempts.add(turn.sender, Attempt(command, session.version, action, index, reply))
    return len(table.actions) != index
