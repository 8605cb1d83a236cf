"""Which part of the dialogue acts on each intent."""

from collections.abc import Callable

from kortspill.dialogue.handlers import answers, controls, preferences, set_up
from kortspill.dialogue.hosts import results, rules_help
from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.questions.asking import ASIDES, ask_again
from kortspill.dialogue.questions.kinds import SETTING_UP
from kortspill.dialogue.questions.meanings import Declined, Meaning, Request, Watch
from kortspill.dialogue.room import Room
from kortspill.dialogue.setup import new_game
from kortspill.engine.ledger import Ledger
from kortspill.games.agurk.rules import Agurk
from kortspill.games.hopp_i_havet.rules import HoppIHavet
from kortspill.intents import NOTHING, Intent, Reading

Handler = Callable[[Room, Reading], None]

ALWAYS: dict[Intent, Handler] = {
    Intent.SCORE: answers.score,
    Intent.REVIEW: answers.review,
    Intent.RULES: rules_help.explain,
    Intent.HELP: answers.help_,
    Intent.REPEAT: answers.repeat,
    Intent.UNDO: controls.undo,
    Intent.PAUSE: controls.pause,
    Intent.RESUME: controls.resume,
    Intent.SLOWER: preferences.change_speed,
    Intent.FASTER: preferences.change_speed,
    Intent.EASIER: preferences.change_level,
    Intent.HARDER: preferences.change_level,
    Intent.NICKNAME: preferences.add_nickname,
    Intent.CHILD_MODE: preferences.set_child_mode,
    Intent.OPEN_HANDS: preferences.set_open_hands,
    Intent.QUICK: preferences.set_quick,
}
IN_GAME: dict[Intent, Handler] = {
    Intent.HAND: answers.hand,
    Intent.TURN: answers.turn,
    Intent.TABLE: answers.table,
    Intent.HINT: answers.hint,
    Intent.SKIP: controls.skip,
    Intent.COME_BACK: preferences.come_back,
    Intent.UNSURE: lambda room, reading: host_of(room).help_along(reading),
    Intent.CHOOSE: lambda room, reading: host_of(room).help_along(reading),
}
#: A referee may have called the end too early, so these reach it after the game too.
REPORTS = (Intent.TELL, Intent.ASK, Intent.PLAY, Intent.GIVE, Intent.GO_FISH)
GAME_OF_MOVE = {Intent.ASK: HoppIHavet.id, Intent.PLAY: Agurk.id}


def act(room: Room, meaning: Meaning) -> None:
    match meaning:
        case Reading():
            _route(room, Request(meaning))
        case Request():
            _route(room, meaning)
        case Declined(reply):
            room.say(reply)
            preferences.carry_on(room)
        case Watch():
            controls.watch(room)


def _route(room: Room, request: Request) -> None:
    reading, question = request.reading, room.question
    intent = reading.intent
    if intent in SETTING_UP:
        set_up.set_up(room, request)
    elif intent is Intent.QUIT:
        controls.quit_(room, request)
    elif intent in ALWAYS:
        ALWAYS[intent](room, reading)
    elif not room.in_game and not (isinstance(room.tabletop, Ledger) and intent in REPORTS):
        _without_a_game(room, reading)
    elif intent is Intent.LEAVE:
        preferences.leave(room, request)
    elif intent in IN_GAME:
        IN_GAME[intent](room, reading)
    else:
        _make_move(room, request)
    if (
        intent in ASIDES
        and intent not in (Intent.REPEAT, Intent.PAUSE)
        and room.question is question
    ):
        ask_again(room)


def _make_move(room: Room, request: Request) -> None:
    """A child whose move came to nothing gets help, not just a refusal."""
    host, moves_before = host_of(room), len(room.table.actions)
    host.make_move(request)
    is_stuck = len(room.table.actions) == moves_before and not room.question
    if is_stuck and host.speaker is not None and room.players[host.speaker].child:
        host.help_along(NOTHING, after_silence=True)


def _without_a_game(room: Room, reading: Reading) -> None:
    if room.tabletop:
        room.say("game_is_over")
        if not room.question:
            results.offer_another_game(room)
    elif reading.is_move:
        # Whoever answers the greeting with «har du noen knekter?» has chosen a game.
        set_up.play(room, GAME_OF_MOVE[reading.intent])
    else:
        room.say("no_game")
        if not room.question:
            new_game.ask_which_game(room)
