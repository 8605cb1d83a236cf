"""Talk round the game: a short, true answer, and then back to the cards."""

from kortspill.dialogue.hosts.kit import commentator_of, host_of
from kortspill.dialogue.hosts.rules_help import explain
from kortspill.dialogue.questions.meanings import Request
from kortspill.dialogue.room import Room
from kortspill.engine.cards import Card, Rank, Suit
from kortspill.intents import NOTHING, Heard, Intent, Reading, Trait
from kortspill.lang.nb.inflection import WORDS
from kortspill.lang.nb.phrasebook import all_wordings

SUITS = {name: Suit(symbol) for symbol, name in WORDS["suits"].items()}
RANKS = {rank.code: rank for rank in Rank}


def is_overheard(room: Room, heard: Heard) -> bool:
    """For what a shared microphone picked up: whether the table should keep out of it."""
    reading = heard.reading
    seat = room.seat_of(reading.player)
    # «Hvorfor tok Åse stikket?» names her without being said to her.
    is_to_a_person = seat in room.people and reading.intent is not Intent.WHY
    return reading.intent.has(Trait.SAID_TO_ANYONE) and is_to_a_person


def chat(room: Room, request: Request) -> None:
    intent, topic = request.reading.intent, request.reading.topic
    if intent is Intent.ACCUSE and room.real_cards:
        room.say("referee_cannot_cheat")
    else:
        room.say_anew(f"chat_{topic or intent}")
    _prompt_again(room)


def why(room: Room, request: Request) -> None:
    reading = request.reading
    refused = room.attempts.refused(room.sender, room.version)
    if room.in_game and (reading.topic == "refused" or (refused and not reading.topic)):
        topic = commentator_of(room).rule_behind(refused or NOTHING)
        explain(room, Reading.of(Intent.RULES, topic=topic))
    elif room.hinted_at == room.version and not (reading.topic or reading.player):
        explain(room, Reading.of(Intent.RULES, topic="tactics"))
    elif room.tabletop:
        commentator_of(room).explain(reading)
    else:
        room.say("why_nothing")
    _prompt_again(room)


def define(room: Room, request: Request) -> None:
    term = str(request.reading.term)
    key = f"define_{term}_{room.tabletop.game.id if room.tabletop else None}"
    key = key if key in all_wordings() else f"define_{term}"
    if rank := RANKS.get(term):
        room.say(key if key in all_wordings() else "define_number", rank=rank)
        room.script.illustrate(Card(rank, Suit.HEARTS))
        return
    room.say(key)
    if suit := SUITS.get(term):
        room.script.illustrate(Card(Rank.FIVE, suit))


def _prompt_again(room: Room) -> None:
    """An open question is asked again anyway, and a referee leaves people to it."""
    if room.in_game and not (room.question or room.real_cards):
        host_of(room).prompt()
