"""All that the ear listens for, as a graph of words: templates, free wordings and other talk.

From any point in a template a path may go astray, into a loop of single words and unknown speech.
So a sentence that is broken off, or ends as something else, has a better path than a command's.
"""

from collections import defaultdict
from functools import lru_cache, partial
from itertools import product
from typing import Any

from kortspill.binding import kind_of
from kortspill.commands.base import Trait
from kortspill.commands.common import No, SetUp, Yes
from kortspill.engine.cards import Deck, Rank
from kortspill.lang.nb.inflection import all_forms, forms
from kortspill.lang.nb.resources import read_yaml
from kortspill.lang.nb.speech.pronunciation import as_spoken, pronounce
from kortspill.lang.nb.speech.spelled_out import FIRST, LAST, Spelling, members
from kortspill.lang.nb.speech.wordings import add_wordings
from kortspill.lang.nb.templates import templates_for
from kortspill.models.nb import tuning
from kortspill.utterance import Situation
from kortspill.voice.recognition.grammar import UNFINISHED, UNKNOWN, Arc, Grammar

#: Only the first wording of these is usual: «gjerne» must not win over a drawled «ni».
ANSWERS = (Yes, No)


def grammar_for(situation: Situation) -> Grammar:
    grammar = Grammar(pronounce)
    grammar.link(Grammar.START, Grammar.END, cost=tuning.SILENCE_COST)
    begun, said = grammar.new_state(), grammar.new_state()
    _add_fillers(grammar, Grammar.START, begun, "openers")
    _add_fillers(grammar, said, Grammar.END, "closers")
    astray = _add_other_talk(grammar, situation.deck)

    grammar.add(begun, astray, Arc("", UNKNOWN, 0))
    grammar.add(said, astray, Arc("", UNKNOWN, tuning.ASTRAY_COST))
    for state in _add_templates(grammar, begun, said, situation, chained=True):
        grammar.add(state, astray, Arc("", UNKNOWN, tuning.ASTRAY_COST))
        grammar.add(state, Grammar.END, Arc("", UNFINISHED, tuning.UNFINISHED_COST))
    free = grammar.new_state()
    grammar.link(Grammar.START, free, cost=tuning.FREE_WORDING_COST)
    add_wordings(grammar, free, situation.game, partial(members, templates_for(situation)))
    return grammar


def commands_for(situation: Situation) -> Grammar:
    """Return a grammar of the templates alone, for spotting commands amid other talk."""
    grammar = Grammar(pronounce)
    _add_templates(grammar, Grammar.START, Grammar.END, situation, chained=False)
    return grammar


def lone_words(commands: Grammar, situation: Situation) -> dict[str, float]:
    """Return the words that may be all that is said, with their costs: names and cards too."""
    deck, names = situation.deck, [*situation.names, *dict(situation.nicknames)]
    usual = [forms(rank, deck) for rank in Rank]
    costs = {form: tuning.RARE_FORM_COST for _, each in all_forms(deck) for form in each}
    costs |= commands.lone_words()
    for each in usual:
        costs |= dict.fromkeys((each.name, each.noun, each.plural), tuning.CARD_WORD_COST)
    costs |= dict.fromkeys(map(as_spoken, names), 0)
    return {word: cost for word, cost in costs.items() if pronounce(word)}


@lru_cache(4096)
def lemma(word: str, deck: Deck = Deck.USUAL) -> str:
    """Return what all forms of a card's name have in common, or any other word as it is.

    >>> lemma("knektene"), lemma("toere"), lemma("tolv")
    ('knekt', 'toer', 'tolv')
    """
    return next((each.noun for _, each in all_forms(deck) if word in each), word)


def opens_a_correction(text: str) -> bool:
    """Return whether the text starts with words that correct a move.

    >>> opens_a_correction("nei konger"), opens_a_correction("neida konger")
    (True, False)
    """
    return text.startswith(tuple(f"{opener} " for opener in _talk("corrections")))


def has_a_correction(text: str) -> bool:
    return any(f" {opener} " in f" {text}" for opener in _talk("corrections"))


def _add_templates(
    grammar: Grammar, begun: int, said: int, situation: Situation, *, chained: bool
) -> list[int]:
    """Add the templates between `begun` and `said`, and return the states within them.

    If `chained`, a correction may follow a move. A chain of moves can be found in any long talk.
    """
    move_begun, move_said = grammar.new_state(), grammar.new_state()
    grammar.link(begun, move_begun)
    grammar.link(move_said, said)
    for opener, source in product(_talk("corrections"), [begun, *[move_said] * chained]):
        grammar.link(source, move_begun, opener.split(), tuning.CORRECTION_COST)

    within = []
    for are_moves, ends in ((True, (move_begun, move_said)), (False, (begun, said))):
        states: dict[int, int] = defaultdict(
            grammar.new_state, zip((FIRST, LAST), ends, strict=True)
        )
        for source, target, word, cost in _spelled_out(situation, moves=are_moves).words():
            grammar.link(states[source], states[target], word.split(), cost)
        within += [state for state in states.values() if state not in ends]
    return within


def _spelled_out(situation: Situation, *, moves: bool) -> Spelling:
    """Spell out the templates of the moves that name a card, or else all the others."""
    templates = templates_for(situation)
    spelling = Spelling(templates)
    for intent in templates.intents.values():
        kind = kind_of(intent.name, situation.game)
        is_usual = kind.has(Trait.EVERY_TURN) if situation.game else issubclass(kind, SetUp)
        sentences = [(block, sentence) for block in intent.data for sentence in block.sentences]
        for block, sentence in sentences if kind.has(Trait.NAMES_A_CARD) == moves else ():
            is_first = kind in ANSWERS and sentence is sentences[0][1]
            often = is_usual or is_first or (block.metadata or {}).get("every_turn")
            spelling.add(sentence.expression, 0 if often else tuning.SELDOM_COST)
    return spelling


def _add_fillers(grammar: Grammar, source: int, target: int, kind: str) -> None:
    grammar.link(source, target)
    for filler in _talk(kind):
        grammar.link(source, target, filler.split(), tuning.FILLER_COST)


def _add_other_talk(grammar: Grammar, deck: Deck) -> int:
    """Add a loop of single words that leads to the end, and return its first state."""
    costs = dict.fromkeys(_talk("words").split(), tuning.LOOSE_WORD_COST)
    costs |= dict.fromkeys(_talk("near_misses").split(), tuning.NEAR_MISS_COST)
    if deck.has_animals:  # «Hest» is a near miss only where it is no card.
        cards = {form for _, each in all_forms(deck) for form in each}
        costs = {word: cost for word, cost in costs.items() if word not in cards}
    costs[UNKNOWN] = tuning.UNKNOWN_COST
    before, after = grammar.new_state(), grammar.new_state()
    for word, cost in costs.items():
        # They are not written down, or the best guesses would differ in nothing else.
        grammar.add(before, after, Arc(word, "", cost))
    grammar.link(after, before)
    grammar.link(after, Grammar.END)
    return before


def _talk(kind: str) -> Any:
    return read_yaml("speech/talk.yaml")[kind]
