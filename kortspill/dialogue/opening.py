"""The first response: a greeting, a recap or a deal, by what was given at start."""

from collections.abc import Sequence

from kortspill.commands.common import NewGame, Resume
from kortspill.dialogue import unfinished
from kortspill.dialogue.handlers import set_up
from kortspill.dialogue.hosts.rules_help import rules_for
from kortspill.dialogue.questions.asking import ask
from kortspill.dialogue.questions.kinds import YesOrNo
from kortspill.dialogue.seats import UNNAMED
from kortspill.dialogue.setup import last_time, new_game
from kortspill.dialogue.setup.children import ask_for_the_child
from kortspill.dialogue.setup.first_player import ask_for_the_youngest
from kortspill.dialogue.setup.line_up import check_names
from kortspill.dialogue.setup.resuming import open_save, report_notices
from kortspill.dialogue.turn import Turn
from kortspill.engine.contract import RuleError
from kortspill.engine.players import BadName, NameFault, Player


class NoSavedGame(Exception):
    pass


def open_table(turn: Turn, game: str | None, players: Sequence[Player], *, resume: bool) -> None:
    check_names([player.name for player in players])
    if UNNAMED in [player.name for player in players] and sum(p.is_person for p in players) > 1:
        raise BadName(UNNAMED, NameFault.GAME_WORD)
    if resume:
        path = turn.session.archive.latest_path(game)
        if path is None and game is None:
            raise NoSavedGame
        if path is None:
            report_notices(turn)
            turn.say("no_saved_game")
        elif open_save(turn, path):
            return
    if any(player.is_person for player in players) or (players and not game):
        turn.session.settings.players = list(players)
    if game is None:
        _greet(turn, offer_saved=not (players or resume or turn.session.real_cards))
        return
    turn.session.archive.notice_other_terminal()
    report_notices(turn)
    if not turn.session.mode.repeatable:
        unfinished.remind(turn)
    if not players:
        set_up.set_up(NewGame(game=game), turn)
        return
    command = NewGame(game=game)
    if ask_for_the_child(turn, command, players):
        return
    try:
        rules = rules_for(turn, game)
        rules.check(len(players))
    except RuleError:
        # What was remembered may not fit this table; what was given must.
        rules = rules_for(turn, game, remembered=False)
        rules.check(len(players))
    if not ask_for_the_youngest(turn, command, players, rules):
        new_game.start_game(turn, game, players, rules)


def _greet(turn: Turn, *, offer_saved: bool) -> None:
    if not last_time.welcome_back(turn):
        turn.say("greeting")
    latest = turn.session.archive.latest() if offer_saved else None
    report_notices(turn)
    if latest and not latest.winners and (offered := unfinished.likeliest(turn.session)):
        ask(turn, YesOrNo(Resume(), harmless=True), "offer_saved", game=offered.game)
    else:
        unfinished.remind(turn)
        new_game.ask_which_game(turn)
