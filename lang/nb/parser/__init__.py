"""The parser: from Norwegian text to a `Command`.

Text that is a template, word for word, is matched by hassil. The rest goes to the fallback parser,
whose stages are in `fallback.py`. Its data takes a tenth of a second to load, so this module
imports it only when it is needed.
"""

from dataclasses import replace
from functools import lru_cache

from kortspill.commands.base import Command, Verb
from kortspill.commands.common import NOTHING, NewGame
from kortspill.commands.query import Enquiry
from kortspill.lang.nb.inflection import all_forms
from kortspill.lang.nb.parser.other_games import UNKNOWN_GAME, asks_for_another_game
from kortspill.lang.nb.parser.result import Parse, Stage
from kortspill.lang.nb.resources import first_names
from kortspill.lang.nb.templates import bare_words, match_template
from kortspill.utterance import LONGEST_UTTERANCE, Situation

__all__ = [
    "explain",
    "is_game_word",
    "parse",
    "parse_hypothesis",
    "sole_name",
    "sounds_glad",
    "split",
]


def parse(text: str, situation: Situation) -> Command:
    """Return what the text asks for at that table.

    >>> table = Situation("hopp-i-havet", names=("Kari", "Petter"))
    >>> parse("ptter, haru no damer, nei kogner?", table).slots
    {'player': 'Petter', 'rank': 'K'}
    """
    return explain(text, situation).command


def explain(text: str, situation: Situation) -> Parse:
    """Parse the text, and also return which stage decided and the words that it left out.

    >>> result = explain("nå slenger jeg på kongen, den tullingen", Situation("agurk"))
    >>> result.command.slots, result.stage.value, result.unexplained
    ({'rank': 'K'}, 'cues', ('tullingen',))
    """
    if len(text) > LONGEST_UTTERANCE:
        return Parse(NOTHING, Stage.NORMALISATION, tuple(bare_words(text).split()))
    return _explain(text, replace(situation, expected=(), voice=()))


def parse_hypothesis(text: str, situation: Situation) -> Command:
    """Parse one of the ear's guesses. They have only the grammar's words, which cues know best."""
    command = _by_cues(text, situation).command
    return parse(text, situation) if isinstance(command, Enquiry) else command


# A line is parsed to be split and again to be acted on.
@lru_cache(maxsize=512)
def _explain(text: str, situation: Situation) -> Parse:
    cued = _by_cues(text, situation)
    if cued.stage is Stage.TEMPLATE and not isinstance(cued.command, Enquiry):
        return cued
    from kortspill.lang.nb.parser.reconciliation import reconcile

    return reconcile(cued, text, situation)


@lru_cache(maxsize=64)
def _by_cues(text: str, situation: Situation) -> Parse:
    if asks_for_another_game(text, situation):
        return Parse(UNKNOWN_GAME, Stage.CUES)
    if command := match_template(text, situation):
        return Parse(command, Stage.TEMPLATE)
    from kortspill.lang.nb.parser.extension import extension_of
    from kortspill.lang.nb.parser.fallback import parse_freely

    own = extension_of(situation.game).parse(text, lambda part: _by_cues(part, situation))
    return own or parse_freely(text, situation)


def split(text: str, situation: Situation) -> list[str]:
    """Split a line into the commands that it gives one after another. Most lines are one.

    >>> split("Hvem leder? Legg kongen, nei damen", Situation("agurk"))
    ['Hvem leder?', 'Legg kongen, nei damen']
    """
    if len(text) > LONGEST_UTTERANCE or match_template(text, situation):
        return [text]
    from kortspill.lang.nb.parser.segmentation import Segmenter

    return Segmenter(replace(situation, expected=()), lambda part: explain(part, situation)).split(
        text
    )


def sounds_glad(text: str, situation: Situation) -> bool:
    """Return whether the text only expresses joy, which is no command but can be answered.

    >>> sounds_glad("Dette er gøy!", Situation("agurk"))
    True
    """
    from kortspill.lang.nb.parser.slot_filling import is_glad
    from kortspill.lang.nb.parser.text.normalisation import normalise

    clauses = normalise(text, situation).clauses if len(text) <= LONGEST_UTTERANCE else ()
    return len(clauses) == 1 and is_glad(clauses[0])


def sole_name(text: str, situation: Situation) -> str | None:
    """Return the one player that the text names, as the answer to a «hvem?».

    >>> sole_name("det må vel være åse", Situation(names=("Kari", "Åse")))
    'Åse'
    """
    from kortspill.lang.nb.parser.slot_filling import only_name
    from kortspill.lang.nb.parser.text.normalisation import normalise

    return only_name(normalise(text, situation).whole) if len(text) <= LONGEST_UTTERANCE else None


def is_game_word(name: str) -> bool:
    """Return whether a name is a card or a common command, so that no player can have it.

    A game's own words are free, so adding a game takes no name away from those who have it.

    >>> is_game_word("Konge"), is_game_word("Angre"), is_game_word("Spar"), is_game_word("Olsen")
    (True, True, False, False)
    """
    if (words := bare_words(name)) in first_names():
        return False
    command = match_template(name, Situation())
    is_a_games = isinstance(command, Verb) or (isinstance(command, NewGame) and command.game)
    is_a_card = any(words in forms[:-1] for _, forms in all_forms())
    return is_a_card or not (command is None or is_a_games)
