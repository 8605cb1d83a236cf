"""Handlers for small talk: a short, true answer, and then back to the cards."""

from kortspill.commands.base import Command
from kortspill.commands.common import About, Accuse, Define, ExplainRules, SmallTalk, Upset, Why
from kortspill.dialogue.handlers.dispatch import handle
from kortspill.dialogue.hosts import opponents
from kortspill.dialogue.hosts.kit import commentator_of, host_of
from kortspill.dialogue.hosts.rules_help import explain
from kortspill.dialogue.turn import Turn
from kortspill.engine.cards import Card, Rank, Suit
from kortspill.lang.nb.inflection import WORDS
from kortspill.lang.nb.phrasebook import all_wordings

SUITS = {name: Suit(symbol) for symbol, name in WORDS["suits"].items()}
RANKS = {rank.code: rank for rank in Rank}


def is_overheard(turn: Turn, command: Command) -> bool:
    """Return whether the command is small talk to another person, which the table ignores."""
    # «Hvorfor tok Åse stikket?» names her without being said to her.
    if not isinstance(command, SmallTalk) or isinstance(command, Why):
        return False
    return turn.seats.seat_of(command.player) in turn.seats.people


@handle.register
def chat(command: SmallTalk, turn: Turn) -> None:
    if isinstance(command, Accuse) and turn.session.real_cards:
        turn.say("referee_cannot_cheat")
    elif not (isinstance(command, About) and opponents.say_what_it_is(turn, command.player)):
        topic = command.topic if isinstance(command, Upset) else None
        turn.say_anew(f"chat_{topic or command.intent}")
    prompt_again(turn)


@handle.register
def why(command: Why, turn: Turn) -> None:
    session, topic = turn.session, command.topic
    refused = session.attempts.refused(turn.sender, session.version)
    if session.in_game and (topic is Why.Topic.REFUSED or (refused and not topic)):
        explain(turn, commentator_of(turn).rule_behind(refused))
    elif session.memory.hinted_at.get(turn.sender) == session.version and not (
        topic or command.player
    ):
        explain(turn, ExplainRules.Topic.TACTICS)
    elif session.tabletop:
        commentator_of(turn).explain(topic, command.player)
    else:
        turn.say("why_nothing")


@handle.register
def define(command: Define, turn: Turn) -> None:
    term, table = str(command.term), turn.session.tabletop
    key = f"define_{term}_{table.game.id if table else None}"
    key = key if key in all_wordings() else f"define_{term}"
    if rank := RANKS.get(term):
        turn.say(key if key in all_wordings() else "define_number", rank=rank)
        turn.script.illustrate(Card(rank, Suit.HEARTS))
        return
    turn.say(key)
    if suit := SUITS.get(term):
        turn.script.illustrate(Card(Rank.FIVE, suit))


def prompt_again(turn: Turn) -> None:
    """Prompt again, unless an open question will be repeated, or the game is with real cards."""
    if turn.session.in_game and not (turn.public_question or turn.session.real_cards):
        host_of(turn).prompt()
