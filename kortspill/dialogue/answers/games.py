"""Answers about the games: which there are, whom they suit, and how long they take."""

from contextlib import suppress

from kortspill.commands.common import NewGame
from kortspill.dialogue.answers.base import Answer, Asked, answer, common
from kortspill.dialogue.answers.people import ages
from kortspill.dialogue.hosts.rules_help import rules_for
from kortspill.dialogue.questions.kinds import EitherOr, YesOrNo
from kortspill.engine import duration
from kortspill.engine.contract import FEWEST_PLAYERS, RuleError, Rules
from kortspill.engine.players import Player
from kortspill.lang.nb.phrasebook import Phrase
from kortspill.registry import GAMES, SCORE_SHEET, definition_of

#: No game seats more.
MOST_PLAYERS = 100
#: For an estimate of time, before anybody is seated.
USUAL_TABLE = [Player(name) for name in "ABC"]


@common.on("games")
def games(asked: Asked) -> Answer:
    listed = answer("answer_games", True, games=list(GAMES))
    question = asked.turn.question
    if isinstance(question, EitherOr) and isinstance(question.favourite, NewGame):
        # Or the games would be named twice.
        return listed.asking(question, "answer_which_of_them")
    return listed


@common.on("can_play")
def can_play(asked: Asked) -> Answer:
    title = asked.query.game
    if title is None:
        return games(asked)
    if title == SCORE_SHEET:
        return _keeping_score(asked, answer("answer_can_keep_score", True), None)
    if title in GAMES:
        return _offering(asked, answer("answer_can_play", True, game=title), title)
    return _keeping_score(asked, answer("only_card_games", False), title)


def _keeping_score(asked: Asked, reply: Answer, title: str | None) -> Answer:
    if asked.turn.session.in_game:
        return reply.then("answer_how_to_keep_score")
    start = NewGame(game=SCORE_SHEET, title=title)
    return reply.asking(YesOrNo(start), "answer_shall_i_keep_score")


@common.on("recommend")
def recommend(asked: Asked) -> Answer:
    from_age, age = {game: definition_of(game).from_age for game in GAMES}, _age_in_question(asked)
    if (named := asked.query.game) is not None:
        if named not in GAMES:
            return can_play(asked)
        is_old_enough = age is None or age >= from_age[named]
        return answer("answer_suits_from", is_old_enough, game=named, age=from_age[named])
    by_age = sorted(from_age, key=from_age.__getitem__)
    suitable = [game for game in by_age if age is not None and from_age[game] <= age]
    game = (suitable or by_age[:1])[-1]
    return _offering(asked, answer("answer_recommended", True, game=game, age=from_age[game]), game)


def _age_in_question(asked: Asked) -> int | None:
    """Return the age that was said, else that of the youngest who is named, or else seated."""
    names = asked.names or [player.name for player in asked.turn.seats.players]
    return asked.query.number or min(ages(asked.turn, names).values(), default=None)


def _offering(asked: Asked, reply: Answer, game: str) -> Answer:
    if asked.turn.session.in_game:
        return reply
    return reply.asking(YesOrNo(NewGame(game=game)), "answer_shall_we_play")


@common.on("game")
def game_in_play(asked: Asked) -> Answer:
    session = asked.turn.session
    if session.tabletop is None:
        return answer("no_game", False)
    game = session.tabletop.game.id
    key = "answer_playing" if session.in_game else "answer_played"
    return answer(key, asked.query.game in (None, game), game=game)


@common.on("duration")
def how_long(asked: Asked) -> Answer:
    seated = asked.turn.seats.players
    players = seated if len(seated) >= FEWEST_PLAYERS else USUAL_TABLE
    if asked.game is None:
        minutes = [duration.minutes_of(rules_for(asked.turn, g), players) for g in GAMES]
        return answer("answer_games_take", least=min(minutes), most=max(minutes))
    if asked.is_in_play:
        key = "answer_time_left"
        left = duration.minutes_left(asked.table)
    else:
        key = "answer_game_takes"
        left = duration.minutes_of(asked.rules, players)
    is_enough = None if asked.query.number is None else left <= asked.query.number
    return answer(key, is_enough, game=asked.game, minutes=left)


@common.on("player_count")
def player_count(asked: Asked) -> Answer:
    number = asked.query.number
    if asked.game:
        most = _most_players(asked.rules)
        is_allowed = None if number is None else number <= most
        return answer("answer_player_count", is_allowed, game=asked.game, most=most)
    most_of = {game: _most_players(rules_for(asked.turn, game)) for game in GAMES}
    entries = [Phrase("answer_most_in", {"game": g, "most": most}) for g, most in most_of.items()]
    is_allowed = None if number is None else number <= max(most_of.values())
    return answer("answer_player_counts", is_allowed, entries=entries)


def _most_players(rules: Rules) -> int:
    for players in range(MOST_PLAYERS, FEWEST_PLAYERS, -1):
        with suppress(RuleError):
            rules.check(players)
            return players
    return FEWEST_PLAYERS
