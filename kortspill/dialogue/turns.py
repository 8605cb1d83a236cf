"""Whether an utterance may play the game: it must come in turn, and answer the game as it is."""

from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.room import Room
from kortspill.intents import Reading, Trait


def is_stale(room: Room, reading: Reading, version: int | None) -> bool:
    depends_on_the_game = reading.intent.has(Trait.MOVE, Trait.ANSWER, Trait.ALTERS_THE_GAME)
    return depends_on_the_game and version not in (None, room.version)


def is_out_of_turn(room: Room, reading: Reading) -> bool:
    """A shared microphone never is: it is taken to be whoever is awaited."""
    seat, question = room.sender_seat, room.question
    if seat is None or not room.in_game or not reading.intent.has(Trait.MOVE, Trait.ANSWER):
        return False
    if question and (reading.intent.has(Trait.ANSWER) or question.meaning_of(reading)):
        return False
    return not host_of(room).may_move(seat, reading)
