"""Which part of the dialogue acts on each intent."""

from collections.abc import Callable

from kortspill.dialogue import mending
from kortspill.dialogue.handlers import (
    answers,
    controls,
    household,
    preferences,
    set_up,
    small_talk,
    undo,
)
from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.kit import coach_of
from kortspill.dialogue.questions.asking import ask_again
from kortspill.dialogue.questions.meanings import Agreed, Declined, Meaning, Mend, Request
from kortspill.dialogue.room import Room
from kortspill.dialogue.script import Line
from kortspill.dialogue.setup import new_game
from kortspill.engine.ledger import Ledger
from kortspill.intents import NOTHING, Intent, Reading, Trait
from kortspill.lang.nb.phrasebook import Phrase, all_wordings, render
from kortspill.lang.nb.templates import moves_of
from kortspill.registry import GAMES

#: The moves, and a «ja» or «nei» that may be one, go to the game's host.
HANDLERS: dict[Intent, Callable[[Room, Request], None]] = {
    Intent.CHOOSE: answers.help_along,
    Intent.UNSURE: answers.help_along,
    Intent.HAND: answers.hand,
    Intent.TURN: answers.turn,
    Intent.TABLE: answers.table,
    Intent.HINT: answers.hint,
    Intent.SCORE: answers.score,
    Intent.REVIEW: answers.review,
    Intent.RULES: answers.rules,
    Intent.HELP: answers.help_,
    Intent.REPEAT: answers.repeat,
    Intent.DEFINE: small_talk.define,
    Intent.GREET: small_talk.chat,
    Intent.THANKS: small_talk.chat,
    Intent.ACCUSE: small_talk.chat,
    Intent.UPSET: small_talk.chat,
    Intent.ABOUT: small_talk.chat,
    Intent.WHY: small_talk.why,
    Intent.PLAYERS: household.players,
    Intent.HISTORY: household.history,
    Intent.RESET_HISTORY: household.reset_history,
    Intent.REMOVE_PLAYER: household.remove,
    Intent.RENAME: household.rename,
    Intent.AGE: household.note_age,
    Intent.NEW_GAME: set_up.set_up,
    Intent.SET_UP: set_up.set_up,
    Intent.UNDO: undo.undo,
    Intent.REDO: undo.redo,
    Intent.SKIP: controls.skip,
    Intent.PAUSE: controls.pause,
    Intent.RESUME: controls.resume,
    Intent.QUIT: controls.quit_,
    Intent.SLOWER: preferences.change_speed,
    Intent.FASTER: preferences.change_speed,
    Intent.LOUDER: preferences.change_volume,
    Intent.QUIETER: preferences.change_volume,
    Intent.EASIER: preferences.change_level,
    Intent.HARDER: preferences.change_level,
    Intent.NICKNAME: preferences.add_nickname,
    Intent.CHILD_MODE: preferences.set_child_mode,
    Intent.OPEN_HANDS: preferences.set_open_hands,
    Intent.QUICK: preferences.set_quick,
    Intent.LEAVE: preferences.leave,
    Intent.COME_BACK: preferences.come_back,
}
#: A referee may have called the end too early, so these reach it after the game too.
REPORTS = (Intent.TELL, Intent.ASK, Intent.PLAY, Intent.GIVE, Intent.GO_FISH)


def act(room: Room, meaning: Meaning) -> None:
    match meaning:
        case Reading():
            _route_and_attribute(room, Request(meaning))
        case Request():
            _route_and_attribute(room, meaning)
        case Agreed(request, proposer):
            sender, room.sender = room.sender, proposer
            room.paused = False
            _route(room, request)
            room.sender = sender
        case Mend(reading, first):
            mending.mend(room, reading, first)
        case Declined(reply):
            room.say(reply)
            preferences.carry_on(room)


def _route_and_attribute(room: Room, request: Request) -> None:
    """Tell all who it was, if one seat among several changes what they have in common."""
    key, name = f"wish_{request.reading.intent}", room.sender_name
    if not (name and room.is_shared and key in all_wordings()):
        _route(room, request)
        return
    before, proposals, position = room.shared_state, room.proposals_made, room.script.position
    _route(room, request)
    if room.shared_state != before and room.proposals_made == proposals:
        room.script.insert(position, Line(render(Phrase(key, {"name": name}), 0)))


def _route(room: Room, request: Request) -> None:
    intent, question = request.reading.intent, room.question
    needs_a_game = intent.has(Trait.NEEDS_A_GAME, Trait.MOVE, Trait.ANSWER)
    is_report = isinstance(room.tabletop, Ledger) and intent in REPORTS
    if needs_a_game and not (room.in_game or is_report):
        _without_a_game(room, request.reading)
    else:
        HANDLERS.get(intent, _make_move)(room, request)
    is_repeat = intent is Intent.REPEAT or request.reading.topic == "unheard"
    # That a person with a screen of their own is being asked may follow from their cards.
    is_theirs = question and question.is_private and question.player in room.screens.owners
    is_told = not (is_repeat or (is_theirs and room.sender is None))
    if intent.has(Trait.ASIDE) and is_told and room.question is question:
        ask_again(room)


def _make_move(room: Room, request: Request) -> None:
    """A child whose move came to nothing gets help, not just a refusal."""
    is_stuck = not mending.attempt_move(room, request) and not room.question
    if is_stuck and room.in_game and room.awaits_child and room.speaker == room.awaited:
        coach_of(room).help_along(NOTHING, after_silence=True)


def _without_a_game(room: Room, reading: Reading) -> None:
    if room.tabletop:
        room.say("game_is_over")
        if not room.question:
            results.offer_another_game(room)
    elif games := _games_with_move(reading):
        # Whoever answers the greeting with «har du noen knekter?» has chosen a game.
        if len(games) == 1:
            set_up.play(room, games[0])
        else:
            room.say("no_game")
            new_game.ask_which_game(room, games)
    else:
        room.say("no_game")
        if not room.question:
            new_game.ask_which_game(room)


def _games_with_move(reading: Reading) -> list[str]:
    return [game for game in GAMES if reading.is_move and reading.intent in moves_of(game)]
