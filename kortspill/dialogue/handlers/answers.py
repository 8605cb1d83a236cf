"""Answers to questions about the game."""

from kortspill.dialogue.handlers import household
from kortspill.dialogue.hosts import rules_help
from kortspill.dialogue.hosts.coach import Coach
from kortspill.dialogue.hosts.kit import coach_of, commentator_of, host_of
from kortspill.dialogue.questions.asking import ask_again
from kortspill.dialogue.questions.meanings import Request
from kortspill.dialogue.room import Room
from kortspill.intents import Intent, Reading, Situation
from kortspill.lang.nb.suggestions import examples
from kortspill.registry import GAMES


def hand(room: Room, request: Request) -> None:
    coach_of(room).tell_hand(request.reading)


def hint(room: Room, request: Request) -> None:
    if isinstance(coach := coach_of(room), Coach):
        coach.give_hint(request.reading)
    else:
        room.say("referee_cannot_see")
        topic = "allowed" if request.reading.topic == "options" else "tactics"
        rules_help.explain(room, Reading.of(Intent.RULES, topic=topic))


def help_along(room: Room, request: Request) -> None:
    coach_of(room).help_along(request.reading)


def review(room: Room, _: Request) -> None:
    if room.tabletop and room.tabletop.board.over:
        coach_of(room).review()
    else:
        room.say("review_later")


def score(room: Room, request: Request) -> None:
    if room.tabletop is None:
        household.history(room, request)
    else:
        commentator_of(room).describe_score()


def turn(room: Room, _: Request) -> None:
    host_of(room).say_whose_turn()


def table(room: Room, request: Request) -> None:
    commentator_of(room).describe_table(request.reading)


def rules(room: Room, request: Request) -> None:
    reading = request.reading
    is_what_if = reading.topic == "what_if" and room.in_game and reading.rank
    if reading.rank and is_what_if and (outcome := commentator_of(room).foresee(reading.rank)):
        # Which card someone is thinking of tells of their hand.
        if room.speaker is None or room.real_cards:
            room.say(outcome.key, **outcome.facts)
        else:
            room.tell(room.speaker, outcome.key, **outcome.facts)
    else:
        rules_help.explain(room, reading)


def help_(room: Room, request: Request) -> None:
    if topic := request.reading.topic:
        room.say(topic, games=list(GAMES))
    elif room.in_game:
        host_of(room).say_help()
    else:
        room.say("help", examples=examples(Situation()))
        room.say("help_set_up")


def repeat(room: Room, request: Request) -> None:
    news = room.last_news if request.reading.topic == "latest" else {}
    if lines := news.get(room.sender) or room.last_said.get(room.sender):
        room.script.add(*lines)
    else:
        room.say("nothing_to_repeat")
        ask_again(room)
