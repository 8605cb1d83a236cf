"""Answering a query: finding the game that it is about and its topic's function, and saying it."""

from contextlib import nullcontext
from dataclasses import replace

from kortspill.commands.base import Command
from kortspill.commands.query import Query
from kortspill.dialogue.answers import cards, games, people, rounds, rules, scores, talk  # noqa: F401
from kortspill.dialogue.answers.base import (
    Answer,
    Answers,
    Asked,
    Context,
    Unanswerable,
    answer,
    common,
)
from kortspill.dialogue.answers.implied import query_of
from kortspill.dialogue.hosts.kit import kit_of
from kortspill.dialogue.hosts.rules_help import rules_for
from kortspill.dialogue.questions.asking import asking
from kortspill.dialogue.turn import Turn
from kortspill.lang.nb.phrasebook import Phrase
from kortspill.registry import ALL_GAMES, GAMES, definition_of


def answer_first(turn: Turn, command: Command) -> Command | None:
    """Answer the command's query, if it has one. Return the command that is left to handle."""
    if (query := query_of(turn, command)) is None:
        return command
    reply = _reply(asked := _context(turn, query, command))
    if isinstance(reply, Command):
        # The parser may have found more in the words than the query holds.
        return reply.updated_by(command) if type(reply) is type(command) else reply
    with turn.speaking_of(asked.known_rules):
        _say(turn, reply, is_yes_or_no=query.is_yes_or_no)
    return None


def _context(turn: Turn, query: Query, command: Command) -> Asked:
    if (game := _game_meant(turn, query)) is None:
        return Context(turn, query, command, None, None, Answers())
    return Context(turn, query, command, game, rules_for(turn, game), kit_of(game).answers)


def _game_meant(turn: Turn, query: Query) -> str | None:
    """Return the game that is named, else the one in play, else one that the topic belongs to."""
    if query.game in ALL_GAMES:
        return query.game
    current = turn.table.game.id if turn.session.tabletop else None
    if turn.session.in_game or (current and _has_topic(current, query)):
        return current
    claiming = (game for game in GAMES if query.topic in kit_of(game).answers.claims)
    having = (game for game in ALL_GAMES if _has_topic(game, query))
    return next(claiming, None) or next(having, current)


def _has_topic(game: str, query: Query) -> bool:
    if query.rule:
        return rules.is_known(definition_of(game).rules_type, query)
    return query.topic in kit_of(game).answers.by_topic.keys() - common.by_topic.keys()


def _reply(asked: Asked) -> Answer | Command:
    try:
        reply = asked.own.reply(asked) or common.reply(asked)
    except Unanswerable as error:
        return error.instead
    if reply is None:
        return answer("answer_unknown" if asked.turn.session.in_game else "answer_unknown_no_game")
    is_guessed = asked.game and asked.game != asked.query.game and not asked.is_on_the_table
    if isinstance(reply, Answer) and is_guessed and not asked.turn.seats.has_child:
        return reply.then("answer_in_that_game", game=asked.game)
    return reply


def _say(turn: Turn, reply: Answer, *, is_yes_or_no: bool) -> None:
    if is_yes_or_no and reply.holds is not None:
        verdict = Phrase("answer_yes" if reply.holds else "answer_no")
        reply = replace(reply, phrases=(verdict, *reply.phrases))
    *statements, last = reply.phrases
    if (seat := reply.only_for) is not None:
        if turn.sender is None and turn.seats.has_secrets(seat):
            turn.say("for_your_eyes", player=turn.person(seat))
        for phrase in reply.phrases:
            turn.tell(seat, phrase.key, **phrase.facts)
        return
    for phrase in statements:
        turn.say(phrase.key, **phrase.facts)
    with asking(turn, reply.question) if reply.question else nullcontext():
        turn.say(last.key, **last.facts)
