"""The fallback parser, for text that is no template. `_decide` is the path through its stages."""

from dataclasses import replace

from kortspill.commands.base import Command, Trait, Verb
from kortspill.commands.common import NOTHING, Age, Tell, Thanks
from kortspill.lang.nb.parser import thresholds
from kortspill.lang.nb.parser.arbitration import arbitrate
from kortspill.lang.nb.parser.coverage import unexplained_words
from kortspill.lang.nb.parser.cue_ranking import best_by_cues
from kortspill.lang.nb.parser.negation import apply_negation
from kortspill.lang.nb.parser.result import Parse, Stage
from kortspill.lang.nb.parser.set_up import parse_described, parse_set_up
from kortspill.lang.nb.parser.slot_filling import fill_slots
from kortspill.lang.nb.parser.text.normalisation import normalise
from kortspill.lang.nb.parser.text.sentence import Sentence
from kortspill.lang.nb.templates import bare_words
from kortspill.utterance import Situation

TRAILING_OFF = ("…", "..")


def parse_freely(text: str, situation: Situation) -> Parse:
    if len(words := bare_words(text).split()) > thresholds.MOST_WORDS:
        return Parse(NOTHING, Stage.NORMALISATION, tuple(words))
    sentence = normalise(text, situation)
    command, stage = (NOTHING, Stage.NORMALISATION) if _is_noise(sentence) else _decide(sentence)
    if _rests_on_a_fragment(command, sentence, text):
        command, stage = NOTHING, Stage.NORMALISATION
    return Parse(mark_correction(command, sentence), stage, unexplained_words(command, sentence))


def _decide(sentence: Sentence) -> tuple[Command, Stage]:
    """Take the sentence through the stages, and return the last that changed its intent."""
    command, stage = _classify(sentence)
    meant = apply_negation(command, sentence, lambda asserted: _classify(asserted)[0])
    stage = stage if type(meant) is type(command) else Stage.NEGATION
    # «Jeg heter Ola og er fem år» and «takk for at du spiller med meg» seat nobody.
    parse = parse_described if isinstance(meant, Thanks) else parse_set_up
    set_up = None if isinstance(meant, Age) else parse(sentence)
    return (set_up, Stage.SET_UP) if set_up else (meant, stage)


def _classify(sentence: Sentence) -> tuple[Command, Stage]:
    cued = best_by_cues(sentence)
    chosen = arbitrate(cued, sentence)
    if filled := fill_slots(chosen, sentence):
        return filled, Stage.CUES if chosen == cued != NOTHING else Stage.CLASSIFIER
    # «Hva er en god taktikk?» is classified as a question about a term, but names none.
    return (not cued.names_a_card and fill_slots(cued, sentence)) or NOTHING, Stage.SLOTS


def _is_noise(sentence: Sentence) -> bool:
    lemmas = [word.lemma for word in sentence.words]
    is_stuck = len(lemmas) > thresholds.MOST_REPEATS and len(set(lemmas)) == 1
    return is_stuck or set(lemmas) <= {"eh"}


def _rests_on_a_fragment(command: Command, sentence: Sentence, text: str) -> bool:
    """Return whether it could use part of a number («2,5»), or a word that broke off («e…»)."""
    # An age is counted in whole years, and an aside or a pause does nothing with a number.
    needs_no_number = isinstance(command, Age) or command.has(Trait.LEAVES_A_QUESTION_OPEN)
    if any(word.inexact for word in sentence.words) and not needs_no_number:
        return True
    breaks_off = command.names_a_card and text.rstrip().endswith(TRAILING_OFF)
    return breaks_off and sentence.tokens[-1].guessed


def mark_correction(command: Command, sentence: Sentence) -> Command:
    """Mark «nei, Petter tok siste med dame» as a correction of the last report to the referee."""
    is_a_report = isinstance(command, Tell) or command.slot_names()
    opens_so = sentence.situation.real_cards and sentence.whole.at(0).is_a("correction")
    if isinstance(command, Verb) and is_a_report and opens_so:
        return replace(command, corrects=True)
    return command
