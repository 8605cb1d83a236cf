"""The first response: a greeting, a recap or a deal, by how much was given."""

from collections.abc import Sequence

from kortspill.dialogue.handlers import set_up
from kortspill.dialogue.hosts.rules_help import rules_for
from kortspill.dialogue.questions.asking import ask
from kortspill.dialogue.questions.kinds import YesOrNo
from kortspill.dialogue.questions.meanings import Request
from kortspill.dialogue.room import UNNAMED, Room
from kortspill.dialogue.setup import new_game
from kortspill.dialogue.setup.children import ask_for_the_child
from kortspill.dialogue.setup.first_player import ask_for_the_youngest
from kortspill.dialogue.setup.line_up import check_names
from kortspill.dialogue.setup.resuming import open_save, report_notices
from kortspill.engine.contract import RuleError
from kortspill.engine.players import BadName, NameFault, Player
from kortspill.intents import Intent, Reading


class NoSavedGame(Exception):
    pass


def open_table(room: Room, game: str | None, players: Sequence[Player], *, resume: bool) -> None:
    check_names([player.name for player in players])
    if UNNAMED in [player.name for player in players] and sum(p.is_person for p in players) > 1:
        raise BadName(UNNAMED, NameFault.GAME_WORD)
    if resume:
        path = room.archive.latest_path(game)
        if path is None and game is None:
            raise NoSavedGame
        if path is None:
            report_notices(room)
            room.say("no_saved_game")
        elif open_save(room, path):
            return
    if any(player.is_person for player in players) or (players and not game):
        room.settings.players = list(players)
    if game is None:
        _greet(room, offer_saved=not (players or resume or room.real_cards))
        return
    room.archive.notice_other_terminal()
    report_notices(room)
    if not players:
        set_up.play(room, game)
        return
    request = Request(Reading.of(Intent.NEW_GAME, game=game))
    if ask_for_the_child(room, request, players):
        return
    try:
        rules = rules_for(room, game)
        rules.check(len(players))
    except RuleError:
        # What was remembered may not fit this table; what was given must.
        rules = rules_for(room, game, remembered=False)
        rules.check(len(players))
    if not ask_for_the_youngest(room, request, players, rules):
        new_game.start_game(room, game, players, rules)


def _greet(room: Room, *, offer_saved: bool) -> None:
    room.say("greeting")
    latest = room.archive.latest() if offer_saved else None
    report_notices(room)
    if latest and not latest.winners:
        ask(room, YesOrNo(Reading(Intent.RESUME), harmless=True), "offer_saved", game=latest.game)
    else:
        new_game.ask_which_game(room)
