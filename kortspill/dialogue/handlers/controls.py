"""Handlers for pausing, quitting and resuming."""

from kortspill.commands.base import Command, CommonSlot, Trait
from kortspill.commands.common import NewGame, Nothing, Pause, Quit, Resume, Skip, Unsure
from kortspill.dialogue import consent, needs
from kortspill.dialogue.handlers.dispatch import handle
from kortspill.dialogue.handlers.moves import games_with
from kortspill.dialogue.handlers.preferences import carry_on
from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.hosts.kit import commentator_of, host_of, tutor_of
from kortspill.dialogue.questions.asking import ask_again, confirm
from kortspill.dialogue.questions.kinds import Decline
from kortspill.dialogue.setup.resuming import report_notices
from kortspill.dialogue.snapshot import save
from kortspill.dialogue.turn import Turn
from kortspill.lang.nb.parser import parse, sounds_glad
from kortspill.lang.nb.phrasebook import Phrase
from kortspill.registry import GAMES
from kortspill.utterance import Heard, Situation


@handle.register
def decline(command: Decline, turn: Turn) -> None:
    turn.say(command.reply)
    carry_on(turn)


@handle.register
def pause(command: Pause, turn: Turn) -> None:
    turn.session.paused = True
    turn.say("paused")


def ends_the_pause(turn: Turn, command: Command) -> bool:
    """Return whether a command in a pause only asks to play on, as «vi vil spille agurk» may."""
    if isinstance(command, Resume) and command.save:
        return False
    if not (isinstance(command, NewGame) and turn.session.in_game):
        return not command.has(Trait.HEEDED_IN_A_PAUSE)
    game, more = turn.table.game.id, NewGame.Topic.MORE
    return command in (NewGame(game=game), NewGame(topic=more), NewGame(game=game, topic=more))


def is_heeded(turn: Turn, heard: Heard) -> bool:
    """Return whether to act on it: in a pause, only on what ends it or answers a proposal."""
    if not turn.session.paused or consent.is_answer(turn, heard):
        return True
    wakes_child = isinstance(heard.command, Unsure) and turn.seats.has_child
    return heard.sure and (heard.command.has(Trait.RESUMES, Trait.HEEDED_IN_A_PAUSE) or wakes_child)


def go_on_after_pause(turn: Turn) -> None:
    if turn.sender_name and turn.seats.is_shared:
        turn.say("wish_resume", name=turn.sender_name)
    turn.say("go_on")
    if turn.session.in_game:
        commentator_of(turn).recall()
    question = turn.question
    if not turn.public_question:
        carry_on(turn)
    if turn.question is question:
        ask_again(turn)


@handle.register
def skip(command: Skip, turn: Turn) -> None:
    if isinstance(host := host_of(turn), Dealer):
        host.skip(watch_a_round=command.watches_a_round)
    else:
        turn.say("not_now")


@handle.register
def quit_(command: Quit, turn: Turn) -> None:
    if _must_wait_in_mid_game(turn, command, "wish_quit"):
        return
    if turn.session.in_game and not command.confirmed:
        confirm(turn, command, "confirm_quit")
    else:
        save(turn)
        say_goodbye(turn)


def _must_wait_in_mid_game(turn: Turn, command: Command, wish: str) -> bool:
    consents = needs.of_another_adult(turn) if turn.session.in_game else []
    return consent.propose(turn, command, consents, Phrase(wish, {"name": turn.sender_name}))


def say_goodbye(turn: Turn) -> None:
    turn.session.has_quit, is_all_kept = True, turn.session.archive.try_again()
    report_notices(turn)
    if not is_all_kept:
        turn.say("left_unsaved")
    turn.say(
        "goodbye_saved" if turn.session.in_game and turn.session.archive.is_saved else "goodbye"
    )


def say_too_late(turn: Turn) -> None:
    """Answer what was meant for the game as it stood before. A child just hears how it stands."""
    said = turn.session.memory.last_said.get(turn.sender)
    if said and turn.is_from_a_childs_page:
        turn.script.add(*said)
    else:
        turn.say("too_late")


def not_understood(turn: Turn, heard: Heard, situation: Situation) -> None:
    is_declined = isinstance(heard.command, Nothing) and heard.command.declined
    is_glad = sounds_glad(heard.text, situation)
    if is_declined or is_glad:
        turn.say_anew("let_it_be" if is_declined else "glad")
    elif others := _other_games_with_move(heard.text, situation):
        turn.say("move_of_other_game", others=others, game=situation.game)
    else:
        turn.say_anew("not_understood")
    is_child = turn.seats.guides_child and turn.speaker == turn.seats.awaited
    if ask_again(turn) or is_declined or is_glad:
        return  # No prompt: without a screen it reads the hand, which may be what was declined.
    if not (is_child and turn.session.in_game):
        turn.say("help_is_there")
    elif host_of(turn).forced_move:
        host_of(turn).prompt()
    elif tutor := tutor_of(turn):
        tutor.help_along()


def _other_games_with_move(text: str, situation: Situation) -> list[str]:
    """Return the games in which the text is a move that this game lacks."""

    def is_a_move_only_in(game: str) -> bool:
        command = parse(text, Situation(game, situation.names, situation.nicknames))
        is_just_a_name = command.slots.keys() == {CommonSlot.PLAYER}
        games = games_with(command)
        is_foreign = game in games and situation.game not in games
        return is_foreign and not (is_just_a_name or command.doubtful)

    return list(filter(is_a_move_only_in, GAMES)) if situation.game else []
