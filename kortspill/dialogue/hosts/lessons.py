"""Teaching a child the game: each rule once, when it first matters."""

from kortspill.dialogue.turn import Turn
from kortspill.engine.events import Seat
from kortspill.lang.nb.phrasebook import Phrase

#: Marks every lesson as given, for a child who has finished this game before.
EVERY_LESSON = "all"
#: How to get help. It goes last in a list of lessons.
HOW_TO_GET_HELP = Phrase("lesson_choices")


def teach(turn: Turn, seat: Seat, *lessons: Phrase) -> None:
    """Give the first of `lessons` that is new, if that seat needs guidance and play has begun.

    All hear a lesson, so the list must not depend on a hidden card.
    """
    taught, seats = turn.session.memory.taught, turn.seats
    is_pupil = seats.profile(seat).needs_guidance and seats.players[seat].is_present
    is_time = not turn.has_taught and (turn.session.real_cards or turn.table.has_begun)
    lesson = next((each for each in lessons if each.key not in taught), None)
    if lesson and is_pupil and is_time and EVERY_LESSON not in taught:
        taught.add(lesson.key)
        turn.has_taught = True
        turn.say_also(lesson.key, **lesson.facts)
