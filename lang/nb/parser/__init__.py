"""From Norwegian text to a `Reading`.

Text that is one of the templates, word for word, is read by them. Anything else goes through
five general steps, joined in `loosely`:

1. `lexicon` and `sentence` turn it into clauses of known words, mending dialect and typos.
2. `cues` finds what each clause means, from a few words in any order. `moves` looks for a
   question or a card, and `mentions` settles denial and self-correction.
3. `verdict` weighs the clauses against each other.
4. `second_opinion` checks the result against labelled phrases, and `particulars` fills it in.
5. `stance` sets aside what was only denied, supposed or quoted.

Throughout, a word that does not belong at a card table is evidence of talk about something else.
"""

from dataclasses import replace
from functools import lru_cache

from kortspill.binding import bind
from kortspill.commands.base import Command
from kortspill.intents import LONGEST_UTTERANCE, NOTHING, Reading, Situation, Value
from kortspill.lang.nb.parser.other_games import read_other_game
from kortspill.lang.nb.resources import first_names, games_with
from kortspill.lang.nb.templates import bare_words, match_template

__all__ = ["is_game_word", "read", "sole_name", "sounds_glad", "split"]


def read(text: str, situation: Situation) -> Reading:
    """
    >>> table = Situation("hopp-i-havet", names=("Kari", "Petter"))
    >>> read("ptter, haru no damer, nei kogner?", table).slots
    {'player': 'Petter', 'rank': 'K'}
    """
    if len(text) > LONGEST_UTTERANCE:
        return NOTHING
    return _read(text, replace(situation, expected=()))


# A line is read to be split and again to be acted on, and the ear comes back to the same guesses.
@lru_cache(maxsize=512)
def _read(text: str, situation: Situation) -> Reading:
    if reading := read_other_game(text, situation) or match_template(text, situation):
        return reading
    # Its data takes a tenth of a second to load, which a game need not wait for to start.
    from kortspill.lang.nb.parser.cards.calls import read_with_call
    from kortspill.lang.nb.parser.loosely import read_loosely

    return read_with_call(text, situation, read) or read_loosely(text, situation)


def split(text: str, situation: Situation) -> list[str]:
    """The things that a line says one after another. Most lines are one.

    >>> split("Hvem leder? Legg kongen, nei damen", Situation("agurk"))
    ['Hvem leder?', 'Legg kongen, nei damen']
    """
    if len(text) > LONGEST_UTTERANCE or match_template(text, situation):
        return [text]
    from kortspill.lang.nb.parser.parts import split_parts

    return split_parts(text, situation, read)


def sounds_glad(text: str, situation: Situation) -> bool:
    """Such talk asks for nothing, so it has no reading, but it can be answered.

    >>> sounds_glad("Dette er gøy!", Situation("agurk"))
    True
    """
    if len(text) > LONGEST_UTTERANCE:
        return False
    from kortspill.lang.nb.parser.particulars import is_glad
    from kortspill.lang.nb.parser.text.sentence import read_words, split_clauses

    clauses = split_clauses(read_words(text, situation))
    return len(clauses) == 1 and is_glad(clauses[0])


def sole_name(text: str, situation: Situation) -> Value | None:
    """For the answer to a «hvem?».

    >>> sole_name("det må vel være åse", Situation(names=("Kari", "Åse")))
    'Åse'
    """
    if len(text) > LONGEST_UTTERANCE:
        return None
    from kortspill.lang.nb.parser.set_up import read_sole_name
    from kortspill.lang.nb.parser.text.sentence import read_words

    return read_sole_name(read_words(text, situation))


def is_game_word(name: str) -> bool:
    """Whether a player called that could not be told from a card or a command.

    A game that is added takes no name away from those who have it.

    >>> is_game_word("Konge"), is_game_word("Spar"), is_game_word("Olsen")
    (True, False, False)
    """
    if bare_words(name) in first_names():
        return False
    games = (*games_with("reserves_its_words"), None)
    readings = (match_template(name, Situation(game)) for game in games)
    return any(reading and reading.game in games for reading in readings)


def parse(text: str, situation: Situation) -> Command:
    """Return what the text asks for at that table."""
    reading = read(text, situation)
    values = {"agent" if key == "asker" else key: v for key, v in reading.values.items()}
    topic, state = values.get("topic"), values.pop("state", None)
    values |= {"off": state == "off", "declined": topic == "let_it_be"}
    command = bind(reading.intent, values, situation.game)
    return replace(command, doubtful=True) if reading.doubtful else command
