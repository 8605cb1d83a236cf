"""Answers about what the table has just said."""

from kortspill.commands.common import Define, ExplainRules, Why
from kortspill.dialogue.answers.base import Asked, Reply, answer, common
from kortspill.lang.nb.glossary import term_in
from kortspill.lang.nb.inflection import WORDS


@common.on("why")
def why(asked: Asked) -> Reply:
    return Why(player=next(iter(asked.names), None))


@common.on("meaning")
def meaning(asked: Asked) -> Reply:
    turn, (rank, suit) = asked.turn, asked.card
    if isinstance(asked.command, Define) and asked.command.term:
        return Define()
    if isinstance(asked.command, ExplainRules) and asked.command.game:
        return asked.command
    if rank or suit:
        return Define(term=rank.code if rank else WORDS["suits"][suit])
    if turn.session.attempts.refused(turn.sender, turn.session.version):
        return Why()
    # Only what all have heard, since the definition is said to all.
    said = turn.session.memory.last_said.get(turn.sender, [])
    if term := term_in(line.text.spoken for line in said if line.owner is None):
        return Define(term=term)
    return Why() if turn.session.tabletop else answer("answer_unknown_no_game")
