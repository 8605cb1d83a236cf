"""Handlers for questions about the game."""

from kortspill.commands.common import (
    Choose,
    ExplainRules,
    Hand,
    Help,
    Hint,
    OnTheTable,
    Repeat,
    Review,
    Unsure,
    WhoseTurn,
)
from kortspill.dialogue.handlers.dispatch import handle
from kortspill.dialogue.hosts import results, rules_help
from kortspill.dialogue.hosts.kit import commentator_of, host_of, tutor_of
from kortspill.dialogue.hosts.referee import Referee
from kortspill.dialogue.questions.asking import ask_again
from kortspill.dialogue.turn import Turn
from kortspill.lang.nb.suggestions import examples
from kortspill.utterance import Situation


@handle.register
def hand(command: Hand, turn: Turn) -> None:
    if tutor := tutor_of(turn):
        tutor.tell_hand(command)
        return
    turn.say("referee_cannot_see")
    if turn.speaker is not None:
        results.announce_cards_held(turn, turn.speaker)


@handle.register
def hint(command: Hint, turn: Turn) -> None:
    if tutor := tutor_of(turn):
        tutor.give_hint(command)
    elif command.topic:
        rules_help.explain(turn, ExplainRules.Topic.ALLOWED)
    else:
        rules_help.explain(turn, ExplainRules.Topic.TACTICS)


@handle.register
def help_along(command: Choose | Unsure, turn: Turn) -> None:
    """Answer «vet ikke», or a «den andre» when no choice was offered."""
    tutor = tutor_of(turn)
    if tutor and isinstance(command, Choose) and (verb := tutor.dealer.verb_for_choice(command)):
        handle(verb, turn)
    elif tutor:
        tutor.help_along(may_choose=command.topic is Unsure.Topic.CHOOSE_FOR_ME)
    elif isinstance(command, Unsure) and isinstance(referee := host_of(turn), Referee):
        referee.help_along()


@handle.register
def review(command: Review, turn: Turn) -> None:
    if turn.session.in_game or turn.session.tabletop is None:
        turn.say("review_later")
    elif tutor := tutor_of(turn):
        tutor.review()
    else:
        turn.say("referee_cannot_see")


@handle.register
def whose_turn(command: WhoseTurn, turn: Turn) -> None:
    host_of(turn).say_whose_turn()


@handle.register
def on_the_table(command: OnTheTable, turn: Turn) -> None:
    commentator_of(turn).describe_table(command)


@handle.register
def explain_rules(command: ExplainRules, turn: Turn) -> None:
    rules_help.explain(turn, command.topic, command.game)


@handle.register
def help_(command: Help, turn: Turn) -> None:
    if command.topic:
        turn.say(command.topic)
    elif turn.session.in_game:
        host_of(turn).say_help()
    else:
        turn.say("help", examples=examples(Situation()))
        turn.say("help_set_up")


@handle.register
def repeat(command: Repeat, turn: Turn) -> None:
    memory = turn.session.memory
    news = memory.last_news if command.topic is Repeat.Topic.LATEST else {}
    if lines := news.get(turn.sender) or memory.last_said.get(turn.sender):
        turn.script.add(*lines)
    else:
        turn.say("nothing_to_repeat")
        ask_again(turn)
