"""Handlers for moves, and for a «ja» or «nei» that may be one. The game's host makes them."""

from kortspill.commands.base import Command, Verb
from kortspill.commands.common import NewGame, No, Yes
from kortspill.dialogue import consent
from kortspill.dialogue.corrections import attempt_move
from kortspill.dialogue.handlers.dispatch import handle
from kortspill.dialogue.handlers.set_up import set_up
from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.kit import tutor_of
from kortspill.dialogue.setup.new_game import ask_which_game
from kortspill.dialogue.turn import Turn
from kortspill.registry import GAMES, definition_of


@handle.register
def make_move(command: Verb | Yes | No, turn: Turn) -> None:
    """Make the move. A child whose move fails gets help, not just a refusal."""
    seats = turn.seats
    is_stuck = not attempt_move(turn, command) and not turn.question
    if is_stuck and isinstance(command, Yes | No):
        consent.explain_how_to_answer(turn)
    is_child = turn.session.in_game and seats.awaits_child and turn.speaker == seats.awaited
    if is_stuck and is_child and (tutor := tutor_of(turn)):
        tutor.help_when_stuck()


def without_a_game(command: Command, turn: Turn) -> None:
    """Answer a command that needs a game in play, when there is none."""
    if isinstance(command, Yes | No) and consent.explain_how_to_answer(turn):
        return
    if turn.session.tabletop:
        turn.say("game_is_over")
        if not turn.question:
            results.offer_another_game(turn)
        return
    games = games_with(command) if command.names_a_card else []
    if len(games) == 1:
        # Whoever answers the greeting with «har du noen knekter?» has chosen a game.
        set_up(NewGame(game=games[0]), turn)
        return
    turn.say("no_game")
    if games or not turn.question:
        ask_which_game(turn, games or GAMES)


def games_with(command: Command) -> list[str]:
    """Return the games that have a verb with that command's intent."""
    verbs = ((game, verb) for game in GAMES for verb in definition_of(game).verbs)
    return [game for game, verb in verbs if verb.intent == command.intent]
